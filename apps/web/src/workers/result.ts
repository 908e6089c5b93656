import { assess } from '@aclnn-playground/shared/analysis/assess';
import type { AssessedOutput, Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { compareOutsideView } from '@aclnn-playground/shared/analysis/compare';
import { kernelNoteOf } from '@aclnn-playground/shared/analysis/explain';
import { FLAG } from '@aclnn-playground/shared/analysis/flags';
import { headlineOf } from '@aclnn-playground/shared/analysis/headline';
import { type OutputAnalysis, observe } from '@aclnn-playground/shared/analysis/observation';
import type { Summary } from '@aclnn-playground/shared/analysis/summary';
import type { Verdict } from '@aclnn-playground/shared/analysis/verdicts';
import { type Call, firstInput, inferOutputs } from '@aclnn-playground/shared/catalog/call';
import type { CallChoice } from '@aclnn-playground/shared/catalog/check';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { InputError, type MessageKey, type Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { PaceOptions } from '@aclnn-playground/shared/pace';
import type { RunResult } from '@aclnn-playground/shared/protocol/client';
import { printShape, type Shape, sameShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import type { InputTensor } from './input-tensor.ts';

/** A recipe is a call whose inputs are named by their keys in the worker. */
export interface CallRecipe extends CallChoice, Pick<Call, 'attributes'> {
  inputKeys: (string | null)[];
}

export interface PreparedCall {
  call: Call;
  /** The user gave these inputs. They are in the order of the call's. */
  given: (InputTensor | null)[];
  /** The warnings are about values that the dtype could not hold. */
  warnings: Phrase[];
}

/** A report is all of a result but its elements. */
export interface Report extends Omit<RunResult, 'outputs'> {
  summary: Summary;
  headline: Phrase;
  verdicts: Verdict[];
  warnings: Phrase[];
  kernelNote?: MessageKey;
  /** The user should look at this element first. */
  notable?: number;
  /** An in-place run on a view says here what became of the rest of the storage. */
  storage?: { outside: number; changed: number };
}

export interface Result extends PreparedCall {
  answer: RunResult;
  analysis: Assessment;
  /** The page shows the call's first output. */
  shown: AssessedOutput;
  report: Report;
}

export async function prepareCall(
  recipe: CallRecipe,
  inputAt: (key: string) => InputTensor,
): Promise<PreparedCall> {
  const { operator, inputKeys, attributes, dtype, outDtype, inplace } = recipe;
  const given = inputKeys.map((key) => (key === null ? null : inputAt(key)));
  const built = await Promise.all(given.map((input) => input?.build(dtype)));
  const inputs = built.map((input) => input?.tensor ?? null);
  const warnings = built.flatMap((input) => input?.warnings ?? []);
  return { call: { operator, inputs, attributes, outDtype, inplace }, given, warnings };
}

/** A flat output fits any shape of its length, since raw files and lists have no shape. */
export function checkOutputShape(shape: Shape, expected: Shape): void {
  if (sameShape(shape, expected) || (shape.length <= 1 && sizeOf(shape) === sizeOf(expected))) return;
  throw new InputError('stored.mismatch', { shape: printShape(shape), expected: printShape(expected) });
}

function notableOf({ summary, flags }: OutputAnalysis): number | undefined {
  if (summary.nonFiniteMismatch > 0) return flags.findIndex((flag) => (flag & FLAG.nonFiniteMismatch) !== 0);
  return summary.worstIndex ?? (summary.count > 0 ? 0 : undefined);
}

export async function analyseAnswer(
  prepared: PreparedCall,
  answer: RunResult,
  options: PaceOptions,
): Promise<Result> {
  const { call, given, warnings } = prepared;
  const { outputs, ...details } = answer;
  const expected = inferOutputs(OPERATORS[call.operator], call);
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
  const report = {
    ...details,
    summary: shown.summary,
    headline: headlineOf(analysis),
    verdicts: shown.published,
    warnings,
    kernelNote: kernelNoteOf(analysis),
    notable: notableOf(shown),
    storage: storage?.outside ? storage : undefined,
  };
  return { ...prepared, answer, analysis, shown, report };
}
