import { type Call, firstInput, inferOutputs, presentInputs, type TensorType } from '../catalog/call.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { bytesOf } from '../numbers/dtypes.ts';
import { sizeOf } from '../tensor/shape.ts';
import { sharesDenseStorage } from '../tensor/tensor.ts';

const denseBytes = ({ shape, dtype }: TensorType): number => sizeOf(shape) * bytesOf(dtype);

/** Returns the bytes of the tensors that a simulation holds from one turn to the next. */
export function workingBytes(call: Call): number {
  const inputs = presentInputs(call);
  const outputs = inferOutputs(OPERATORS[call.operator], call);
  return [
    ...inputs.map(({ bytes }) => bytes.length),
    ...inputs.filter((input) => !sharesDenseStorage(input)).map(denseBytes),
    ...outputs.map(denseBytes),
    // A matrix product holds its matrices as float64 too.
    ...(call.operator === 'matmul' ? [...inputs, ...outputs].map(({ shape }) => 8 * sizeOf(shape)) : []),
    call.inplace ? firstInput(call).bytes.length : 0,
  ].reduce((sum, bytes) => sum + bytes);
}
