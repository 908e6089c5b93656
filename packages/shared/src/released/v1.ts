import * as z from 'zod';

// Version 1 of the protocol and of the stored formats knows exactly these names. Released pages refuse any
// other name, so these lists never change, and this file imports none of the current lists.

export const OPERATORS_V1 = [
  'asin',
  'acos',
  'atan',
  'sin',
  'cos',
  'tan',
  'sinh',
  'cosh',
  'tanh',
  'asinh',
  'acosh',
  'atanh',
  'exp',
  'exp2',
  'expm1',
  'log',
  'log2',
  'log10',
  'log1p',
  'sqrt',
  'rsqrt',
  'reciprocal',
  'sigmoid',
  'erf',
  'erfc',
] as const;

export const DTYPES_V1 = [
  'float16',
  'bfloat16',
  'float32',
  'float64',
  'complex64',
  'complex128',
  'int8',
  'int16',
  'int32',
  'int64',
  'uint8',
  'bool',
] as const;

export const PRODUCTS_V1 = ['910', '310p', '310b', 'a2', 'a3'] as const;

export const DIAGNOSES_V1 = [
  'branchCut',
  'saturation',
  'outsideDomain',
  'pole',
  'overflow',
  'flushed',
  'underflow',
  'lostSign',
  'integerRounded',
  'illConditioned',
] as const;

export const STAGES_V1 = [
  'queueMs',
  'openMs',
  'uploadMs',
  'workspaceMs',
  'deviceMs',
  'downloadMs',
  'simulatorMs',
  'networkMs',
] as const;

export const operatorV1 = z.enum(OPERATORS_V1);
export const dtypeV1 = z.enum(DTYPES_V1);
export const deviceProductV1 = z.enum([...PRODUCTS_V1, 'unknown']);
export const stageV1 = z.enum(STAGES_V1);

export const phraseV1 = z.object({
  key: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
  text: z.string(),
});

export const failureV1 = z.object({
  kind: z.enum(['refused', 'failed', 'crashed', 'timeout', 'busy', 'invalid', 'cancelled', 'offline']),
  reason: phraseV1,
  status: z.number().nullable(),
  statusName: z.string().nullable(),
  detail: z.string().optional(),
  hint: phraseV1.optional(),
  signal: z.string().optional(),
});

export const originV1 = z.object({
  kind: z.enum(['npu', 'simulated', 'stand-in', 'imported']),
  device: z.string(),
  product: deviceProductV1,
  chip: z.string().optional(),
  cann: z.string().optional(),
  overflowMode: z.enum(['saturation', 'inf-nan']).optional(),
  trust: z.enum(['published', 'source', 'idealised']).optional(),
  recorded: z.string().optional(),
});
