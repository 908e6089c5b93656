import type { UnaryId } from '../catalog/operators.ts';
import { InputError } from '../messages/phrase.ts';
import type { FloatFormat } from '../numbers/float-format.ts';
import type { Value } from '../numbers/value.ts';
import { FUNCTIONS } from './functions.ts';
import { type Big, type Mpfr, type Precise, roundPrecise } from './mpfr.ts';

const FIRST_PRECISION = 128;
/** A tiny z gives z + z³/3, and the second term can be 2^-2150 of the first. */
const LAST_PRECISION = 8192;
/** The complex formulas lose fewer bits than this. */
const GUARD_BITS = 8;

const ZERO: Precise = { nearest: 0, residual: 0 };

/** Checks that every value within the formula's error of `part` rounds to the same number. */
function roundsSafely(m: Mpfr, part: Big, precision: number, format: FloatFormat): boolean {
  const error = m.scale(part, GUARD_BITS - precision);
  const [a, b] = (['add', 'sub'] as const).map((way) =>
    roundPrecise(m.split(m.binary(way, part, error)), format),
  );
  // A NaN needs no decision, so it counts as safe. An infinite part also gives a NaN here.
  return !(a < b || a > b);
}

/** Returns the real and imaginary part of the exact result, precise enough to be rounded to `format`. */
export function evaluate(m: Mpfr, operator: UnaryId, value: Value, format: FloatFormat): [Precise, Precise] {
  const { mpfr, complex } = FUNCTIONS[operator];
  function attempt(): [Big, Big] {
    if (typeof value !== 'object')
      return [
        typeof mpfr === 'string' ? m.unaryWithStickyBit(mpfr, m.number(value)) : mpfr(m, m.number(value)),
        m.number(0),
      ];
    if (!complex) throw new InputError('reference.noComplex', { operator });
    return complex(m, value.re, value.im);
  }
  // MPFR's own functions say on which side the true value lies, so they need no second try.
  const decided = typeof value !== 'object' && typeof mpfr === 'string';
  // The loop is Ziv's strategy: it tries again with more bits until the rounding is certain.
  for (let precision = FIRST_PRECISION; ; precision *= 4) {
    m.begin(precision);
    const [re, im] = attempt();
    if (decided) return [m.split(re), ZERO];
    const certain = roundsSafely(m, re, precision, format) && roundsSafely(m, im, precision, format);
    if (certain || precision >= LAST_PRECISION) return [m.split(re), m.split(im)];
  }
}
