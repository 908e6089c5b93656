import { checkInplaceDtype, firstInput } from '@aclnn-playground/shared/catalog/call';
import { parseDeviceId } from '@aclnn-playground/shared/catalog/device-id';
import { listAttributes, listInputs } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS, type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import {
  type AnyCall,
  createFormulaCall,
  type Formula,
  type FormulaStep,
} from '@aclnn-playground/shared/formula/formula';
import { inferResults } from '@aclnn-playground/shared/formula/infer';
import { excerpt } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { listArgDtypes, listTensorArgs, readGivenAttributes } from './arg-options.ts';
import { type NamedOperator, UsageError } from './options.ts';
import { hasFirstTensor, type InputOptions, type ReadInput, type Remarks, readInputs } from './read-input.ts';

/** `given` is the call with its inputs as they were given, before they were rounded to their dtypes. */
export interface PreparedCall extends Remarks {
  call: AnyCall;
  given: AnyCall;
}

function finishCall(
  call: AnyCall,
  inputs: readonly (ReadInput | null)[],
  notes: string[] = [],
): PreparedCall {
  // An output that exceeds the limits is a usage error, so it is refused before a device is opened.
  inferResults(call);
  return {
    call,
    given: { ...call, inputs: inputs.map((input) => input?.given ?? null) },
    warnings: inputs.flatMap((input) => input?.warnings ?? []),
    notes: [...inputs.flatMap((input) => input?.notes ?? []), ...notes],
  };
}

function readRequiredAttributes(operator: OperatorId, options: InputOptions) {
  const attributes = readGivenAttributes(operator, options);
  const missing = listAttributes(OPERATORS[operator]).find(
    (parameter) => 'isExample' in parameter && !(parameter.name in attributes),
  );
  if (missing)
    throw new UsageError(
      `Give the scalar ${missing.name}, such as --arg ${missing.name}=${missing.default}.`,
    );
  return attributes;
}

export async function prepareCall(
  named: NamedOperator,
  options: InputOptions & { device?: string },
): Promise<PreparedCall> {
  const { operator } = named;
  const rules = OPERATORS[operator];
  const inplace = named.inplace || options.inplace === true;
  symbolOf(operator, inplace);
  const attributes = readRequiredAttributes(operator, options);
  const args = listTensorArgs(operator, options);
  const dtypes = listArgDtypes(operator, options);
  const requests = listInputs(rules).map(({ name, optional }, index) => {
    if (!optional || args[index] !== undefined) return { name, arg: args[index], dtype: dtypes[index] };
    if (dtypes[index]) throw new UsageError(`--arg-dtype: ${name} has no values. Give them with --arg.`);
    return null;
  });
  const present = requests.filter((request) => request !== null);
  const read = await readInputs(present, 0, options);
  const inputs = requests.map((request) => request && read[present.indexOf(request)]);
  const { outDtype = null, deterministic } = options;
  const call = {
    operator,
    inputs: inputs.map((input) => input?.tensor ?? null),
    attributes,
    outDtype,
    inplace,
    deterministic,
  };
  checkInplaceDtype(firstInput(call).dtype, call);
  // An NPU's product is known only once it is open.
  const device = parseDeviceId(options.device ?? '');
  return finishCall(
    call,
    inputs,
    rules.listErrata(call, device?.kind === 'simulator' ? device.product : 'unknown').map(({ text }) => text),
  );
}

function checkFormulaFlags({ inputs }: Formula, options: InputOptions): void {
  const { arg, argDtype, inplace } = options;
  if (inplace) throw new UsageError('--inplace: a formula has no Inplace form.');
  for (const [flag, given] of [
    ['--arg', arg],
    ['--arg-dtype', argDtype],
  ] as const) {
    const unknown = [...(given?.keys() ?? [])].find((name) => !inputs.includes(name));
    if (unknown !== undefined)
      throw new UsageError(
        `${flag}: the formula has no tensor “${excerpt(unknown)}”. It has ${inputs.join(', ')}.`,
      );
  }
  if (hasFirstTensor(options) && inputs.length > 1 && !inputs.includes('x'))
    throw new UsageError(
      `--values and --input give x, and the formula has no x. Give ${inputs.join(', ')} with --arg.`,
    );
}

/** A formula has no output to choose, so --out-dtype is a cast of its result. */
function endWithCast(formula: Formula, dtype: Dtype): Formula {
  const last = formula.steps.length - 1;
  const { text, span } = formula.steps[last];
  const cast: FormulaStep = {
    operator: 'cast',
    operands: [{ step: last }],
    attributes: {},
    outDtype: dtype,
    text: `(${text}).to(${dtype})`,
    label: `….to(${dtype})`,
    span,
  };
  return { ...formula, steps: [...formula.steps, cast] };
}

export async function prepareFormula(formula: Formula, options: InputOptions): Promise<PreparedCall> {
  checkFormulaFlags(formula, options);
  const { arg, argDtype, outDtype } = options;
  const requests = formula.inputs.map((name) => ({ name, arg: arg?.get(name), dtype: argDtype?.get(name) }));
  const inputs = await readInputs(requests, Math.max(0, formula.inputs.indexOf('x')), options);
  const call = {
    ...createFormulaCall(
      formula,
      inputs.map(({ tensor }) => tensor),
    ),
    deterministic: options.deterministic,
  };
  const needsCast = outDtype && outDtype !== inferResults(call)[0].dtype;
  return finishCall(needsCast ? { ...call, formula: endWithCast(formula, outDtype) } : call, inputs);
}
