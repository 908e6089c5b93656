import { type Attribute, type Attributes, checkAttribute } from '@aclnn-playground/shared/catalog/attributes';
import {
  type AttributeParameter,
  listAttributes,
  listInputs,
  type Parameter,
} from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { excerpt } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { type Command, InvalidArgumentError } from 'commander';
import { parseDtype, UsageError } from './options.ts';

/** The maps are keyed by the names as they were typed. */
export interface ArgOptions {
  arg?: ReadonlyMap<string, string>;
  argDtype?: ReadonlyMap<string, Dtype>;
}

function createCollector<Value>(example: string, parse: (text: string) => Value) {
  return (pair: string, earlier?: ReadonlyMap<string, Value>): ReadonlyMap<string, Value> => {
    const [, name, text] = /^\s*([^=\s]+)\s*=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new InvalidArgumentError(`Write a name, “=” and its value, such as ${example}.`);
    if (earlier?.has(name)) throw new InvalidArgumentError(`${excerpt(name)} is given twice.`);
    return new Map(earlier).set(name, parse(text));
  };
}

export function addArgOptions(command: Command, about = 'an attribute, such as other=0.1'): Command {
  return command
    .option('--arg <name=value>', `${about}; can be repeated`, createCollector('other=0.1', String))
    .option(
      '--arg-dtype <name=dtype>',
      'the dtype of one tensor, such as other=float16 (default: --dtype)',
      createCollector('other=float16', (text) => parseDtype(text.trim())),
    );
}

/** Keys the values of a flag by the names of the operator's header, which PyTorch's names also stand for. */
function keyByParameter<Value>(
  operator: OperatorId,
  flag: string,
  given: ReadonlyMap<string, Value> = new Map(),
): Map<string, Value> {
  const rules = OPERATORS[operator];
  const parameters: Parameter[] = [...listInputs(rules), ...listAttributes(rules)];
  const values = new Map<string, Value>();
  for (const [typed, value] of given) {
    const parameter = parameters.find(({ name, torchName }) => typed === name || typed === torchName);
    if (!parameter) {
      const names = parameters.map(({ name }) => name).join(', ');
      const advice = typed === 'dtype' ? ' The output dtype comes from --out-dtype.' : '';
      throw new UsageError(
        `${flag}: ${rules.names.symbol} has no argument “${excerpt(typed)}”. It takes ${names}.${advice}`,
      );
    }
    if (values.has(parameter.name)) throw new UsageError(`${flag}: ${parameter.name} is given twice.`);
    values.set(parameter.name, value);
  }
  return values;
}

function parseAttributeText(parameter: AttributeParameter, text: string): Attribute {
  if (parameter.kind === 'bool') return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text;
  const { choices = {} } = parameter;
  return Object.hasOwn(choices, text) ? choices[text] : text;
}

/** Returns the text of each tensor that --arg gives, in the order of the operator's inputs. */
export function listTensorArgs(operator: OperatorId, { arg }: ArgOptions): (string | undefined)[] {
  const texts = keyByParameter(operator, '--arg', arg);
  return listInputs(OPERATORS[operator]).map(({ name }) => texts.get(name));
}

/** Returns the attributes that --arg gives. The others are left out, and so take their defaults. */
export function readGivenAttributes(operator: OperatorId, { arg }: ArgOptions): Attributes {
  const texts = keyByParameter(operator, '--arg', arg);
  const attributes: Record<string, Attribute> = {};
  for (const parameter of listAttributes(OPERATORS[operator])) {
    const text = texts.get(parameter.name);
    if (text === undefined) continue;
    attributes[parameter.name] = parseAttributeText(parameter, text.trim());
    checkAttribute(parameter, attributes);
  }
  return attributes;
}

/** Reads --arg for a command that makes its own tensors. */
export function readAttributes(operator: OperatorId, options: ArgOptions): Attributes {
  const tensor = listTensorArgs(operator, options).findIndex((text) => text !== undefined);
  if (tensor >= 0) {
    const { name } = listInputs(OPERATORS[operator])[tensor];
    throw new UsageError(`--arg: ${name} is a tensor, and this command makes its own tensors.`);
  }
  return readGivenAttributes(operator, options);
}

/** Returns the dtype that --arg-dtype gives to each of the operator's inputs, in their order. */
export function listArgDtypes(operator: OperatorId, { argDtype }: ArgOptions): (Dtype | undefined)[] {
  const dtypes = keyByParameter(operator, '--arg-dtype', argDtype);
  const attribute = listAttributes(OPERATORS[operator]).find(({ name }) => dtypes.has(name));
  if (attribute) {
    throw new UsageError(
      `--arg-dtype: ${attribute.name} is no tensor. A scalar is a float64 if it has a point or an exponent, and else an int64.`,
    );
  }
  return listInputs(OPERATORS[operator]).map(({ name }) => dtypes.get(name));
}
