import type { SumFigures } from '@aclnn-playground/shared/analysis/accumulating/bound-meter';
import type { Accuracy } from '@aclnn-playground/shared/analysis/accuracy';
import { assess } from '@aclnn-playground/shared/analysis/assess';
import type { AssessedOutput, Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { compareOutsideView } from '@aclnn-playground/shared/analysis/compare';
import { kernelNoteOf } from '@aclnn-playground/shared/analysis/explain';
import type { FormulaFindings } from '@aclnn-playground/shared/analysis/formula/findings';
import { type Headline, writeHeadline } from '@aclnn-playground/shared/analysis/headline';
import { observe } from '@aclnn-playground/shared/analysis/observation';
import { judge, listUsualRequirements } from '@aclnn-playground/shared/analysis/requirements';
import { ERROR_SCALES, type ErrorScale, worstElementOn } from '@aclnn-playground/shared/analysis/scales';
import type { Summary } from '@aclnn-playground/shared/analysis/summary';
import type { Verdict } from '@aclnn-playground/shared/analysis/verdicts';
import { firstInput, presentInputs } from '@aclnn-playground/shared/catalog/call';
import { isAccumulating } from '@aclnn-playground/shared/catalog/operators';
import { checkOutputShape } from '@aclnn-playground/shared/experiment/imported-output';
import type { Answer } from '@aclnn-playground/shared/experiment/saved';
import {
  type AnyCall,
  type AnyChoice,
  createFormulaCall,
  FORMULA,
  type FormulaStep,
} from '@aclnn-playground/shared/formula/formula';
import { inferResults, inferSteps } from '@aclnn-playground/shared/formula/infer';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { printCall } from '@aclnn-playground/shared/formula/print-call';
import { listAlignedInputs } from '@aclnn-playground/shared/formula/reach';
import { listRewrites, type Rewrite } from '@aclnn-playground/shared/formula/rewrites';
import type { TimedResult } from '@aclnn-playground/shared/formula/run';
import { phrase } from '@aclnn-playground/shared/messages/any-phrase';
import { InputError, type Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import type { PaceOptions } from '@aclnn-playground/shared/pace';
import { type Shape, sameShape } from '@aclnn-playground/shared/tensor/shape';
import type { InputTensor } from './input-tensor.ts';

/** A recipe is a call whose inputs are named by their keys in the worker. */
export interface CallRecipe {
  choice: AnyChoice;
  /** The list has all the Experiment's inputs, each with its dtype on this target. */
  inputs: { name: string; key: string; dtype: Dtype }[];
  /** An operator takes the inputs of these names. A formula's text names its own. */
  operands: (string | null)[];
}

export interface PreparedCall {
  call: AnyCall;
  /** The user gave these inputs. They are in the order of the call's. */
  given: (InputTensor | null)[];
  /** The names are in the order of the call's inputs, which a target's own formula decides. An omitted input's is empty. */
  inputNames: string[];
}

/** This is what one call of a formula took. */
export interface StepTiming
  extends Omit<TimedResult, 'outputs' | 'origin'>,
    Pick<FormulaStep, 'label' | 'operator'> {}

/** A report is all of a result but its elements. */
export interface Report extends Omit<TimedResult, 'outputs'>, Pick<PreparedCall, 'inputNames'> {
  summary: Summary;
  accuracy: Accuracy;
  headline: Headline;
  verdicts: Verdict[];
  outDtype: Dtype;
  /** The output has this shape, to which the inputs broadcast. */
  shape: Shape;
  /** Each element of the result has an element of its own in these inputs. A sum's terms have none. */
  alignedNames: string[];
  /** Only a result that rests on sums has these figures. */
  sums?: SumFigures;
  kernelNote?: Phrase;
  /** Each scale has its own worst element, unless no element has an error on it. */
  worst: Partial<Record<ErrorScale, number>>;
  /** An in-place run on a view says here what became of the rest of the storage. */
  storage?: { outside: number; changed: number };
  /** A formula that ran on a device has the next two. */
  formula?: FormulaFindings;
  stepTimings?: StepTiming[];
  /** These are other ways to write the formula. An element-wise operator has none. */
  rewrites: Rewrite[];
}

export interface Result extends PreparedCall {
  answer: Answer;
  analysis: Assessment;
  /** The page shows the call's first output. */
  shown: AssessedOutput;
  report: Report;
}

function findInput({ inputs }: CallRecipe, name: string): CallRecipe['inputs'][number] {
  const input = inputs.find((one) => one.name === name);
  if (!input) throw new InputError('stored.missingInput', { name });
  return input;
}

/** Gives the call without its elements, so nothing is allocated. */
export function describeCall(recipe: CallRecipe, inputAt: (key: string) => InputTensor) {
  const { choice } = recipe;
  const setting = choice.deterministic && { deterministic: true };
  const describe = (name: string) => {
    const { key, dtype } = findInput(recipe, name);
    const given = inputAt(key);
    return { name, given, dtype, shape: given.info.view.shape };
  };
  if (choice.operator === FORMULA) {
    const formula = parseFormula(choice.formula);
    return { ...createFormulaCall(formula, formula.inputs.map(describe)), ...setting };
  }
  const { operator, attributes = {}, outDtype, inplace } = choice;
  const inputs = recipe.operands.map((name) => (name === null ? null : describe(name)));
  return { operator, inputs, attributes, outDtype, inplace, ...setting };
}

export async function prepareCall(
  recipe: CallRecipe,
  inputAt: (key: string) => InputTensor,
): Promise<PreparedCall> {
  const described = describeCall(recipe, inputAt);
  // This refuses shapes that do not broadcast, and a call past the limits.
  inferResults(described);
  const built = await Promise.all(described.inputs.map((input) => input?.given.build(input.dtype)));
  return {
    call: { ...described, inputs: built.map((input) => input?.tensor ?? null) },
    given: described.inputs.map((input) => input?.given ?? null),
    inputNames: described.inputs.map((input) => input?.name ?? ''),
  };
}

/** A saved file can hold steps that are not those of its formula. */
function checkSteps(call: AnyCall, { steps }: Answer): void {
  if (!steps) return;
  const expected = call.operator === FORMULA ? inferSteps(call) : [];
  const fits = ({ outputs: [{ dtype, shape }] }: TimedResult, index: number): boolean =>
    dtype === expected[index].dtype && sameShape(shape, expected[index].shape);
  if (steps.length !== expected.length || !steps.every(fits)) throw new InputError('stored.fileDamaged');
}

function listStepTimings(call: AnyCall, { steps }: Answer): StepTiming[] | undefined {
  if (call.operator !== FORMULA) return undefined;
  return steps?.map(({ timings, workspaceBytes, firstCall, launchBound }, index) => {
    const { label, operator } = call.formula.steps[index];
    return { label, operator, timings, workspaceBytes, firstCall, launchBound };
  });
}

function findRewrites({ call, inputNames }: PreparedCall, { cause }: Headline): Rewrite[] {
  if (call.operator !== FORMULA && !isAccumulating(call.operator)) return [];
  const inputs = presentInputs(call);
  const formula = call.operator === FORMULA ? call.formula : parseFormula(printCall(call, inputNames));
  const dtypes = formula.inputs.map((name) => (call.inputs[inputNames.indexOf(name)] ?? inputs[0]).dtype);
  const rewrites = listRewrites(formula, dtypes, Math.max(...inputs.map(({ shape }) => shape.length)));
  // Most kernels add in float32 already, so casts around one call help only where its kernel is the cause.
  return rewrites.filter(({ id }) => id !== 'float32' || call.operator === FORMULA || cause === 'kernel');
}

export async function analyseAnswer(
  prepared: PreparedCall,
  answer: Answer,
  options: PaceOptions,
): Promise<Result> {
  const { call, given, inputNames } = prepared;
  const { outputs, steps: _, ...details } = answer;
  const expected = inferResults(call);
  checkSteps(call, answer);
  // A saved file can hold anything, so outputs that the call does not have are left out.
  const observed = observe(call, { ...answer, outputs: outputs.slice(0, expected.length) });
  const shaped = observed.outputs.map((output, index) => {
    checkOutputShape(output.shape, expected[index].shape);
    return { ...output, shape: expected[index].shape };
  });

  const asGiven = await Promise.all(
    given.map((input, index) => input?.buildGiven(call.inputs[index]?.dtype ?? 'float64') ?? null),
  );
  const analysis = await assess({ ...observed, outputs: shaped }, { ...call, inputs: asGiven }, options);
  const [shown] = analysis.outputs;
  const storage =
    call.inplace && given[0]?.spec.view ? compareOutsideView(firstInput(call), outputs[0]) : undefined;
  const headline = writeHeadline(analysis);
  const kernelNote = kernelNoteOf(analysis);
  const report = {
    ...details,
    summary: shown.summary,
    accuracy: shown.accuracy,
    headline,
    verdicts: listUsualRequirements(shown).map((requirement) => judge(shown, requirement)),
    outDtype: shown.output.dtype,
    shape: shown.output.shape,
    inputNames,
    formula: analysis.formula?.findings,
    stepTimings: listStepTimings(call, answer),
    alignedNames: [...listAlignedInputs(call)].map((index) => inputNames[index]),
    sums: shown.sumFigures,
    rewrites: findRewrites(prepared, headline),
    kernelNote: kernelNote && phrase(kernelNote),
    worst: Object.fromEntries(ERROR_SCALES.map((scale) => [scale, worstElementOn(scale, shown)])),
    storage: storage?.outside ? storage : undefined,
  };
  return { ...prepared, answer, analysis, shown, report };
}
