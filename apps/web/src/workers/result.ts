import type { Accuracy } from '@aclnn-playground/shared/analysis/accuracy';
import { assess } from '@aclnn-playground/shared/analysis/assess';
import type { AssessedOutput, Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { compareOutsideView } from '@aclnn-playground/shared/analysis/compare';
import { kernelNoteOf } from '@aclnn-playground/shared/analysis/explain';
import { type Headline, writeHeadline } from '@aclnn-playground/shared/analysis/headline';
import { observe } from '@aclnn-playground/shared/analysis/observation';
import { judge, USUAL_REQUIREMENTS } from '@aclnn-playground/shared/analysis/requirements';
import { ERROR_SCALES, type ErrorScale, worstElementOn } from '@aclnn-playground/shared/analysis/scales';
import type { Summary } from '@aclnn-playground/shared/analysis/summary';
import type { Verdict } from '@aclnn-playground/shared/analysis/verdicts';
import { type Call, firstInput, inferOutputs } from '@aclnn-playground/shared/catalog/call';
import type { CallChoice } from '@aclnn-playground/shared/catalog/check';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { checkOutputShape } from '@aclnn-playground/shared/experiment/imported-output';
import type { MessageKey } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import type { PaceOptions } from '@aclnn-playground/shared/pace';
import type { RunResult } from '@aclnn-playground/shared/protocol/client';
import type { InputTensor } from './input-tensor.ts';

/** A recipe is a call whose inputs are named by their keys in the worker. */
export interface CallRecipe extends CallChoice, Pick<Call, 'attributes'> {
  inputKeys: (string | null)[];
}

export interface PreparedCall {
  call: Call;
  /** The user gave these inputs. They are in the order of the call's. */
  given: (InputTensor | null)[];
}

/** A report is all of a result but its elements. */
export interface Report extends Omit<RunResult, 'outputs'> {
  summary: Summary;
  accuracy: Accuracy;
  headline: Headline;
  verdicts: Verdict[];
  outDtype: Dtype;
  kernelNote?: MessageKey;
  /** Each scale has its own worst element, unless no element has an error on it. */
  worst: Partial<Record<ErrorScale, number>>;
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
  return { call: { operator, inputs, attributes, outDtype, inplace }, given };
}

export async function analyseAnswer(
  prepared: PreparedCall,
  answer: RunResult,
  options: PaceOptions,
): Promise<Result> {
  const { call, given } = prepared;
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
    accuracy: shown.accuracy,
    headline: writeHeadline(analysis),
    verdicts: USUAL_REQUIREMENTS.map((requirement) => judge(shown, requirement)),
    outDtype: shown.output.dtype,
    kernelNote: kernelNoteOf(analysis),
    worst: Object.fromEntries(ERROR_SCALES.map((scale) => [scale, worstElementOn(scale, shown)])),
    storage: storage?.outside ? storage : undefined,
  };
  return { ...prepared, answer, analysis, shown, report };
}
