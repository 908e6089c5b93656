import type { Call, TensorType } from './call.ts';
import { listInputs } from './operator.ts';
import { OPERATORS, type OperatorId } from './operators.ts';

export type CallOptions = Partial<Pick<Call, 'attributes' | 'outDtype' | 'inplace'>>;

/** Creates a call from inputs that are keyed by the names of the operator's parameters. */
export function createCall<T extends TensorType>(
  operator: OperatorId,
  inputs: Readonly<Record<string, T | null | undefined>>,
  { attributes = {}, outDtype = null, inplace = false }: CallOptions = {},
): Call<T> {
  const ordered = listInputs(OPERATORS[operator]).map(({ name }) => inputs[name] ?? null);
  return { operator, inputs: ordered, attributes, outDtype, inplace };
}

/** Creates a call from one tensor, for a sweep, a bench, a probe or a `run` message. */
export function createUnaryCall<T extends TensorType>(
  { operator, outDtype, inplace }: Pick<Call, 'operator' | 'outDtype' | 'inplace'>,
  input: T,
): Call<T> {
  return { operator, inputs: [input], attributes: {}, outDtype, inplace };
}
