import * as z from 'zod';
import { phraseSchema } from '../../catalog/failure.ts';
import { originSchema } from '../../catalog/origin.ts';

export const SECTIONS = ['repeatability', 'order', 'accumulator', 'cube', 'hf32'] as const;
export type Section = (typeof SECTIONS)[number];

/**
 * The terms have the numbers from 0 to `terms` - 1, and the additions go on from there. Each addition lists the
 * terms and the earlier additions that it adds. The last gives the result.
 */
const treeSchema = z.object({ terms: z.number(), additions: z.array(z.array(z.number())) });
export type Tree = z.infer<typeof treeSchema>;

/** A trait is what one experiment has found. */
const traitSchema = z.object({
  /** The id is the trait's key in JSON, such as `hf32FractionBits`. */
  id: z.string(),
  section: z.string(),
  question: phraseSchema,
  /** The value is null if the experiment is inconclusive. The answer then says why. */
  value: z.union([z.string(), z.number(), z.boolean(), z.null()]),
  /** The experiment could not have told a larger value from this one. */
  atLeast: z.boolean().optional(),
  /** An order that changes from run to run is inconclusive. This is the value with determinism on. */
  whenDeterministic: z.string().optional(),
  answer: phraseSchema,
  tree: treeSchema.optional(),
});
export type Trait = z.infer<typeof traitSchema>;
export type Observed = Pick<Trait, 'value' | 'atLeast' | 'whenDeterministic' | 'answer' | 'tree'>;

export const fingerprintReportSchema = z.object({
  origin: originSchema.optional(),
  total: z.number(),
  traits: z.array(traitSchema),
  elapsedMs: z.number(),
});
export type FingerprintReport = z.infer<typeof fingerprintReportSchema>;
