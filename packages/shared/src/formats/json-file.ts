import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse, visit } from 'jsonc-parser';
import * as z from 'zod';
import { MIB } from '../limits.ts';
import { inputError } from '../messages/any-phrase.ts';
import { printBytes } from '../numbers/print.ts';
import type { ByteSource } from './byte-source.ts';
import { findMistake } from './json-mistake.ts';

export const MAX_JSON_BYTES = 4 * MIB;
/** The parser calls itself for each bracket, and no file of ours nests nearly this deep. */
const MAX_DEPTH = 64;

export async function readJsonText(file: ByteSource): Promise<string> {
  if (file.size > MAX_JSON_BYTES)
    throw inputError('json.tooLarge', { name: file.name, max: printBytes(MAX_JSON_BYTES) });
  return legacyHookDecode(await file.read(0, file.size));
}

/** People write some of these files by hand, so comments and a comma after the last entry are allowed. */
export function parseJson(name: string, text: string): unknown {
  const options = { allowTrailingComma: true };
  function refuse(line: number, column: number): never {
    throw inputError('json.syntaxAt', { name, line: line + 1, column: column + 1 });
  }
  let depth = 0;
  function enter(_offset: number, _length: number, line: number, column: number): void {
    if (++depth > MAX_DEPTH) refuse(line, column);
  }
  const leave = (): void => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError: (_error, _offset, _length, line, column) => refuse(line, column),
    },
    options,
  );
  return parse(text, [], options);
}

export function checkVersion(name: string, json: unknown, format: string, newest: number): void {
  const version = z.object({ format: z.literal(format), version: z.int() }).safeParse(json).data?.version;
  if (version === undefined) throw inputError('json.format', { name, format });
  if (version > newest) throw inputError('stored.newer', { version, newest });
}

/** Reads one of this project's small JSON files, such as a talk, which names its `format` and `version`. */
export async function readJsonFile<Data>(
  file: ByteSource,
  format: string,
  newest: number,
  schema: z.ZodType<Data>,
): Promise<Data> {
  const { name } = file;
  const json = parseJson(name, await readJsonText(file));
  checkVersion(name, json, format, newest);
  const { data, error } = schema.safeParse(json, { reportInput: true });
  if (!error) return data;
  const { path, params } = findMistake(error);
  throw inputError('json.invalid', { ...params, name, place: z.core.toDotPath(path) || '{ … }' });
}
