import { allocate, type Elements } from './codec.ts';
import { bytesOf, type Dtype, formatOf, isInteger, partsOf } from './dtypes.ts';
import type { BitField } from './float-format.ts';
import { allOrdinals, bitsAtOrdinal, ordinalOfBits } from './ordinal.ts';

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** Returns the bits that one part takes in the host's memory. A 4-bit number uses only the lowest of them. */
export const partBits = (dtype: Dtype): number => (8 * bytesOf(dtype)) / partsOf(dtype);

/** Returns `count` elements from `first` on as lower-case, zero-padded hex, with one string for each part. */
export function hexAt({ dtype, bytes }: Elements, first: number, count = 1): string[] {
  const width = partBits(dtype) / 8;
  const start = first * bytesOf(dtype);
  return Array.from({ length: count * partsOf(dtype) }, (_, part) => {
    let hex = '';
    for (let byte = width - 1; byte >= 0; byte--) hex += HEX[bytes[start + part * width + byte]];
    return hex;
  });
}

const HEX_DIGITS = Uint8Array.from('0123456789abcdef', (digit) => digit.charCodeAt(0));

/** Writes the hex of the `width` bytes from `start` on into `text` at `at`, and returns the position after it. */
export function writeHex(
  text: Uint8Array,
  at: number,
  bytes: Uint8Array,
  start: number,
  width: number,
): number {
  for (let i = 0; i < width; i++) {
    const byte = bytes[start + width - 1 - i];
    text[at + 2 * i] = HEX_DIGITS[byte >> 4];
    text[at + 2 * i + 1] = HEX_DIGITS[byte & 15];
  }
  return at + 2 * width;
}

export function fromHex(dtype: Dtype, parts: readonly string[]): Elements {
  const width = partBits(dtype) / 8;
  const elements = allocate(dtype, parts.length / partsOf(dtype));
  parts.forEach((hex, part) => {
    for (let byte = 0; byte < width; byte++) {
      const at = 2 * (width - 1 - byte);
      elements.bytes[part * width + byte] = Number.parseInt(hex.slice(at, at + 2), 16);
    }
  });
  return elements;
}

const toHex = (dtype: Dtype, bits: bigint): string => bits.toString(16).padStart(partBits(dtype) / 4, '0');

/** Bit 0 is the least significant. */
export function flipBit(dtype: Dtype, hex: string, bit: number): string {
  return toHex(dtype, BigInt(`0x${hex}`) ^ (1n << BigInt(bit)));
}

/** Splits one part's bits into fields, from the most significant bit on. */
export function fieldsOf(dtype: Dtype, hex: string): readonly BitField[] {
  if (isInteger(dtype)) return [{ name: 'value', width: partBits(dtype) }];
  return formatOf(dtype).fieldsOf(BigInt(`0x${hex}`));
}

/** Steps to the next value up or down, through both zeros. At the ends and on NaN it returns `hex`. */
export function stepBits(dtype: Dtype, hex: string, direction: 1 | -1): string {
  const isNan = (bits: bigint): boolean => !isInteger(dtype) && Number.isNaN(formatOf(dtype).decode(bits));
  const bits = BigInt(`0x${hex}`);
  const ordinal = ordinalOfBits(dtype, bits) + BigInt(direction);
  const [lowest, highest] = allOrdinals(dtype);
  if (isNan(bits) || ordinal < lowest || ordinal > highest) return hex;
  const next = bitsAtOrdinal(dtype, ordinal);
  return isNan(next) ? hex : toHex(dtype, next);
}
