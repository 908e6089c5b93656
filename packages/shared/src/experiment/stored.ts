import { decode, encode } from '@msgpack/msgpack';
import { base64urlnopad } from '@scure/base';
import { Unzlib, zlibSync } from 'fflate';
import * as z from 'zod';
import { startsWith } from '../formats/byte-source.ts';
import { feedInSteps } from '../formats/inflate.ts';
import { MAX_LINK_BYTES, MAX_LINK_LENGTH } from '../limits.ts';
import { firstIssue } from '../messages/first-issue.ts';
import { InputError } from '../messages/phrase.ts';
import { checkLayout, type Tensor } from '../tensor/tensor.ts';
import { type Computation, type Experiment, experimentSchema } from './experiment.ts';
import { type Recording, type Saved, savedSchema } from './saved.ts';
import { experimentV1, savedV1 } from './v1.ts';
import {
  experimentFromV2,
  experimentFromV3,
  experimentFromV4,
  experimentFromV5,
  experimentFromV6,
  savedFromV2,
  savedFromV3,
  savedFromV4,
  savedFromV5,
  savedFromV6,
  toOldestExperiment,
  toOldestSaved,
  upgradeExperiment,
  upgradeSaved,
} from './versions.ts';

// Links and saved files are MessagePack, which keeps bytes as bytes. docs/formats.md describes both.

export const SAVED_EXTENSION = '.aclnn';
const SAVED_MAGIC = 'aclnn-playground\n';

// Each list has one reader for each version, from version 1 on.
const EXPERIMENT_READERS = [
  experimentV1.transform(upgradeExperiment),
  experimentFromV2,
  experimentFromV3,
  experimentFromV4,
  experimentFromV5,
  experimentFromV6,
  experimentSchema,
];
const SAVED_READERS = [
  savedV1.transform(upgradeSaved),
  savedFromV2,
  savedFromV3,
  savedFromV4,
  savedFromV5,
  savedFromV6,
  savedSchema,
];

function readVersioned<Content>(readers: readonly z.ZodType<Content>[], data: unknown): Content {
  const version = z.object({ version: z.int().positive() }).safeParse(data).data?.version ?? 1;
  if (version > readers.length) throw new InputError('stored.newer', { version, newest: readers.length });
  const parsed = readers[version - 1].safeParse(data);
  if (parsed.error) throw new InputError('stored.invalid', { detail: firstIssue(parsed.error) });
  return parsed.data;
}

/** Reads a decoded Experiment of any version. */
export const readExperiment = (data: unknown): Experiment =>
  readVersioned<Experiment>(EXPERIMENT_READERS, data);

function unpack(what: 'link' | 'file', getBytes: () => Uint8Array): unknown {
  try {
    const packed = getBytes();
    // Without these limits, a damaged length would allocate gigabytes.
    return decode(packed, { maxArrayLength: Math.min(packed.length, 2 ** 10), maxMapLength: packed.length });
  } catch {
    throw new InputError(`stored.${what}Damaged`);
  }
}

const pack = (data: object): Uint8Array => encode(data, { ignoreUndefined: true });

function countSourceBytes({ inputs }: Computation): number {
  let total = 0;
  for (const { source } of Object.values(inputs)) {
    if ('bytes' in source) total += source.bytes.length;
    if ('text' in source) total += source.text.length;
  }
  return total;
}

/** Counts only the large parts, so that a large Experiment is refused before it is packed. */
function countDataBytes(experiment: Experiment): number {
  let total = countSourceBytes(experiment);
  for (const target of experiment.targets) {
    if (target.kind === 'device') continue;
    total += target.output.bytes.length + (target.belongsTo ? countSourceBytes(target.belongsTo) : 0);
  }
  return total;
}

/** Returns undefined when the data is too large for a link. */
export function writeLinkData(data: object, maxLength: number): string | undefined {
  const packed = pack(data);
  if (packed.length > MAX_LINK_BYTES) return undefined;
  const link = base64urlnopad.encode(zlibSync(packed, { level: 9 }));
  return link.length <= maxLength ? link : undefined;
}

export function writeLink(experiment: Experiment, maxLength = MAX_LINK_LENGTH): string | undefined {
  if (countDataBytes(experiment) > MAX_LINK_BYTES) return undefined;
  return writeLinkData(toOldestExperiment(experiment), maxLength);
}

function inflateLink(link: string): Uint8Array {
  const packed = new Uint8Array(MAX_LINK_BYTES);
  let length = 0;
  // `set` throws as soon as the link expands past the limit.
  const stream = new Unzlib((chunk) => {
    packed.set(chunk, length);
    length += chunk.length;
  });
  const given = base64urlnopad.decode(link);
  feedInSteps(stream, given);
  // fflate writes zlib's checksum, but does not check it.
  const checksum = (zlib: Uint8Array): string => zlib.slice(-4).join();
  if (checksum(given) !== checksum(zlibSync(packed.subarray(0, length), { level: 0 })))
    throw new RangeError('checksum');
  return packed.subarray(0, length);
}

export const readLinkData = (link: string): unknown => unpack('link', () => inflateLink(link));

export const readLink = (link: string): Experiment => readExperiment(readLinkData(link));

export const isSaved = (name: string, firstBytes: Uint8Array): boolean =>
  startsWith(firstBytes, SAVED_MAGIC) || name.toLowerCase().endsWith(SAVED_EXTENSION);

/** A result that was recorded before keeps its date. */
function markRecorded(result: Recording | null, date: string): Recording | null {
  if (!result || 'failure' in result) return result;
  return { ...result, origin: { ...result.origin, recorded: result.origin.recorded ?? date } };
}

export function writeSaved({ experiment, results }: Saved, date: Date): Uint8Array[] {
  const recorded = results.map((result) => markRecorded(result, date.toISOString()));
  return [new TextEncoder().encode(SAVED_MAGIC), pack(toOldestSaved({ experiment, results: recorded }))];
}

function listTensors(result: Recording | null): Tensor[] {
  if (!result || 'failure' in result) return [];
  return [result, ...(result.steps ?? [])].flatMap(({ outputs = [] }) => outputs);
}

export function readSaved(bytes: Uint8Array): Saved {
  if (!startsWith(bytes, SAVED_MAGIC)) throw new InputError('stored.fileDamaged');
  const data = unpack('file', () => bytes.subarray(SAVED_MAGIC.length));
  const { experiment, results } = readVersioned<Saved>(SAVED_READERS, data);
  if (results.length > 0 && results.length !== experiment.targets.length)
    throw new InputError('stored.fileDamaged');
  for (const output of results.flatMap(listTensors)) checkLayout(output, output.dtype, output.bytes.length);
  // Every result from a file is marked as recorded, even if the file gives no date.
  return { experiment, results: results.map((result) => markRecorded(result, '?')) };
}
