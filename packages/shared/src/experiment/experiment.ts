import * as z from 'zod';
import { OPERATOR_IDS } from '../catalog/operators.ts';
import { deviceProductSchema } from '../catalog/origin.ts';
import { MAX_RANK } from '../limits.ts';
import { aligned } from '../numbers/codec.ts';
import { DTYPES } from '../numbers/dtypes.ts';

export const EXPERIMENT_VERSION = 1;
export const MAX_TARGETS = 6;

const dtype = z.enum(DTYPES);
const shape = z.array(z.int().nonnegative()).max(MAX_RANK).readonly();
export const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array).transform(aligned);
const ends = { from: z.string(), to: z.string() };
/** A file's tensor, bit for bit. */
const data = { name: z.string(), dtype, shape, bytes: bytesSchema };

/** Where the values come from. Typed numbers stay text, so that no change of dtype loses anything. */
const source = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('linspace'), ...ends }),
  z.object({ kind: z.literal('logspace'), ...ends }),
  z.object({ kind: z.literal('random'), ...ends, seed: z.int32() }),
  z.object({ kind: z.literal('edges'), text: z.string() }),
  z.object({ kind: z.literal('text'), text: z.string(), name: z.string().optional() }),
  z.object({ kind: z.literal('data'), ...data }),
]);
export type Source = z.infer<typeof source>;

/** What was typed into a cell, or bits set by hand, which text cannot express for a NaN. */
const edit = z.union([
  z.string(),
  z.object({ dtype, bits: z.array(z.string().regex(/^[\da-f]{2,16}$/)).max(2) }),
]);
export type Edit = z.infer<typeof edit>;

const tensorSpec = z.object({
  source,
  /** Of the storage. Null keeps the shape of a text or a file. */
  shape: shape.nullable(),
  /** By index in the storage. */
  edits: z.record(z.string().regex(/^\d{1,9}$/), edit),
  /** NumPy's slices and transposes. Empty for the whole storage. */
  view: z.string(),
});
export type TensorSpec = z.infer<typeof tensorSpec>;

const deviceTarget = z.object({
  kind: z.literal('device'),
  /** The address of an agent other than the page's own. A page connects to none because a link names it. */
  agent: z.string().optional(),
  device: z.string(),
  /** Lets a machine without that device offer the same product's simulator. */
  product: deviceProductSchema,
  dtype,
  /** Null for the default. */
  outDtype: dtype.nullable(),
  inplace: z.boolean(),
});
export type DeviceTarget = z.infer<typeof deviceTarget>;

/** An output that was computed elsewhere, from the input in `dtype`. */
const importedTarget = z.object({
  kind: z.literal('imported'),
  dtype,
  output: z.object(data),
  /** It was read from a print that has probably lost digits. */
  printed: z.boolean().optional(),
});
export type ImportedTarget = z.infer<typeof importedTarget>;
export type Target = DeviceTarget | ImportedTarget;

/** The whole of what a link or a saved file asks for. Results derive from it. */
export const experimentSchema = z.object({
  version: z.literal(EXPERIMENT_VERSION),
  operator: z.enum(OPERATOR_IDS),
  tensor: tensorSpec,
  targets: z
    .array(z.discriminatedUnion('kind', [deviceTarget, importedTarget]))
    .min(1)
    .max(MAX_TARGETS),
  /** The user's own tolerance. */
  ulpBound: z.number().nonnegative(),
});
export type Experiment = z.infer<typeof experimentSchema>;

export function specOf(source: Source, shape: TensorSpec['shape'] = null): TensorSpec {
  return { source, shape, edits: {}, view: '' };
}
