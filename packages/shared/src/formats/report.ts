import type { Assessment } from '../analysis/assessment.ts';
import { kernelNoteOf } from '../analysis/explain.ts';
import type { Split } from '../analysis/explanation.ts';
import { type Headline, printDetails, printTitle, writeHeadline } from '../analysis/headline.ts';
import {
  judge,
  listUsualRequirements,
  printRequirement,
  type Requirement,
} from '../analysis/requirements.ts';
import { countChecked } from '../analysis/summary.ts';
import type { Verdict } from '../analysis/verdicts.ts';
import { completeAttributes } from '../catalog/arguments.ts';
import { firstInput, type TensorType } from '../catalog/call.ts';
import { type Failure, printFailure } from '../catalog/failure.ts';
import { listInputs } from '../catalog/operator.ts';
import { OPERATORS, symbolOf } from '../catalog/operators.ts';
import { type Origin, printOrigin } from '../catalog/origin.ts';
import type { Timings } from '../device.ts';
import { type AnyCall, type AnyChoice, FORMULA } from '../formula/formula.ts';
import { listTypedSteps } from '../formula/step-call.ts';
import { phrase } from '../messages/any-phrase.ts';
import { hexAt } from '../numbers/bits.ts';
import { countOf } from '../numbers/codec.ts';
import type { Dense } from '../tensor/tensor.ts';

const BLOCK = 2 ** 14;

/** Returns the `device` field that every JSON report has. */
export function deviceReport({ kind, device, product }: Pick<Origin, 'kind' | 'device' | 'product'>) {
  return { id: device, product, simulated: kind === 'simulated', kind };
}

/** Returns the fields that a JSON report has after a failure. */
export function failureReport(failure: Failure) {
  const { status, statusName, detail, hint, signal, step } = failure;
  return { status, statusName, message: printFailure(failure), detail, hint: hint?.text, signal, step };
}

function callReport(call: AnyCall<Dense> | AnyChoice) {
  const { operator } = call;
  if (call.operator !== FORMULA)
    return { operator, symbol: symbolOf(call.operator, call.inplace), inplace: call.inplace };
  const formula = typeof call.formula === 'string' ? call.formula : call.formula.text;
  return { operator, formula, symbol: null, inplace: false };
}

/** Returns the fields with which the reports of a run, a sweep and a bench begin. */
export function reportHead(call: AnyCall<Dense> | AnyChoice, origin: Origin) {
  return {
    status: origin.kind === 'imported' ? null : 0,
    ...callReport(call),
    device: deviceReport(origin),
    origin: { ...origin, description: printOrigin(origin) },
  };
}

export interface JsonOptions {
  /** The verdicts are of these requirements. */
  requirements?: readonly Requirement[];
  /** A brief report has each tensor's dtype and shape, and not its bits. */
  brief?: boolean;
  /** A formula's run has the timings of each step. */
  stepTimings?: readonly Timings[];
}

function* writeTensorJson(tensor: Dense, { brief }: JsonOptions, name?: string): Generator<string> {
  yield `{${name ? `"name":${JSON.stringify(name)},` : ''}"dtype":"${tensor.dtype}","shape":${JSON.stringify(tensor.shape)}`;
  if (!brief) {
    yield ',"bits":[';
    const count = countOf(tensor);
    for (let first = 0; first < count; first += BLOCK) {
      yield `${first ? ',' : ''}"${hexAt(tensor, first, Math.min(BLOCK, count - first)).join('","')}"`;
    }
    yield ']';
  }
  yield '}';
}

function* writeInputsJson(call: AnyCall<Dense>, options: JsonOptions): Generator<string> {
  const names =
    call.operator === FORMULA
      ? call.formula.inputs
      : listInputs(OPERATORS[call.operator]).map(({ name }) => name);
  for (const [index, input] of call.inputs.entries()) {
    if (index > 0) yield ',';
    yield* input ? writeTensorJson(input, options, names[index]) : ['null'];
  }
}

/** A formula's `input` is x, wherever that stands in it. */
const mainInput = (call: AnyCall<Dense>): Dense =>
  (call.operator === FORMULA && call.inputs[call.formula.inputs.indexOf('x')]) || firstInput(call);

/** The report has every attribute of the call, also those that took their defaults. */
function attributesReport(call: AnyCall<TensorType>, { product }: Origin) {
  const all = call.operator === FORMULA ? {} : completeAttributes(OPERATORS[call.operator], call, product);
  return Object.keys(all).length > 0 ? all : undefined;
}

/** An output that was computed elsewhere has no values of the steps, so its steps are only named. */
function stepsReport({ call, origin, formula: run }: Assessment, { stepTimings }: JsonOptions) {
  if (call.operator !== FORMULA) return {};
  const typed = listTypedSteps(call);
  const steps = call.formula.steps.map(({ text, operator }, index) => {
    const named = {
      text,
      operator,
      symbol: symbolOf(operator, false),
      attributes: attributesReport(typed[index].call, origin),
    };
    if (!run) return named;
    const { dtype, shape, range, tone, harm, share, maxUlp, sums } = run.findings.steps[index];
    return {
      ...named,
      dtype,
      shape,
      range,
      tone,
      harm: harm.text,
      share,
      maxUlp,
      sums,
      timings: stepTimings?.[index],
    };
  });
  const blame = run?.findings.blame ?? null;
  return { steps, blame: blame === null ? null : steps[blame].text };
}

export function headlineReport(headline: Headline) {
  const { tone, cause } = headline;
  return { title: printTitle(headline), details: printDetails(headline), tone, cause };
}

export function verdictReport(requirement: Requirement, verdict: Verdict) {
  const { passes, unattainable = false, formula, measured, offender = null } = verdict;
  return {
    standard: printRequirement(requirement),
    pass: passes,
    unattainable,
    rule: formula.text,
    measured: measured?.text ?? null,
    offender,
  };
}

/** The shares are in ULPs of the output. */
function splitReport(split: Split | undefined) {
  if (!split) return undefined;
  const { input, casts = 0, kernel, result, total } = split;
  return { storing: input, casts, accumulating: kernel, lastRounding: result, total };
}

function answerReport(assessment: Assessment, index: number, options: JsonOptions) {
  const output = assessment.outputs[index];
  const { requirements = listUsualRequirements(output) } = options;
  const { summary, sumFigures, sumCauses } = output;
  return {
    headline: headlineReport(writeHeadline(assessment, index)),
    sampled: summary.unsampled ? { checked: countChecked(summary), total: summary.count } : undefined,
    accuracy: output.accuracy,
    sums: sumFigures && { ...sumFigures, worstSplit: splitReport(sumCauses?.worstSplit) },
    verdicts: requirements.map((requirement) => verdictReport(requirement, judge(output, requirement))),
  };
}

function* writeOutputJson(assessment: Assessment, index: number, options: JsonOptions): Generator<string> {
  const { summary, output, reference } = assessment.outputs[index];
  const answer = answerReport(assessment, index, options);
  yield `${JSON.stringify({ ...answer, summary }).slice(1, -1)},"output":`;
  yield* writeTensorJson(output, options);
  yield ',"reference":';
  yield* writeTensorJson(reference, options);
}

/**
 * Writes a run as one JSON object. It yields pieces, because the largest reports do not fit in one string.
 * The keys at the top describe the first input and output. `inputs` and `outputs` are added if there are several.
 */
export function* writeJson(
  assessment: Assessment,
  timings: Timings,
  more: object = {},
  options: JsonOptions = {},
): Generator<string> {
  const { call, origin, outputs } = assessment;
  const note = kernelNoteOf(assessment);
  const head = {
    ...reportHead(call, origin),
    attributes: attributesReport(call, origin),
    deterministic: call.deterministic,
    ...stepsReport(assessment, options),
  };
  yield JSON.stringify({ ...head, kernelNote: note && phrase(note).text, timings, ...more }).slice(0, -1);
  yield ',';
  yield* writeOutputJson(assessment, 0, options);
  yield ',"input":';
  yield* writeTensorJson(mainInput(call), options);
  if (call.inputs.length > 1) {
    yield ',"inputs":[';
    yield* writeInputsJson(call, options);
    yield ']';
  }
  if (outputs.length > 1) {
    for (const index of outputs.keys()) {
      yield index === 0 ? ',"outputs":[{' : '},{';
      yield* writeOutputJson(assessment, index, options);
    }
    yield '}]';
  }
  yield '}\n';
}
