import * as z from 'zod';
import { phraseSchema } from '../catalog/failure.ts';
import { listInputs } from '../catalog/operator.ts';
import { isAccumulating, OPERATOR_IDS, OPERATORS } from '../catalog/operators.ts';
import { deviceProductSchema } from '../catalog/origin.ts';
import { OVERFLOW_MODES } from '../catalog/products.ts';
import { attributesSchema } from '../jobs/signature.ts';
import { MAX_RANK } from '../limits.ts';
import { fromHex, hexAt, partBits } from '../numbers/bits.ts';
import { countOf } from '../numbers/codec.ts';
import { DTYPES, isComplex } from '../numbers/dtypes.ts';
import { stretchesTo } from '../tensor/broadcast.ts';
import { sizeOf } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';

// People send a device report to others. So it has no field for a message, a path or a host: CANN's error texts
// can hold a user's name. docs/compare.md describes the format.

export const REPORT_FORMAT = 'aclnn-device-report';
export const REPORT_VERSION = 1;

const operator = z.enum(OPERATOR_IDS);
const dtype = z.enum(DTYPES);
const word = z.string().max(64);

/** `bits` has each element in hex, with a space between two. */
const tensorSchema = z
  .object({ dtype, shape: z.array(z.int().positive()).max(MAX_RANK).readonly(), bits: z.string() })
  .refine(({ dtype, shape, bits }) => {
    const words = bits.split(' ');
    const isWord = (hex: string): boolean => hex.length === partBits(dtype) / 4 && /^[\da-f]+$/.test(hex);
    return !isComplex(dtype) && words.length === sizeOf(shape) && words.every(isWord);
  }, 'the bits do not fit the dtype and the shape');
export type HexTensor = z.infer<typeof tensorSchema>;

export const toHexTensor = (tensor: Dense): HexTensor => ({
  dtype: tensor.dtype,
  shape: tensor.shape,
  bits: hexAt(tensor, 0, countOf(tensor)).join(' '),
});

export const fromHexTensor = ({ dtype, shape, bits }: HexTensor): Dense => ({
  ...fromHex(dtype, bits.split(' ')),
  shape,
});

const answerFields = {
  outcome: z.enum(['ran', 'refused', 'failed']),
  /** The status is aclnn's or ACL's, if the call did not run and there is one. */
  status: z.int().optional(),
};
export type CallAnswer = z.infer<z.ZodObject<typeof answerFields>>;

const probeRowSchema = z.object({ operator, dtype, inplace: z.boolean(), ...answerFields });

const resultSchema = z
  .object({
    output: tensorSchema,
    reference: tensorSchema,
    /** A simulator only guesses the elements at these indexes. */
    notPredicted: z.array(z.int()).optional(),
  })
  .refine(
    ({ output, reference }) => sizeOf(output.shape) === sizeOf(reference.shape),
    'the reference has another size',
  );
export type CaseResult = z.infer<typeof resultSchema>;

/** A case is one call on fixed inputs, with what the device made of it. */
const caseSchema = z
  .object({
    operator,
    outDtype: dtype,
    attributes: attributesSchema.optional(),
    inputs: z.array(tensorSchema),
    ...answerFields,
    result: resultSchema.optional(),
  })
  .refine(
    ({ operator, inputs, result }) =>
      inputs.length === listInputs(OPERATORS[operator]).length &&
      (!result ||
        isAccumulating(operator) ||
        inputs.every(({ shape }) => stretchesTo(shape, result.output.shape))),
    'the inputs do not fit the operator and its output',
  );
export type ReportedCase = z.infer<typeof caseSchema>;

const surveyRowSchema = z.object({
  operator,
  dtype,
  /** The sweep tried `count` inputs of sizes up to `reach`. */
  reach: z.number(),
  count: z.int(),
  maxUlp: z.number(),
  nonFiniteMismatch: z.int(),
  /** This result has the largest relative error, of those whose true answer is a normal number. */
  worst: z
    .object({ relError: z.number().nonnegative(), input: tensorSchema, output: tensorSchema })
    .optional(),
});
export type SurveyRow = z.infer<typeof surveyRowSchema>;

/** Only the traits that an experiment could decide are listed. */
const traitSchema = z.object({
  id: word,
  question: phraseSchema,
  value: z.union([z.string(), z.number(), z.boolean()]),
  answer: phraseSchema,
});
export type ReportedTrait = z.infer<typeof traitSchema>;

export const reportOriginSchema = z.object({
  kind: z.enum(['npu', 'simulated', 'stand-in']),
  device: word,
  product: deviceProductSchema,
  chip: word.optional(),
  cann: word.optional(),
  overflowMode: z.enum(OVERFLOW_MODES).optional(),
});

export const deviceReportSchema = z.object({
  format: z.literal(REPORT_FORMAT),
  version: z.literal(REPORT_VERSION),
  savedAt: z.iso.datetime(),
  origin: reportOriginSchema,
  outputs: z.array(caseSchema),
  probe: z.array(probeRowSchema),
  fingerprint: z.array(traitSchema),
  survey: z.array(surveyRowSchema),
});
export type DeviceReport = z.infer<typeof deviceReportSchema>;

/** A report that is still being made has only its finished parts. */
export type PartialReport = Pick<DeviceReport, 'origin'> & Partial<DeviceReport>;

/** Each row has a line of its own, so that a text diff of two reports is readable. */
export function writeDeviceReport(report: DeviceReport): string {
  const entries = Object.entries(deviceReportSchema.parse(report)).map(([key, value]) => {
    const text = Array.isArray(value)
      ? `[\n${value.map((row) => JSON.stringify(row)).join(',\n')}\n]`
      : JSON.stringify(value);
    return `"${key}": ${text}`;
  });
  return `{\n${entries.join(',\n')}\n}\n`;
}
