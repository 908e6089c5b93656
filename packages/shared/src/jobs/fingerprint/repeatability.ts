import type { Call } from '../../catalog/call.ts';
import { createCall } from '../../catalog/create-call.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import { type Shape, sizeOf } from '../../tensor/shape.ts';
import type { Tensor } from '../../tensor/tensor.ts';
import { createTensor, Inconclusive, inconclusive, type Lab } from './lab.ts';
import type { Observed } from './schema.ts';

const RUNS = 20;
const LONG = 16384;

/** These calls have few results and long sums, which is where a kernel shares a sum among its cores. */
function createLongCall(lab: Lab, operator: 'sum' | 'cumsum' | 'matmul'): Call {
  const draw = (dtype: Dtype, shape: Shape): Tensor =>
    createTensor(dtype, shape, lab.drawTerms(sizeOf(shape), dtype));
  if (operator !== 'matmul')
    return createCall(
      operator,
      { self: draw('float32', [2, LONG]) },
      { attributes: operator === 'sum' ? { dims: '-1' } : {} },
    );
  const inputs = { self: draw('float16', [4, LONG]), mat2: draw('float16', [LONG, 4]) };
  return createCall(operator, inputs, { outDtype: 'float32' });
}

export const areSame = (a: Float64Array | number[], b: Float64Array | number[]): boolean =>
  a.every((value, i) => Object.is(value, b[i]));

/**
 * `find` returns nothing if its sums differ from run to run. The device then has no one order, and the answer
 * says what the order is with determinism on.
 */
export async function findSteadyOrder(
  find: (deterministic: boolean) => Promise<Observed | undefined>,
): Promise<Observed> {
  const usual = await find(false);
  if (usual) return usual;
  const steady = await find(true).catch((error) => {
    throw error instanceof Inconclusive ? inconclusive('inconclusive.varies') : error;
  });
  if (!steady) throw inconclusive('inconclusive.unrepeatable');
  if (steady.value === null) throw inconclusive('inconclusive.varies');
  const order = String(steady.value);
  return {
    ...steady,
    value: null,
    whenDeterministic: order,
    answer: phrase('inconclusive.variesByDefault', { order: `tree.${order}` }),
  };
}

export async function findRepeatability(
  lab: Lab,
  operator: 'sum' | 'cumsum' | 'matmul',
  deterministic: boolean,
): Promise<Observed> {
  const call = { ...createLongCall(lab, operator), deterministic };
  const distinct: Float64Array[] = [];
  for (let run = 0; run < RUNS; run++) {
    const [output] = await lab.run(call);
    if (!distinct.some((other) => areSame(output, other))) distinct.push(output);
  }
  const isRepeatable = distinct.length === 1;
  return {
    value: isRepeatable,
    answer: phrase(isRepeatable ? 'trait.repeats' : 'trait.varies', { runs: RUNS, results: distinct.length }),
  };
}

const ROW_LENGTH = 1000;
const ROW_COUNTS = [1, 2, 7, 48, 100];
const TRIES = 3;

/** Sums copies of one row, in calls with more and more rows. */
export async function findRowIndependence(lab: Lab): Promise<Observed> {
  let dependsOnCount = false;
  for (let i = 0; i < TRIES; i++) {
    const row = lab.drawTerms(ROW_LENGTH, 'float32');
    const firstSums = new Set<number>();
    for (const rows of ROW_COUNTS) {
      const values = new Float64Array(rows * ROW_LENGTH);
      for (let at = 0; at < values.length; at += ROW_LENGTH) values.set(row, at);
      const self = createTensor('float32', [rows, ROW_LENGTH], values);
      const call = createCall('sum', { self }, { attributes: { dims: '-1' } });
      const [sums] = await lab.run(call);
      const [again] = await lab.run(call);
      if (!areSame(sums, again)) throw inconclusive('inconclusive.varies');
      if (sums.some((sum) => sum !== sums[0])) return { value: false, answer: phrase('trait.byPosition') };
      firstSums.add(sums[0]);
    }
    dependsOnCount ||= firstSums.size > 1;
  }
  return { value: !dependsOnCount, answer: phrase(dependsOnCount ? 'trait.byRowCount' : 'trait.anyRow') };
}
