import { parseIntegers } from '../catalog/attributes.ts';
import type { Call } from '../catalog/call.ts';
import { type AttributeParameter, listAttributes, listInputs } from '../catalog/operator.ts';
import { isAccumulating, OPERATORS } from '../catalog/operators.ts';

function printValue(parameter: AttributeParameter, value: string | boolean): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  const items = parameter.kind === 'intArray' && parseIntegers(value);
  if (items) return items.length === 1 ? String(items[0]) : `(${items.join(', ')})`;
  const choices = 'choices' in parameter ? Object.entries(parameter.choices ?? {}) : [];
  const [word] = choices.find(([, choice]) => choice === value) ?? [];
  return word ? `'${word}'` : value;
}

/** Writes a call as a formula. `names` has a name for each input, and null for one that is left out. */
export function printCall(
  { operator, attributes, outDtype }: Pick<Call, 'operator' | 'attributes' | 'outDtype'>,
  names: readonly (string | null)[],
): string {
  const rules = OPERATORS[operator];
  const tensors = listInputs(rules).flatMap(({ optional, torchName }, index) => {
    if (!names[index]) return [];
    return optional ? `${torchName}=${names[index]}` : names[index];
  });
  const others = listAttributes(rules).flatMap((parameter) => {
    const value = attributes[parameter.name] ?? parameter.default;
    if ('isExample' in parameter) return String(value);
    const text = printValue(parameter, value);
    // PyTorch has no default for one axis, and its word for a choice can stand for another operator.
    const isNeeded = text.startsWith("'") || (parameter.kind === 'int64' && 'isAxis' in parameter);
    return isNeeded || value !== parameter.default ? `${parameter.torchName ?? parameter.name}=${text}` : [];
  });
  const takesDtype = outDtype && rules.parameters.some(({ kind }) => kind === 'outDtype');
  const name = isAccumulating(operator) ? operator : rules.names.torch.split('.').at(-1);
  return `${name}(${[...tensors, ...others, ...(takesDtype ? [`dtype=torch.${outDtype}`] : [])].join(', ')})`;
}
