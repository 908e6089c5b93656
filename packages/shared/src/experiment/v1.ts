import * as z from 'zod';
import { aligned } from '../numbers/codec.ts';
import { deviceProductV1, dtypeV1, failureV1, operatorV1, originV1, stageV1 } from '../released/v1.ts';

// These schemas are version 1 of the Experiment and of the saved file, as released. They never change:
// a released page drops a key that it does not know, and refuses a name that it does not know.

export const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array).transform(aligned);

const whole = z.int().nonnegative();
const shape = z.array(whole).max(16).readonly();
const ends = { from: z.string(), to: z.string() };
const data = { name: z.string(), dtype: dtypeV1, shape, bytes: bytesSchema };

const tensor = z.object({
  source: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('linspace'), ...ends }),
    z.object({ kind: z.literal('logspace'), ...ends }),
    z.object({ kind: z.literal('random'), ...ends, seed: z.int32() }),
    z.object({ kind: z.literal('edges'), text: z.string() }),
    z.object({ kind: z.literal('text'), text: z.string(), name: z.string().optional() }),
    z.object({ kind: z.literal('data'), ...data }),
  ]),
  shape: shape.nullable(),
  edits: z.record(
    z.string().regex(/^\d{1,9}$/),
    z.union([
      z.string(),
      z.object({ dtype: dtypeV1, bits: z.array(z.string().regex(/^[\da-f]{2,16}$/)).max(2) }),
    ]),
  ),
  view: z.string(),
});

const target = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('device'),
    agent: z.string().optional(),
    device: z.string(),
    product: deviceProductV1,
    dtype: dtypeV1,
    outDtype: dtypeV1.nullable(),
    inplace: z.boolean(),
  }),
  z.object({
    kind: z.literal('imported'),
    dtype: dtypeV1,
    output: z.object(data),
    printed: z.boolean().optional(),
  }),
]);

export const experimentV1 = z.object({
  version: z.literal(1),
  operator: operatorV1,
  tensor,
  targets: z.array(target).min(1).max(6),
  ulpBound: z.number().nonnegative(),
});
export type ExperimentV1 = z.infer<typeof experimentV1>;

const recordedRun = z.object({
  output: z.object({
    dtype: dtypeV1,
    shape: z.array(whole).readonly(),
    strides: z.array(whole).readonly(),
    offset: whole,
    bytes: bytesSchema,
  }),
  origin: originV1,
  timings: z.partialRecord(stageV1, z.number()),
  workspaceBytes: z.number().optional(),
  firstCall: z.boolean().optional(),
});

export const savedV1 = z.object({
  version: z.literal(1),
  experiment: experimentV1,
  /** There is one result for each target, or none at all. */
  results: z.array(z.union([recordedRun, z.object({ failure: failureV1 })])),
});
export type SavedV1 = z.infer<typeof savedV1>;
