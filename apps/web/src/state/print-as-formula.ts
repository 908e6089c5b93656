import { listAttributes } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import {
  type Computation,
  computationFor,
  type DeviceTarget,
  listOperandNames,
} from '@aclnn-playground/shared/experiment/experiment';
import { namesOutDtype } from './edits/cast-dtype.ts';

/** Returns what a target computes as the text of a formula, from which the user can write another. */
export function printAsFormula(computation: Computation, target: DeviceTarget): string {
  const { steps, formula = '' } = computationFor(computation, target);
  if (!steps) return formula;
  const inputs = listOperandNames(steps);
  if (namesOutDtype({ steps })) return `${inputs[0]}.to(torch.${target.outDtype ?? target.dtype})`;
  const [{ operator, attributes }] = steps;
  const others = listAttributes(OPERATORS[operator]).flatMap((parameter) => {
    const { name } = parameter;
    const value = attributes[name] ?? parameter.default;
    if ('isExample' in parameter) return String(value);
    const choices = 'choices' in parameter ? Object.entries(parameter.choices ?? {}) : [];
    const [word] = choices.find(([, choice]) => choice === value) ?? [];
    if (word) return `${name}='${word}'`;
    return value === parameter.default ? [] : `${name}=${value}`;
  });
  return `${OPERATORS[operator].names.torch.split('.').at(-1)}(${[...inputs, ...others].join(', ')})`;
}
