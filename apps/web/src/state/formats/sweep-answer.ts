import { FIRST_RANGE_KINDS } from '@aclnn-playground/shared/jobs/sweep-kinds';
import { phraseV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';

// Versions 3 and 4 of a tab's sweeps hold these answers. Their lists are fixed, so what they accept never changes.

const number = z.number();
const text = z.string();
const column = z.array(number.nullable());

const input = z.object({
  index: number,
  bits: z.array(text),
  input: text,
  output: text,
  truth: text,
  error: number,
});
const errors = z.object({ worst: z.array(input), columns: z.object({ max: column, worstIndex: column }) });

function createAnswer<Kind extends z.ZodEnum, Finding extends z.ZodRawShape>(
  kind: Kind,
  finding: z.ZodObject<Finding>,
) {
  const graded = input
    .extend({
      perfectError: number,
      grade: z.enum(['allowed', 'nearly', 'poor']),
      finding: finding.optional(),
    })
    .nullable();
  return z.object({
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
}

export const answerV3 = createAnswer(
  z.enum(FIRST_RANGE_KINDS),
  z.object({ cause: z.enum(['data', 'dtype', 'kernel']), sentence: phraseV1 }),
);

export const causeV4 = z.enum(['data', 'dtype', 'formula', 'kernel']);

export const answerV4 = createAnswer(
  z.enum([...FIRST_RANGE_KINDS, 'wrapped', 'undecided']),
  z.object({ cause: causeV4, sentence: phraseV1, step: text.optional(), magnifier: phraseV1.optional() }),
).extend({ inexact: number.optional() });
