import type { Dense } from '../tensor/tensor.ts';
import type { Analysis } from './observation.ts';
import { nameInputs } from './witness.ts';

export interface TensorColumn {
  name: string;
  /** An input has the name that sentences give it: x or y, or a formula's own. */
  inputName?: string;
  tensor: Dense;
  /** Returns the index of the tensor's element that belongs in the row of an output element. */
  indexAt(element: number): number;
}

/**
 * Lists the tensor columns of one output's table. An input has a column only if each output element has an
 * element of its own in it, which repeats where the input is broadcast. The inputs are named `input`, `input2`,
 * `input3` and so on.
 */
export function listTensorColumns({ call, outputs }: Analysis, outputIndex: number): TensorColumn[] {
  const analysed = outputs[outputIndex];
  const names = nameInputs(call);
  const firstSources = analysed.sources(0);
  const inputs = call.inputs.flatMap((tensor, input): TensorColumn[] => {
    if (!tensor || firstSources[input] === null) return [];
    const name = input === 0 ? 'input' : `input${input + 1}`;
    return [
      {
        name,
        inputName: names[input],
        tensor,
        indexAt: (element) => analysed.sources(element)[input] ?? 0,
      },
    ];
  });
  return [
    ...inputs,
    { name: 'output', tensor: analysed.output, indexAt: (element) => element },
    { name: 'reference', tensor: analysed.reference, indexAt: (element) => element },
  ];
}
