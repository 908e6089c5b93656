import type { Analysis } from '../analysis/analyse.ts';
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
export function reportHead({ operator, inplace }: Pick<Analysis, 'operator' | 'inplace'>, origin: Origin) {
  return {
    status: origin.kind === 'imported' ? null : 0,
    operator,
    symbol: symbolOf(operator, inplace),
    inplace,
    device: deviceReport(origin),
    origin: { ...origin, description: printOrigin(origin) },
  };
}

function* tensorJson(tensor: Dense): Generator<string> {
  yield `{"dtype":"${tensor.dtype}","shape":${JSON.stringify(tensor.shape)},"bits":[`;
  const count = countOf(tensor);
  for (let first = 0; first < count; first += BLOCK) {
    yield `${first ? ',' : ''}"${hexAt(tensor, first, Math.min(BLOCK, count - first)).join('","')}"`;
  }
  yield ']}';
}

/** A run as one JSON object. It comes in pieces, as the largest outgrow one string. */
export function* writeJson(analysis: Analysis, timings: Timings, more: object = {}): Generator<string> {
  const head = { ...reportHead(analysis, analysis.origin), summary: analysis.summary, timings, ...more };
  yield JSON.stringify(head).slice(0, -1);
  for (const key of ['input', 'output', 'reference'] as const) {
    yield `,"${key}":`;
    yield* tensorJson(analysis[key]);
  }
  yield '}\n';
}
