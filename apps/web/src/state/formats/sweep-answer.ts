import { phraseV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';

// Version 3 of a tab's sweeps holds this answer. Its lists are written out, so that what it accepts never changes.

const kind = z.enum([
  'inf',
  'nan',
  'saturated',
  'lostToZero',
  'missed',
  'notPrediction',
  'pole',
  'outsideDomain',
  'inputNonFinite',
  'safe',
]);
const number = z.number();
const text = z.string();
const column = z.array(number.nullable());

const finding = z.object({ cause: z.enum(['data', 'dtype', 'kernel']), sentence: phraseV1 });
const input = z.object({
  index: number,
  bits: z.array(text),
  input: text,
  output: text,
  truth: text,
  error: number,
});
const errors = z.object({ worst: z.array(input), columns: z.object({ max: column, worstIndex: column }) });
const graded = input
  .extend({ perfectError: number, grade: z.enum(['allowed', 'nearly', 'poor']), finding: finding.optional() })
  .nullable();

export const answerV3 = z.object({
  counts: z.record(kind, number),
  ranges: z.array(z.object({ kind, mixed: z.boolean(), from: text, to: text, count: number })),
  exactEdges: z.boolean(),
  unsafePoints: z.array(z.object({ kind, first: number, last: number })).optional(),
  kernelFaults: number,
  witnesses: z.array(finding.extend({ index: number, kind })),
  typicalError: number.nullable(),
  worstNormal: graded,
  worstSubnormal: graded,
  relative: errors,
  absolute: errors,
});
