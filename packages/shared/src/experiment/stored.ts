import { decode, encode } from '@msgpack/msgpack';
import { base64urlnopad } from '@scure/base';
import { Unzlib, zlibSync } from 'fflate';
import * as z from 'zod';
import { failureSchema } from '../catalog/failure.ts';
import { originSchema } from '../catalog/origin.ts';
import { STAGES } from '../device.ts';
import { startsWith } from '../formats/byte-source.ts';
import { feed } from '../formats/inflate.ts';
import { MAX_LINK_BYTES, MAX_LINK_LENGTH } from '../limits.ts';
import { firstIssue } from '../messages/first-issue.ts';
import { InputError } from '../messages/phrase.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import { checkLayout } from '../tensor/tensor.ts';
import { bytesSchema, EXPERIMENT_VERSION, type Experiment, experimentSchema } from './experiment.ts';

// Links and saved files are MessagePack, which keeps bytes as bytes. docs/formats.md describes both.

export const SAVED_EXTENSION = '.aclnn';
const SAVED_MAGIC = 'aclnn-playground\n';
const SAVED_VERSION = 1;

const whole = z.int().nonnegative();
const recordedRun = z.object({
  output: z.object({
    dtype: z.enum(DTYPES),
    shape: z.array(whole).readonly(),
    strides: z.array(whole).readonly(),
    offset: whole,
    bytes: bytesSchema,
  }),
  origin: originSchema,
  timings: z.partialRecord(z.enum(STAGES), z.number()),
  workspaceBytes: z.number().optional(),
  firstCall: z.boolean().optional(),
});

const savedSchema = z.object({
  version: z.literal(SAVED_VERSION),
  experiment: experimentSchema,
  /** One for each target, or none. */
  results: z.array(z.union([recordedRun, z.object({ failure: failureSchema })])),
});
export type Saved = Omit<z.infer<typeof savedSchema>, 'version'>;

type What = 'link' | 'file';

function unpack<Data>(what: What, schema: z.ZodType<Data>, newest: number, bytes: () => Uint8Array): Data {
  let data: unknown;
  try {
    const packed = bytes();
    // Without these, a damaged length would allocate gigabytes.
    data = decode(packed, { maxArrayLength: Math.min(packed.length, 2 ** 10), maxMapLength: packed.length });
  } catch {
    throw new InputError(`stored.${what}Damaged`);
  }
  const version = z.object({ version: z.int() }).safeParse(data).data?.version ?? 0;
  if (version > newest) throw new InputError('stored.newer', { version, newest });
  const parsed = schema.safeParse(data);
  if (parsed.error) throw new InputError('stored.invalid', { detail: firstIssue(parsed.error) });
  return parsed.data;
}

const pack = (data: object): Uint8Array => encode(data, { ignoreUndefined: true });

function bulkOf({ tensor: { source }, targets }: Experiment): number {
  const own = 'bytes' in source ? source.bytes.length : 'text' in source ? source.text.length : 0;
  return targets.reduce(
    (sum, target) => sum + (target.kind === 'imported' ? target.output.bytes.length : 0),
    own,
  );
}

/** Undefined when the Experiment is too large for a link. */
export function writeLink(experiment: Experiment): string | undefined {
  if (bulkOf(experiment) > MAX_LINK_BYTES) return undefined;
  const packed = pack(experiment);
  if (packed.length > MAX_LINK_BYTES) return undefined;
  const link = base64urlnopad.encode(zlibSync(packed, { level: 9 }));
  return link.length <= MAX_LINK_LENGTH ? link : undefined;
}

export function readLink(link: string): Experiment {
  return unpack('link', experimentSchema, EXPERIMENT_VERSION, () => {
    const packed = new Uint8Array(MAX_LINK_BYTES);
    let length = 0;
    // `set` throws as soon as the link expands past the limit.
    const stream = new Unzlib((chunk) => {
      packed.set(chunk, length);
      length += chunk.length;
    });
    const given = base64urlnopad.decode(link);
    feed(stream, given);
    // fflate writes zlib's checksum, and does not check it.
    const checksum = (zlib: Uint8Array): string => zlib.slice(-4).join();
    if (checksum(given) !== checksum(zlibSync(packed.subarray(0, length), { level: 0 })))
      throw new RangeError('checksum');
    return packed.subarray(0, length);
  });
}

export const isSaved = (name: string, lead: Uint8Array): boolean =>
  startsWith(lead, SAVED_MAGIC) || name.toLowerCase().endsWith(SAVED_EXTENSION);

/** Each result is stamped with `date`, unless it was recorded before. */
export function writeSaved({ experiment, results }: Saved, date: Date): Uint8Array[] {
  const stamped = results.map((result) =>
    'origin' in result ? { ...result, origin: { recorded: date.toISOString(), ...result.origin } } : result,
  );
  return [
    new TextEncoder().encode(SAVED_MAGIC),
    pack({ version: SAVED_VERSION, experiment, results: stamped }),
  ];
}

export function readSaved(bytes: Uint8Array): Saved {
  if (!startsWith(bytes, SAVED_MAGIC)) throw new InputError('stored.fileDamaged');
  const { experiment, results } = unpack('file', savedSchema, SAVED_VERSION, () =>
    bytes.subarray(SAVED_MAGIC.length),
  );
  if (results.length > 0 && results.length !== experiment.targets.length)
    throw new InputError('stored.fileDamaged');
  for (const result of results) {
    if (!('output' in result)) continue;
    checkLayout(result.output, result.output.dtype, result.output.bytes.length);
    // Whatever a file says, nothing out of it was measured just now.
    result.origin.recorded ??= '?';
  }
  return { experiment, results };
}
