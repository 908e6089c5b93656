import type { Dense } from '../tensor/tensor.ts';
import { type Analysis, singleSources } from './observation.ts';

export interface TensorColumn {
  name: string;
  tensor: Dense;
  /** Returns the index of the tensor's element that belongs in the row of an output element. */
  indexAt(element: number): number;
}

/**
 * Lists the tensor columns of one output's table. An input has a column only if an output element reads a
 * single element of it. The inputs are named `input`, `input2`, `input3` and so on.
 */
export function listTensorColumns({ call, outputs }: Analysis, outputIndex: number): TensorColumn[] {
  const analysed = outputs[outputIndex];
  const firstSources = singleSources(analysed, 0);
  const inputs = call.inputs.flatMap((tensor, input): TensorColumn[] => {
    if (!tensor || firstSources[input] === null) return [];
    const name = input === 0 ? 'input' : `input${input + 1}`;
    return [{ name, tensor, indexAt: (element) => analysed.sources(element)[input]?.offset ?? 0 }];
  });
  return [
    ...inputs,
    { name: 'output', tensor: analysed.output, indexAt: (element) => element },
    { name: 'reference', tensor: analysed.reference, indexAt: (element) => element },
  ];
}
