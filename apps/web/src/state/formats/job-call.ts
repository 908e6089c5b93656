import { isAccumulating } from '@aclnn-playground/shared/catalog/operators';
import { mayAccumulate } from '@aclnn-playground/shared/experiment/may-accumulate';
import { failureV1, OPERATORS_V1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';

// Version 4 of the sweeps and of the talk, and version 3 of the benches and the probes, hold these calls. The
// names are written out, so that what those versions accept never changes.

export const widerOperator = z.enum([
  ...OPERATORS_V1,
  ...(['relu', 'gelu', 'gelu_v2', 'silu', 'softplus', 'cast', 'neg', 'abs'] as const),
  ...(['add', 'sub', 'mul', 'div', 'pow', 'atan2', 'maximum', 'minimum'] as const),
  ...(['adds', 'subs', 'muls', 'divs', 'pows'] as const),
]);

export const attributes = z.record(z.string(), z.union([z.string(), z.boolean()])).optional();

const span = z.object({ from: z.number(), to: z.number() });

export const failureWithStep = failureV1.extend({
  step: z.object({ index: z.number(), text: z.string(), symbol: z.string(), span }).optional(),
});

/** Gives a request of version 1 these operators, their arguments, and formulas. */
export function widenRequest<
  Shape extends z.ZodRawShape,
  Operator extends z.ZodEnum,
  Dtype extends z.ZodEnum,
>(request: z.ZodObject<Shape>, operator: Operator, dtype: Dtype) {
  const typed = request.extend({ dtype, outDtype: dtype });
  return z.discriminatedUnion('operator', [
    typed.extend({ operator, attributes, inputDtypes: z.array(dtype).readonly().optional() }),
    typed.extend({
      operator: z.literal('formula'),
      inplace: z.literal(false),
      formula: z.string(),
      dtypes: z.record(z.string(), dtype).optional(),
    }),
  ]);
}

/** Version 4 of the benches and the probes, version 5 of the talk, and version 1 of the growth sweeps hold these. */
export const operatorWithSums = z.enum([
  ...widerOperator.options,
  ...(['sum', 'mean', 'cumsum', 'softmax', 'log_softmax', 'rms_norm', 'layer_norm', 'matmul'] as const),
]);

export const determinism = { deterministic: z.boolean().optional() };

/** A release without sums can neither name nor parse such a call. */
export const hasSums = (request: { operator: string; formula?: string }): boolean =>
  isAccumulating(request.operator) || mayAccumulate({ formula: request.formula ?? '' });

export const isOperatorV1 = (operator: string): boolean => OPERATORS_V1.some((name) => name === operator);
