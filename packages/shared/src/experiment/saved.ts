import * as z from 'zod';
import { failureSchema } from '../catalog/failure.ts';
import { originSchema } from '../catalog/origin.ts';
import { STAGES } from '../device.ts';
import type { FormulaResult, TimedResult } from '../formula/run.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import { experimentSchema } from './experiment.ts';
import { bytesSchema } from './v1.ts';

export const SAVED_VERSION = 7;

const nonNegativeInt = z.int().nonnegative();

const tensor = z.object({
  dtype: z.enum(DTYPES),
  shape: z.array(nonNegativeInt).readonly(),
  strides: z.array(nonNegativeInt).readonly(),
  offset: nonNegativeInt,
  bytes: bytesSchema,
});

const measurements = {
  timings: z.partialRecord(z.enum(STAGES), z.number()),
  workspaceBytes: z.number().optional(),
  firstCall: z.boolean().optional(),
  launchBound: z.boolean().optional(),
};
const outputs = z.array(tensor).min(1).readonly();

const recording = z.union([
  z.object({
    outputs,
    origin: originSchema,
    ...measurements,
    /** A formula keeps each of its calls, so that the blame needs no device. The last has the `outputs` above. */
    steps: z
      .array(z.object({ outputs: outputs.optional(), ...measurements }))
      .readonly()
      .optional(),
  }),
  z.object({ failure: failureSchema, origin: originSchema.optional() }),
]);
/** A recording is what a device answered, as a saved file keeps it. */
export type Recording = z.infer<typeof recording>;

export const savedSchema = z.object({
  version: z.literal(SAVED_VERSION),
  experiment: experimentSchema,
  /** There is one entry for each target, or none at all. Null stands for a target without a result. */
  results: z.array(recording.nullable()),
});
export type Saved = Omit<z.infer<typeof savedSchema>, 'version'>;

/** An answer is what a device gave for an operator, or for all the steps of a formula. */
export type Answer = TimedResult & Partial<Pick<FormulaResult, 'steps'>>;

/** Leaves out what the steps repeat, which is the origin and the last output. */
export function toRecording({ steps, ...answer }: Answer): Recording {
  if (!steps) return answer;
  const recorded = steps.map(({ origin: _, outputs, ...measured }, index) =>
    index === steps.length - 1 ? measured : { outputs, ...measured },
  );
  return { ...answer, steps: recorded };
}

export function toAnswer({ steps, ...answer }: Exclude<Recording, { failure: unknown }>): Answer {
  if (!steps) return answer;
  const { origin, outputs } = answer;
  return { ...answer, steps: steps.map((step) => ({ ...step, origin, outputs: step.outputs ?? outputs })) };
}
