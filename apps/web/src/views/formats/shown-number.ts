import {
  fromFloat64,
  type GivenNumber,
  type StoredNumber,
  storeNumber,
} from '@aclnn-playground/shared/analysis/stored-number';
import type { NumberFormat } from '@aclnn-playground/shared/catalog/number-formats';
import { readGivenNumber } from '@aclnn-playground/shared/formats/text/given-number';
import { excerpt } from '@aclnn-playground/shared/messages/phrase';
import { printValue } from '@aclnn-playground/shared/numbers/print';
import { createError } from '../../locales/i18n.ts';
import type { FieldsOf } from '../../state/address.ts';
import { findFormat } from './use-formats-fields.ts';

export const FIRST_NUMBER = '0.1';

/** The number is either a typed text, or the bits of one format. */
export interface ShownNumber {
  text: string;
  given: GivenNumber;
  source?: { entry: NumberFormat; bits: bigint };
}

export const printHex = ({ format }: NumberFormat, bits: bigint): string =>
  bits.toString(16).padStart(Math.ceil(format.width / 4), '0');

export const fieldsOfBits = (entry: NumberFormat, bits: bigint): FieldsOf<'formats'> => ({
  number: undefined,
  bits: `${entry.id}.${printHex(entry, bits)}`,
  format: entry.id,
});

/** Returns undefined unless `text` is hex that fits the format. */
export function parseBits({ format }: NumberFormat, text: string): bigint | undefined {
  const hex = /^(?:0x)?([\da-f]{1,16})$/i.exec(text.trim())?.[1];
  const bits = hex === undefined ? undefined : BigInt(`0x${hex}`);
  return bits !== undefined && bits >> BigInt(format.width) === 0n ? bits : undefined;
}

export function readShownNumber({ number = FIRST_NUMBER, bits: pattern }: FieldsOf<'formats'>): ShownNumber {
  if (pattern === undefined) return { text: number, given: readGivenNumber(number) };
  const [id, hex = ''] = pattern.split('.');
  const entry = findFormat(id);
  const bits = entry && parseBits(entry, hex);
  if (!entry || bits === undefined) throw createError('formats.badLink', { word: excerpt(pattern) });
  const value = entry.format.decode(bits);
  return { text: printValue(value), given: fromFloat64(value), source: { entry, bits } };
}

export const storeShown = ({ given, source }: ShownNumber, entry: NumberFormat): StoredNumber =>
  storeNumber(given, entry.format, source?.entry === entry ? source.bits : undefined);
