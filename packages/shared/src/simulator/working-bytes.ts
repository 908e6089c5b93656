import { type Call, firstInput, inferOutputs, presentInputs, type TensorType } from '../catalog/call.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { bytesOf } from '../numbers/dtypes.ts';
import { sizeOf } from '../tensor/shape.ts';
import { sharesDenseStorage } from '../tensor/tensor.ts';

const denseBytes = ({ shape, dtype }: TensorType): number => sizeOf(shape) * bytesOf(dtype);

/** Returns the bytes of the tensors that a simulation holds from one turn to the next. */
export function workingBytes(call: Call): number {
  const inputs = presentInputs(call);
  return [
    ...inputs.map(({ bytes }) => bytes.length),
    ...inputs.filter((input) => !sharesDenseStorage(input)).map(denseBytes),
    ...inferOutputs(OPERATORS[call.operator], call).map(denseBytes),
    call.inplace ? firstInput(call).bytes.length : 0,
  ].reduce((sum, bytes) => sum + bytes);
}
