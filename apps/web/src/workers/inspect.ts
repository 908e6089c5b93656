import { signatureOf } from '@aclnn-playground/shared/analysis/analyse';
import { type Explanation, explain } from '@aclnn-playground/shared/analysis/explain';
import { runsOnAiCore } from '@aclnn-playground/shared/catalog/check';
import type { MessageKey } from '@aclnn-playground/shared/messages/phrase';
import { hexAt } from '@aclnn-playground/shared/numbers/bits';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement, printExact } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';
import { kernelOf } from '@aclnn-playground/shared/simulator/kernels';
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
  /** How this product's kernel works, where the kernel is to blame. */
  kernelNote?: MessageKey;
}

export async function inspect(run: Run, target: number, element: number): Promise<Inspection> {
  const { input, analysis } = run.result(target);
  const cell = storageIndex(input, element);
  const pattern = (tensor: Dense): Pattern => ({
    dtype: tensor.dtype,
    text: printElement(tensor, element),
    bits: hexAt(tensor, element),
  });
  const explanation = await explain(analysis, element, run.sheet.typed(input.dtype)(cell));
  const { product } = analysis.origin;
  const modelled =
    product !== 'unknown' && analysis.origin.kind !== 'stand-in' && runsOnAiCore(signatureOf(analysis));
  return {
    ...explanation,
    kernelNote:
      modelled && explanation.sentences[0]?.key === 'blame.kernel'
        ? kernelOf(run.operator, product).note
        : undefined,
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
