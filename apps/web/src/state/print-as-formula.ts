import {
  type Computation,
  computationFor,
  type DeviceTarget,
} from '@aclnn-playground/shared/experiment/experiment';
import { printCall } from '@aclnn-playground/shared/formula/print-call';
import { isCast } from '@aclnn-playground/shared/jobs/usual-call';

/** Returns what a target computes as the text of a formula, from which the user can write another. */
export function printAsFormula(computation: Computation, target: DeviceTarget): string {
  const { steps, formula = '' } = computationFor(computation, target);
  if (!steps) return formula;
  const [step] = steps;
  const names = step.operands.map((operand) => operand?.input ?? null);
  if (isCast(step.operator)) return `${names[0]}.to(torch.${target.outDtype ?? target.dtype})`;
  return printCall({ ...step, outDtype: target.outDtype }, names);
}
