import type { GMPFunctions, mpfr_t } from 'gmp-wasm';
import { exponentOf, type FloatFormat, roundToOdd } from '../numbers/float-format.ts';
import { FLOAT64 } from '../numbers/ieee.ts';

export const NEAREST = 0;
/** Some MPFR functions square their argument, and would never end if that overflowed MPFR's own range. */
const MAX_EXPONENT = 2 ** 28;

/** A `Big` is an MPFR number. It is valid until the next `begin`. */
export type Big = mpfr_t;
export type Unary =
  | 'sqr'
  | 'neg'
  | 'abs'
  | `${'a' | ''}${'sin' | 'cos' | 'tan'}${'h' | ''}`
  | 'exp'
  | 'exp2'
  | 'expm1'
  | 'log'
  | 'log2'
  | 'log10'
  | 'log1p'
  | 'sqrt'
  | 'erf'
  | 'erfc';
type Binary = 'add' | 'sub' | 'mul' | 'div' | 'atan2' | 'hypot' | 'fmod' | 'max' | 'min';

/** A precise number is the nearest double and the remainder, which is in ULPs of that double. */
export interface Precise {
  nearest: number;
  residual: number;
}

export function roundPrecise({ nearest, residual }: Precise, format: FloatFormat): number {
  return format === FLOAT64 ? nearest : format.round(roundToOdd(nearest, residual));
}

/** A saved number is 2^exponent times the sum of its parts, of which each counts 2^-52 of the one before. */
export interface SavedNumber {
  parts: number[];
  exponent: number;
}

const PART_BITS = 52;

/** This wrapper manages MPFR's memory, so that a formula needs no code to allocate or free numbers. */
export class Mpfr {
  private readonly registers: Big[] = [];
  private used = 0;
  precision = 0;

  constructor(readonly gmp: GMPFunctions) {
    gmp.mpfr_set_emin(-MAX_EXPONENT);
    gmp.mpfr_set_emax(MAX_EXPONENT);
  }

  /** Starts a calculation at `precision` bits. All numbers that were returned before become invalid. */
  begin(precision: number): void {
    this.used = 0;
    this.precision = precision;
  }

  /** The numbers that `work` makes become invalid when it ends. */
  withOwnRegisters<Result>(work: () => Result): Result {
    const { used } = this;
    const result = work();
    this.used = used;
    return result;
  }

  /** Copies a number out of MPFR's memory, with all its bits. */
  save(x: Big): SavedNumber {
    const { gmp } = this;
    if (!gmp.mpfr_regular_p(x)) return { parts: [gmp.mpfr_get_d(x, NEAREST)], exponent: 0 };
    const saved: SavedNumber = { parts: [], exponent: gmp.mpfr_get_exp(x) };
    const rest = this.takeRegister(gmp.mpfr_get_prec(x));
    gmp.mpfr_mul_2si(rest, x, -saved.exponent, NEAREST);
    while (!gmp.mpfr_zero_p(rest)) {
      const part = gmp.mpfr_get_d(rest, NEAREST);
      saved.parts.push(part);
      gmp.mpfr_sub_d(rest, rest, part, NEAREST);
      gmp.mpfr_mul_2si(rest, rest, PART_BITS, NEAREST);
    }
    return saved;
  }

  restore({ parts, exponent }: SavedNumber): Big {
    const { gmp } = this;
    const x = this.takeRegister(this.precision + 2 * PART_BITS);
    gmp.mpfr_set_d(x, parts[parts.length - 1], NEAREST);
    for (let i = parts.length - 2; i >= 0; i--) {
      gmp.mpfr_mul_2si(x, x, -PART_BITS, NEAREST);
      gmp.mpfr_add_d(x, x, parts[i], NEAREST);
    }
    gmp.mpfr_mul_2si(x, x, exponent, NEAREST);
    return x;
  }

  /** Raises the precision, for a formula that loses more bits than usual. */
  widen(bits: number): void {
    this.precision += bits;
  }

  number(value: number | bigint): Big {
    if (typeof value === 'number') {
      const big = this.takeRegister(53);
      this.gmp.mpfr_set_d(big, value, NEAREST);
      return big;
    }
    const big = this.takeRegister(4 * value.toString(16).length);
    this.gmp.mpfr_set_string(big, value.toString(16), 16, NEAREST);
    return big;
  }

  unary(name: Unary, x: Big): Big {
    const result = this.takeRegister();
    this.gmp[`mpfr_${name}`](result, x, NEAREST);
    return result;
  }

  binary(name: Binary, a: Big, b: Big, precision = this.precision): Big {
    const result = this.takeRegister(precision);
    this.gmp[`mpfr_${name}`](result, a, b, NEAREST);
    return result;
  }

  /** Returns `x` times 2^exponent. */
  scale(x: Big, exponent: number): Big {
    const result = this.takeRegister();
    this.gmp.mpfr_mul_2si(result, x, exponent, NEAREST);
    return result;
  }

  /**
   * Returns `name(x)`, moved very slightly towards the true value if it is inexact. The result is then on the
   * same side of every tie as the true value, however close the tie is.
   */
  unaryWithStickyBit(name: Unary, x: Big): Big {
    const result = this.takeRegister();
    const excess = this.gmp[`mpfr_${name}`](result, x, NEAREST);
    if (excess === 0) return result;
    this.gmp.mpfr_prec_round(result, this.precision + 2, NEAREST);
    this.gmp[excess > 0 ? 'mpfr_nextbelow' : 'mpfr_nextabove'](result);
    return result;
  }

  split(x: Big): Precise {
    const nearest = this.gmp.mpfr_get_d(x, NEAREST);
    if (!Number.isFinite(nearest)) return { nearest, residual: 0 };
    const ulpExponent = Math.max(exponentOf(nearest), FLOAT64.minExponent) - FLOAT64.mantissaBits;
    const rest = this.scale(this.binary('sub', x, this.number(nearest)), -ulpExponent);
    const residual = this.gmp.mpfr_get_d(rest, NEAREST);
    // A remainder too small for a double still decides a tie.
    return { nearest, residual: residual || Math.sign(this.gmp.mpfr_sgn(rest)) * Number.MIN_VALUE };
  }

  takeRegister(precision = this.precision): Big {
    if (this.used === this.registers.length) {
      const register = this.gmp.mpfr_t();
      this.gmp.mpfr_init2(register, precision);
      this.registers.push(register);
    }
    const register = this.registers[this.used++];
    this.gmp.mpfr_set_prec(register, precision);
    return register;
  }
}

let loading: Promise<Mpfr> | undefined;
let loaded: Mpfr | undefined;

/** gmp-wasm is large and under the LGPL, so it stays in its own file. */
export const fetchMpfr = () => import('gmp-wasm');

/** MPFR starts on first use. */
export function loadMpfr(): Promise<Mpfr> {
  loading ??= fetchMpfr().then(async ({ init }) => {
    loaded = new Mpfr((await init()).binding);
    return loaded;
  });
  return loading;
}

export const getLoadedMpfr = (): Mpfr | undefined => loaded;
