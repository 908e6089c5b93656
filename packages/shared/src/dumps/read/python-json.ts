import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ByteSource } from '../../formats/byte-source.ts';
import { MAX_DUMP_JSON_BYTES } from '../../limits.ts';
import { inputError } from '../../messages/any-phrase.ts';
import { messageOf } from '../../messages/phrase.ts';
import { printBytes } from '../../numbers/print.ts';

/** Python writes these words where JSON has no number. Strings are matched too, so that the words in them stay. */
const STRING_OR_WORD = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|Infinity/g;
const NAN_MARK = '\0NaN';
const REPLACEMENTS = new Map([
  ['NaN', JSON.stringify(NAN_MARK)],
  ['Infinity', '1e999'],
]);

/** Reads JSON as Python writes it. A NaN in the result stays marked until `readNumber` gets it. */
export async function readPythonJson(file: ByteSource, name: string): Promise<unknown> {
  if (file.size > MAX_DUMP_JSON_BYTES)
    throw inputError('dump.jsonTooLarge', { name, max: printBytes(MAX_DUMP_JSON_BYTES) });
  const text = legacyHookDecode(await file.read(0, file.size));
  try {
    const hasWords = /NaN|Infinity/.test(text);
    return JSON.parse(
      hasWords ? text.replace(STRING_OR_WORD, (found) => REPLACEMENTS.get(found) ?? found) : text,
    );
  } catch (error) {
    throw inputError('json.syntax', { name, detail: messageOf(error) });
  }
}

export function readNumber(value: unknown): number | null {
  if (value === NAN_MARK) return Number.NaN;
  return typeof value === 'number' ? value : null;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
