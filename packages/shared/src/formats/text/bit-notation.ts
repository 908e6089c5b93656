import { InputError } from '../../messages/phrase.ts';
import { partBits } from '../../numbers/bits.ts';
import { allocate } from '../../numbers/codec.ts';
import { DTYPE_INFO, type Dtype, isComplex, isPacked, partsOf } from '../../numbers/dtypes.ts';
import { fromInteger } from '../../numbers/value.ts';
import { checkLimits, type Shape } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { matchAt } from './characters.ts';
import type { Notation } from './notation.ts';
import type { Reading } from './reading.ts';

const PATTERN = /(["']?)(0x)?([\da-f]{1,64})u?l{0,2}\1(?=[\s,;)\]}]|$)/iy;

/** In this notation a value is the bits of one real number of `dtype`, and is read as an unsigned integer. */
export function createBitNotation(dtype: Dtype): Notation {
  const width = partBits(dtype) / 4;
  // Without 0x, a shorter word could be a heading, such as `a`, or the bits of a narrower dtype.
  const fits = (prefix: string | undefined, digits: string): boolean =>
    prefix || digits === '0' ? digits.length <= width : digits.length === width;
  return {
    starts(text, at) {
      const [word = '', , prefix, digits = ''] = matchAt(PATTERN, text, at) ?? [];
      return /\d/.test(word) || fits(prefix, digits);
    },
    readPlain: () => undefined,
    read(scanner) {
      const start = scanner.at;
      const [, , prefix, digits] = scanner.take(PATTERN) ?? [];
      if (digits === undefined || !fits(prefix, digits))
        throw scanner.error('text.notBits', start, { dtype, width });
      const bits = width <= 8 ? Number.parseInt(digits, 16) : fromInteger(BigInt(`0x${digits}`));
      if (DTYPE_INFO[dtype].kind === 'bool' && bits > 1) throw scanner.error('text.notBool', start);
      if (isPacked(dtype) && bits > 15) throw scanner.error('text.notFourBits', start, { dtype });
      return bits;
    },
    findDoubt(word) {
      const digits = /0x([\da-f]+)/i.exec(word)?.[1].length ?? width;
      return digits < width && (digits === 4 || digits === 8) ? 'text.narrowBits' : undefined;
    },
  };
}

/** A complex number takes two patterns, side by side. */
function pairUp(shape: Shape, dtype: Dtype): Shape {
  const last = shape.at(-1) ?? 1;
  if (last % 2 !== 0) throw new InputError('text.oddParts', { dtype });
  return last === 2 && shape.length > 1 ? shape.slice(0, -1) : shape.with(-1, last / 2);
}

/** Stores what was read in the bit notation, so that even a NaN keeps its bits. */
export function storeBits({ shape: given, values }: Reading, dtype: Dtype): Dense {
  const shape = isComplex(dtype) ? pairUp(given, dtype) : given;
  checkLimits(shape, dtype);
  const { bytes } = allocate(dtype, values.length / partsOf(dtype));
  const size = partBits(dtype) / 8;
  const view = new DataView(bytes.buffer);
  for (let part = 0; part < values.length; part++) {
    const bits = values.at(part) as number | bigint;
    if (size === 8) view.setBigUint64(8 * part, BigInt(bits), true);
    else for (let byte = 0; byte < size; byte++) bytes[size * part + byte] = Number(bits) >>> (8 * byte);
  }
  return { dtype, shape, bytes };
}
