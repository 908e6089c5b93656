import type { Analysis, OutputAnalysis } from '../analysis/observation.ts';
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

function* writeTensorJson(tensor: Dense): Generator<string> {
  yield `{"dtype":"${tensor.dtype}","shape":${JSON.stringify(tensor.shape)},"bits":[`;
  const count = countOf(tensor);
  for (let first = 0; first < count; first += BLOCK) {
    yield `${first ? ',' : ''}"${hexAt(tensor, first, Math.min(BLOCK, count - first)).join('","')}"`;
  }
  yield ']}';
}

function* writeInputsJson({ inputs }: Call<Dense>): Generator<string> {
  for (const [index, input] of inputs.entries()) {
    if (index > 0) yield ',';
    yield* input ? writeTensorJson(input) : ['null'];
  }
}

function* writeOutputJson({ summary, output, reference }: OutputAnalysis): Generator<string> {
  yield `"summary":${JSON.stringify(summary)},"output":`;
  yield* writeTensorJson(output);
  yield ',"reference":';
  yield* writeTensorJson(reference);
}

/**
 * Writes a run as one JSON object. It yields pieces, because the largest reports do not fit in one string.
 * `input`, `output`, `reference` and `summary` describe the first input and output. `inputs` and `outputs`
 * are added if there are several.
 */
export function* writeJson(
  { call, origin, outputs }: Analysis,
  timings: Timings,
  more: object = {},
): Generator<string> {
  const attributes = Object.keys(call.attributes).length > 0 ? call.attributes : undefined;
  yield JSON.stringify({ ...reportHead(call, origin), attributes, timings, ...more }).slice(0, -1);
  yield ',"input":';
  yield* writeTensorJson(firstInput(call));
  yield ',';
  yield* writeOutputJson(outputs[0]);
  if (call.inputs.length > 1) {
    yield ',"inputs":[';
    yield* writeInputsJson(call);
    yield ']';
  }
  if (outputs.length > 1) {
    for (const [index, output] of outputs.entries()) {
      yield index === 0 ? ',"outputs":[{' : '},{';
      yield* writeOutputJson(output);
    }
    yield '}]';
  }
  yield '}\n';
}
