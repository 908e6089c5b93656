import { type Explanation, explain } from '@aclnn-playground/shared/analysis/explain';
import { hexAt } from '@aclnn-playground/shared/numbers/bits';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement, printExact } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';
import { coordinatesOf } from '@aclnn-playground/shared/tensor/shape';
import { type Dense, storageIndex } from '@aclnn-playground/shared/tensor/tensor';
import type { Run } from './run.ts';

export interface Pattern {
  dtype: Dtype;
  text: string;
  bits: string[];
}

export interface Inspection extends Explanation {
  element: number;
  coordinates: number[];
  /** Its index in the storage, which is what an edit names. */
  cell: number;
  typed: string;
  stored: string;
  input: Pattern;
  reference: Pattern;
  output: Pattern;
}

export async function inspect(run: Run, target: number, element: number): Promise<Inspection> {
  const { input, analysis } = run.result(target);
  const cell = storageIndex(input, element);
  const pattern = (tensor: Dense): Pattern => ({
    dtype: tensor.dtype,
    text: printElement(tensor, element),
    bits: hexAt(tensor, element),
  });
  return {
    ...(await explain(analysis, element, run.sheet.typed(input.dtype)(cell))),
    element,
    coordinates: coordinatesOf(input.shape, element),
    cell,
    typed: run.sheet.cells([cell], input.dtype)[0].text,
    stored: printExact(valueAt(analysis.input, element)),
    input: pattern(analysis.input),
    reference: pattern(analysis.reference),
    output: pattern(analysis.output),
  };
}
