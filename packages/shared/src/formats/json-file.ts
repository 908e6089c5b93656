import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod';
import { MIB } from '../limits.ts';
import { inputError } from '../messages/any-phrase.ts';
import { firstIssue } from '../messages/first-issue.ts';
import { messageOf } from '../messages/phrase.ts';
import { printBytes } from '../numbers/print.ts';
import type { ByteSource } from './byte-source.ts';

const MAX_JSON_BYTES = 4 * MIB;

/** Reads one of this project's small JSON files, such as a lesson, which names its `format` and `version`. */
export async function readJsonFile<Data>(
  file: ByteSource,
  format: string,
  newest: number,
  schema: z.ZodType<Data>,
): Promise<Data> {
  const { name } = file;
  if (file.size > MAX_JSON_BYTES)
    throw inputError('json.tooLarge', { name, max: printBytes(MAX_JSON_BYTES) });
  let json: unknown;
  try {
    json = JSON.parse(legacyHookDecode(await file.read(0, file.size)));
  } catch (error) {
    throw inputError('json.syntax', { name, detail: messageOf(error) });
  }
  const version = z.object({ format: z.literal(format), version: z.int() }).safeParse(json).data?.version;
  if (version === undefined) throw inputError('json.format', { name, format });
  if (version > newest) throw inputError('stored.newer', { version, newest });
  const { data, error } = schema.safeParse(json);
  if (error) throw inputError('json.invalid', { name, detail: firstIssue(error) });
  return data;
}
