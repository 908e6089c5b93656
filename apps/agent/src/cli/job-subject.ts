import { checkInplaceDtype } from '@aclnn-playground/shared/catalog/call';
import { outDtypeOf } from '@aclnn-playground/shared/catalog/check';
import { operatorNamed } from '@aclnn-playground/shared/catalog/operators';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { signFormula } from '@aclnn-playground/shared/jobs/job-call';
import { type AnySignature, nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import { excerpt } from '@aclnn-playground/shared/messages/phrase';
import { Argument, type Command } from 'commander';
import { type ArgOptions, addArgOptions, listArgDtypes, readAttributes } from './arg-options.ts';
import { addCallCommand, type CallOptions } from './call-options.ts';
import { withPlaceOfMistake } from './formula.ts';
import { createOperatorArgument, type NamedOperator, UsageError } from './options.ts';

/** A sweep or a bench is about an operator or a formula. */
export type JobSubject = NamedOperator | { operator: typeof FORMULA; formula: string };

export type SubjectOptions = CallOptions & ArgOptions;

const FORMULA_SIGN = /[-+*/@()=]/;
/** `gelu-v2` is a misspelt name, and `x-y` is a formula. */
const HYPHENATED_NAME = /^[a-z]\w+(-[a-z]\w*)+$/i;

function createSubjectArgument(): Argument {
  const ofOperator = createOperatorArgument();
  const description = `${ofOperator.description}, or a formula in quotes`;
  return new Argument('<operator>', description).argParser((text) => {
    const isFormula = !operatorNamed(text) && FORMULA_SIGN.test(text) && !HYPHENATED_NAME.test(text);
    return isFormula ? { operator: FORMULA, formula: text } : ofOperator.parseArg?.(text, undefined);
  });
}

export const addJobCommand = (program: Command, name: string): Command =>
  addArgOptions(addCallCommand(program, name, undefined, createSubjectArgument()));

function readFormula(formula: string, options: SubjectOptions): AnySignature {
  const { dtype = 'float32', argDtype = new Map(), arg, inplace, outDtype } = options;
  if (inplace) throw new UsageError('--inplace: a formula has no Inplace form.');
  if (outDtype)
    throw new UsageError(
      '--out-dtype: a formula’s last step decides that. End it with a cast, such as .float().',
    );
  if (arg)
    throw new UsageError('--arg: this command makes its own tensors. Write a number into the formula.');
  const { inputs } = parseFormula(formula);
  const unknown = [...argDtype.keys()].find((name) => !inputs.includes(name));
  if (unknown !== undefined)
    throw new UsageError(
      `--arg-dtype: the formula has no input “${excerpt(unknown)}”. It has ${inputs.join(', ')}.`,
    );
  return signFormula({
    formula,
    dtype,
    dtypes: Object.fromEntries(argDtype),
    deterministic: options.deterministic,
  });
}

export async function readSignature(subject: JobSubject, options: SubjectOptions): Promise<AnySignature> {
  if (subject.operator === FORMULA)
    return withPlaceOfMistake(subject.formula, async () => readFormula(subject.formula, options));
  const { operator } = subject;
  const inputDtypes = listArgDtypes(operator, options).map((own) => own ?? options.dtype ?? 'float32');
  const attributes = readAttributes(operator, options);
  const choice = {
    operator,
    dtype: inputDtypes[0],
    outDtype: options.outDtype ?? null,
    inplace: subject.inplace || options.inplace === true,
    ...(new Set(inputDtypes).size > 1 && { inputDtypes }),
    ...(Object.keys(attributes).length > 0 && { attributes }),
    ...(options.deterministic && { deterministic: true }),
  };
  checkInplaceDtype(choice.dtype, choice);
  return { ...choice, outDtype: outDtypeOf(choice) };
}

/** Names a call with its arguments and dtypes, as in `aclnnMuls (other=3), float16 to float16`. */
export const describeSignature = (signature: AnySignature): string =>
  `${nameWithArguments(signature)}, ${signature.dtype} to ${signature.outDtype}`;
