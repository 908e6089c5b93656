import type { Call } from '../packages/shared/src/catalog/call.ts';
import { assessResult, createRandomCall, simulateOnA2 } from './random-call.ts';
import { measureCpuMs, median, medianRatio, report, round } from './report.ts';

const ROUNDS = 5;
const ROWS = 200;
const LENGTH = 1000;

type Operator = 'sum' | 'softmax' | 'rms_norm' | 'layer_norm';

function createCall(operator: Operator, rows: number, length: number): Call {
  const shape = [rows, length];
  const shapes = {
    sum: [shape],
    softmax: [shape],
    rms_norm: [shape, [length]],
    layer_norm: [shape, [length], [length]],
  };
  const call = createRandomCall(operator, 'float32', shapes[operator]);
  return operator === 'sum' ? { ...call, attributes: { dims: '-1' } } : call;
}

const measureRun = (call: Call): Promise<number> =>
  measureCpuMs(async () => assessResult(call, await simulateOnA2(call)));

for (const operator of ['sum', 'softmax', 'rms_norm', 'layer_norm'] as const) {
  const small = createCall(operator, ROWS, LENGTH);
  const larger = {
    rows: createCall(operator, 10 * ROWS, LENGTH),
    'terms in each row': createCall(operator, ROWS, 10 * LENGTH),
  };
  for (const [what, large] of Object.entries(larger)) {
    // Code that is not yet compiled would slow the small run most, and flatter the ratio.
    await measureRun(large);
    const smallMs: number[] = [];
    const largeMs: number[] = [];
    for (let i = 0; i < ROUNDS; i++) {
      smallMs.push(await measureRun(small));
      largeMs.push(await measureRun(large));
    }
    report(
      `${operator}: time of simulation and analysis with ten times the ${what}`,
      medianRatio(largeMs, smallMs),
      { atMost: 12 },
      `${round(median(largeMs))} ms against ${round(median(smallMs))}.`,
    );
  }
}
