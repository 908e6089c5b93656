import { MAX_RANK } from '../limits.ts';
import { excerpt, InputError } from '../messages/phrase.ts';
import { rangeOf } from '../numbers/dtypes.ts';
import type { AttributeParameter } from './operator.ts';

/** A number stays text, because JSON loses NaN, Inf, -0 and 64-bit integers. */
export type Attribute = string | boolean;
export type Attributes = Readonly<Record<string, Attribute>>;

/** This value leaves an attribute to the call's shapes or to the product. */
export const AUTO = 'auto';

export type AttributeValue =
  | { kind: 'intArray'; value: bigint[] }
  | { kind: 'double'; value: number }
  | { kind: 'int64' | 'int8'; value: bigint }
  | { kind: 'bool'; value: boolean }
  /** A scalar is a float64 or an int64, as torch_npu passes Python's floats and integers. */
  | { kind: 'scalar'; value: number | bigint };

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const INTEGER = /^[-+]?\d{1,19}$/;
const NON_FINITE = new Map([
  ['nan', Number.NaN],
  ['inf', Infinity],
  ['-inf', -Infinity],
]);

/** Reads `0,2`, `(0, 2)` or `[]`, also from a Chinese keyboard. It returns undefined for any other text. */
export function parseIntegers(text: string): bigint[] | undefined {
  const inner = text.normalize('NFKC').replace(/^\s*[([](.*)[)\]]\s*$/s, '$1');
  const words = inner.split(/[\s,、]+/).filter(Boolean);
  const isReadable = words.length <= MAX_RANK && words.every((word) => /^[-+]?\d{1,15}$/.test(word));
  return isReadable ? words.map(BigInt) : undefined;
}

/** Reads axes or their lengths. A text that cannot be read gives none. */
export const parseAxes = (value: Attribute): number[] => parseIntegers(String(value))?.map(Number) ?? [];

function parseAttribute(kind: AttributeParameter['kind'], given: Attribute): AttributeValue | undefined {
  if (kind === 'bool') return typeof given === 'boolean' ? { kind, value: given } : undefined;
  if (typeof given !== 'string') return undefined;
  if (kind === 'intArray') {
    const value = parseIntegers(given);
    return value && { kind, value };
  }
  if (kind === 'scalar') {
    const parsed = parseAttribute(/^[-+]?\d+$/.test(given) ? 'int64' : 'double', given);
    return parsed?.kind === 'int64' || parsed?.kind === 'double' ? { kind, value: parsed.value } : undefined;
  }
  if (kind === 'double') {
    const value = DECIMAL.test(given) ? Number(given) : NON_FINITE.get(given.toLowerCase());
    return value === undefined ? undefined : { kind, value };
  }
  if (!INTEGER.test(given)) return undefined;
  const value = BigInt(given);
  const [min, max] = rangeOf(kind);
  return value >= min && value <= max ? { kind, value } : undefined;
}

/** An attribute that the call leaves out takes its default. One that does not fit its C type is refused. */
export function readAttribute(parameter: AttributeParameter, attributes: Attributes): AttributeValue {
  const { name, kind } = parameter;
  const given = attributes[name] ?? parameter.default;
  const value = parseAttribute(kind, given);
  if (value) return value;
  const key = kind === 'intArray' ? 'call.attributeList' : 'call.attributeValue';
  throw new InputError(key, { name, kind, value: excerpt(String(given)) });
}

export const isDerived = (parameter: AttributeParameter, attributes: Attributes): boolean =>
  parameter.default === AUTO && (attributes[parameter.name] ?? AUTO) === AUTO;

/** Throws for a value that does not fit the parameter. */
export function checkAttribute(parameter: AttributeParameter, attributes: Attributes): void {
  if (!isDerived(parameter, attributes)) readAttribute(parameter, attributes);
}

/** A scalar that is written with a point or an exponent is a float64, and any other an int64. */
export function parseScalar(text: string): number | bigint {
  const { value } = readAttribute({ name: 'other', kind: 'scalar', default: text }, {});
  return typeof value === 'bigint' ? value : Number(value);
}
