import type { Analysis, OutputAnalysis } from '../analysis/observation.ts';
import { type Call, firstInput } from '../catalog/call.ts';
import { symbolOf } from '../catalog/operators.ts';
import { type Origin, printOrigin } from '../catalog/origin.ts';
import type { Timings } from '../device.ts';
import { hexAt } from '../numbers/bits.ts';
import { countOf } from '../numbers/codec.ts';
import type { Dense } from '../tensor/tensor.ts';

const BLOCK = 2 ** 14;

/** The `device` key of every JSON report. */
export function deviceReport({ kind, device, product }: Pick<Origin, 'kind' | 'device' | 'product'>) {
  return { id: device, product, simulated: kind === 'simulated', kind };
}

/** The keys that a run's, a sweep's and a bench's reports begin with. */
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
 * This writes a run as one JSON object. It comes in pieces, as the largest outgrow one string. `input`,
 * `output`, `reference` and `summary` are those of the first input and output. Lists of all are added where
 * there are several.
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
