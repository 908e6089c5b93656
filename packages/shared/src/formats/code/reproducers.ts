import { OPERATORS } from '../../catalog/operators.ts';
import { type AnyCall, FORMULA } from '../../formula/formula.ts';
import { writeCppProgram } from './cpp.ts';
import { listStorageFiles } from './inline.ts';
import { planCall, planFormula } from './program.ts';
import { writeTorchProgram } from './torch.ts';

/** Writes both reproducers of a call or a formula. Each reads `files` from its working folder. */
export function writeProgram(call: AnyCall, deviceIndex = 0) {
  const program = call.operator === FORMULA ? planFormula(call) : planCall(OPERATORS[call.operator], call);
  return {
    cpp: writeCppProgram(program, deviceIndex),
    torch: writeTorchProgram(program, deviceIndex),
    files: listStorageFiles(call),
  };
}
