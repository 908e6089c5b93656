import { OPERATORS } from '../../catalog/operators.ts';
import type { DeviceProduct } from '../../catalog/products.ts';
import { type AnyCall, FORMULA } from '../../formula/formula.ts';
import { writeCppProgram } from './cpp.ts';
import { isInline } from './inline.ts';
import { planCall, planFormula } from './program.ts';
import { writeTorchProgram } from './torch.ts';

/** Writes both reproducers of a call or a formula. Each reads `files` from its working folder. */
export function writeProgram(call: AnyCall, deviceIndex = 0, product: DeviceProduct = 'unknown') {
  const program =
    call.operator === FORMULA
      ? planFormula(call, product)
      : planCall(OPERATORS[call.operator], call, product);
  return {
    cpp: writeCppProgram(program, deviceIndex),
    torch: writeTorchProgram(program, deviceIndex),
    files: program.given
      .filter(({ tensor }) => !isInline(tensor))
      .map(({ file, tensor }) => ({ name: file, bytes: tensor.bytes })),
  };
}
