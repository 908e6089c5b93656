import * as z from 'zod';
import { failureSchema } from '../catalog/failure.ts';
import { originSchema } from '../catalog/origin.ts';
import { STAGES } from '../device.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import { experimentSchema } from './experiment.ts';
import { bytesSchema } from './v1.ts';

export const SAVED_VERSION = 4;

const nonNegativeInt = z.int().nonnegative();

const tensor = z.object({
  dtype: z.enum(DTYPES),
  shape: z.array(nonNegativeInt).readonly(),
  strides: z.array(nonNegativeInt).readonly(),
  offset: nonNegativeInt,
  bytes: bytesSchema,
});

const recording = z.union([
  z.object({
    outputs: z.array(tensor).min(1).readonly(),
    origin: originSchema,
    timings: z.partialRecord(z.enum(STAGES), z.number()),
    workspaceBytes: z.number().optional(),
    firstCall: z.boolean().optional(),
    launchBound: z.boolean().optional(),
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
