import { excerpt, InputError } from '../../messages/phrase.ts';
import type { Value } from '../../numbers/value.ts';
import { add, divide, multiply, negate, power, type Term, toValue } from './arithmetic.ts';
import { matchAt } from './characters.ts';
import { parseDecimalLiteral, parseHexLiteral } from './literals.ts';
import type { Scanner } from './scanner.ts';

const MAX_DEPTH = 64;

const CONSTANTS = new Map<string, Term>(
  Object.entries({
    pi: { re: Math.PI },
    π: { re: Math.PI },
    m_pi: { re: Math.PI },
    e: { re: Math.E },
    inf: { re: Infinity },
    infinity: { re: Infinity },
    '∞': { re: Infinity },
    nan: { re: Number.NaN },
    infj: { im: Infinity },
    nanj: { im: Number.NaN },
    i: { im: 1 },
    j: { im: 1 },
    true: { re: 1 },
    true_: { re: 1 },
    false: { re: 0 },
    false_: { re: 0 },
  }),
);

const DECIMAL = /((?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)(?:([ij])|f|u?l{0,2})/iy;
const HEX = /0x(?=\.?[\da-f])([\da-f]{0,400})(?:\.([\da-f]{0,400}))?(?:p([-+]?\d{1,9})f?)?/iy;
const NAME = /(?:(?:np|numpy|math|torch)\.)?([a-z_]\w*|[π∞])/iy;
const QUOTED = /float\((?=['"])|(?=['"])/y;
const SPACE = /[ \t]*/y;
const SIGN = /([-+])[ \t]*/y;
const POWER = /[ \t]*(?:\^|\*\*)[ \t]*/y;
const PRODUCT = /[ \t]*(\*|\/(?!\/))[ \t]*/y;
const SUM = /[ \t]*([-+])[ \t]*/y;
/** `1-2` and `1 - 2` are sums, but `1 -2` is two values. */
const SUM_IN_A_LIST = /(?:[ \t]+(?=[-+][ \t]))?([-+])[ \t]*/y;
/** NumPy pads a complex number to `1. +2.j`. */
const PADDED_IMAGINARY = /[ \t]+([-+])(?=(?:[\d.]+(?:e[-+]?\d+)?|inf|nan)j(?![-+]))/iy;
const DATE = /\d{4}-\d\d-\d\d|\d+\/\d+\/\d\d/y;
const END = /[\s,;)\]}#]|\/\/|$/y;
const ELLIPSIS = /\.\.\.|…|⋯/y;
const SUPERSCRIPT = /[^\s,;]{0,80}?[⁰¹²³⁴-⁹⁻]/y;

class ExpressionParser {
  private readonly start: number;

  constructor(private readonly scanner: Scanner) {
    this.start = scanner.at;
  }

  read(): Value {
    if (this.scanner.peek(DATE)) throw this.createUnreadableError();
    const term = this.readSum(0);
    if (!this.scanner.peek(END)) throw this.createUnreadableError();
    return toValue(term);
  }

  private readSum(depth: number): Term {
    let term = this.readProduct(depth);
    for (;;) {
      const sign =
        this.scanner.take(depth ? SUM : SUM_IN_A_LIST) ??
        (term.im === undefined && this.scanner.take(PADDED_IMAGINARY));
      if (!sign) return term;
      const next = this.readProduct(depth);
      term = add(term, sign[1] === '-' ? negate(next) : next);
    }
  }

  private readProduct(depth: number): Term {
    let term = this.readSigned(depth);
    for (let mark = this.scanner.take(PRODUCT); mark; mark = this.scanner.take(PRODUCT)) {
      term = (mark[1] === '*' ? multiply : divide)(term, this.readSigned(depth));
    }
    return term;
  }

  /** `-2^2` is -4, and `2^3^2` is 2^9. `nesting` counts signs and powers as well as brackets. */
  private readSigned(depth: number, nesting = depth): Term {
    if (nesting > MAX_DEPTH) throw this.scanner.error('text.tooDeep', this.start);
    const sign = this.scanner.take(SIGN);
    if (sign) {
      const term = this.readSigned(depth, nesting + 1);
      return sign[1] === '-' ? negate(term) : term;
    }
    const base = this.readAtom(nesting);
    if (!this.scanner.take(POWER)) return base;
    const exponent = this.toReal(this.readSigned(depth, nesting + 1));
    if (exponent === 0.5) return { re: Math.sqrt(this.toReal(base)) };
    if (!Number.isSafeInteger(exponent) || base.im !== undefined)
      throw this.scanner.error('text.power', this.start);
    return { re: power(base.re ?? 0, exponent) };
  }

  private readAtom(depth: number): Term {
    const { scanner } = this;
    const hex = scanner.take(HEX);
    if (hex) return { re: parseHexLiteral(hex[1], hex[2], hex[3]) };
    const decimal = scanner.take(DECIMAL);
    if (decimal) {
      scanner.onLiteral?.(decimal[1]);
      return decimal[2] ? { im: Number(decimal[1]) } : { re: parseDecimalLiteral(decimal[1]) };
    }
    if (scanner.take(/\(/y)) return this.readEnclosed(depth, /[ \t]*\)/y);
    // Quotes occur in Python's float('inf'), and around numbers that JSON holds as strings.
    const quoted = scanner.take(QUOTED);
    if (quoted) {
      scanner.at++;
      return this.readEnclosed(depth, quoted[0] ? /['"]\)/y : /['"]/y);
    }
    const name = scanner.take(NAME)?.[1].toLowerCase() ?? '';
    if (name === 'sqrt' && scanner.take(/\(/y))
      return { re: Math.sqrt(this.toReal(this.readEnclosed(depth, /[ \t]*\)/y))) };
    const constant = CONSTANTS.get(name);
    if (!constant) throw this.createUnreadableError();
    scanner.onLiteral?.(name);
    return constant;
  }

  private readEnclosed(depth: number, closer: RegExp): Term {
    this.scanner.take(SPACE);
    const term = this.readSum(depth + 1);
    if (!this.scanner.take(closer)) throw this.createUnreadableError();
    return term;
  }

  private toReal({ re, im }: Term): number {
    if (im !== undefined) throw this.scanner.error('text.power', this.start);
    return Number(re);
  }

  private createUnreadableError(): InputError {
    const { scanner } = this;
    scanner.at = this.start;
    if (scanner.peek(ELLIPSIS)) return scanner.error('text.ellipsis');
    return scanner.error(scanner.peek(SUPERSCRIPT) ? 'text.superscript' : 'text.notANumber');
  }
}

const START = /[-+("' ]{0,70}(?:\.?\d|(?:sqrt|float)\(|(?:(?:np|numpy|math|torch)\.)?([a-z_]\w*|[π∞]))/iy;

/** Says whether an expression may start at `at`, without the cost of an error where none does. */
export function startsExpression(text: string, at: number): boolean {
  const match = matchAt(START, text, at);
  return match !== null && (match[1] === undefined || CONSTANTS.has(match[1].toLowerCase()));
}

const OPERATOR_AHEAD = /[ \t]+(?:[*^]|\/(?!\/)|[-+][ \t])/y;

/** Says whether the blank at `at` is inside an expression, as in `1 - 2` and `1. +2.j`. */
export function continuesExpression(text: string, at: number): boolean {
  return matchAt(OPERATOR_AHEAD, text, at) !== null || matchAt(PADDED_IMAGINARY, text, at) !== null;
}

/** In `2.5f-5`, Julia's `f` starts an exponent, and C's ends a number. */
export function checkSuffix(expression: string): void {
  if (/[\d.]f[-+]\d/i.test(expression) && !/0x/i.test(expression))
    throw new InputError('text.suffixOrExponent', { word: excerpt(expression) });
}

/** Reads one number, constant or arithmetic expression. It is parsed, never run as code. */
export function readExpression(scanner: Scanner): Value {
  return new ExpressionParser(scanner).read();
}
