import type { Assessment } from '../analysis/assessment.ts';
import { type Headline, printDetails, printTitle, writeHeadline } from '../analysis/headline.ts';
import { judge, printRequirement, type Requirement, USUAL_REQUIREMENTS } from '../analysis/requirements.ts';
import type { Verdict } from '../analysis/verdicts.ts';
import { type Call, firstInput } from '../catalog/call.ts';
import { type Failure, printFailure } from '../catalog/failure.ts';
import { symbolOf } from '../catalog/operators.ts';
import { type Origin, printOrigin } from '../catalog/origin.ts';
import type { Timings } from '../device.ts';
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
  const { status, statusName, detail, hint, signal } = failure;
  return { status, statusName, message: printFailure(failure), detail, hint: hint?.text, signal };
}

/** Returns the fields with which the reports of a run, a sweep and a bench begin. */
export function reportHead({ operator, inplace }: Pick<Call, 'operator' | 'inplace'>, origin: Origin) {
  return {
    status: origin.kind === 'imported' ? null : 0,
    operator,
    symbol: symbolOf(operator, inplace),
    inplace,
    device: deviceReport(origin),
    origin: { ...origin, description: printOrigin(origin) },
  };
}

export interface JsonOptions {
  /** The verdicts are of these requirements. */
  requirements?: readonly Requirement[];
  /** A brief report has each tensor's dtype and shape, and not its bits. */
  brief?: boolean;
}

function* writeTensorJson(tensor: Dense, { brief }: JsonOptions): Generator<string> {
  yield `{"dtype":"${tensor.dtype}","shape":${JSON.stringify(tensor.shape)}`;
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

function* writeInputsJson({ inputs }: Call<Dense>, options: JsonOptions): Generator<string> {
  for (const [index, input] of inputs.entries()) {
    if (index > 0) yield ',';
    yield* input ? writeTensorJson(input, options) : ['null'];
  }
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

function answerReport(
  assessment: Assessment,
  index: number,
  { requirements = USUAL_REQUIREMENTS }: JsonOptions,
) {
  const output = assessment.outputs[index];
  return {
    headline: headlineReport(writeHeadline(assessment, index)),
    accuracy: output.accuracy,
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
  const attributes = Object.keys(call.attributes).length > 0 ? call.attributes : undefined;
  yield JSON.stringify({ ...reportHead(call, origin), attributes, timings, ...more }).slice(0, -1);
  yield ',';
  yield* writeOutputJson(assessment, 0, options);
  yield ',"input":';
  yield* writeTensorJson(firstInput(call), options);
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
