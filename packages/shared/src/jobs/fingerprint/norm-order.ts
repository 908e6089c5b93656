import { createCall } from '../../catalog/create-call.ts';
import { phrase } from '../../messages/any-phrase.ts';
import { partsAt } from '../../numbers/codec.ts';
import { ORDER_NAMES, ORDERS } from '../../simulator/accumulating/orders.ts';
import { div, f32, mul, sqrt } from '../../simulator/float32.ts';
import { createTensor, type Lab } from './lab.ts';
import { areSame, findSteadyOrder } from './repeatability.ts';
import type { Observed } from './schema.ts';

const ROWS = 256;
const TERMS = 200;

/** A norm has no negative terms that could reveal its tree, so its rstd is matched against the known orders. */
async function matchOrders(lab: Lab, deterministic: boolean): Promise<Observed | undefined> {
  const x = createTensor('float32', [ROWS, TERMS], lab.drawTerms(ROWS * TERMS, 'float32'));
  const gamma = createTensor('float32', [TERMS], Array<number>(TERMS).fill(1));
  const call = { ...createCall('rms_norm', { x, gamma }, { attributes: { epsilon: '0' } }), deterministic };
  const [, rstd] = await lab.run(call);
  const [, again] = await lab.run(call);
  if (!areSame(rstd, again)) return undefined;
  const matches = ORDER_NAMES.map((name) => {
    const predict = (row: number): number => {
      const squares = new Float32Array(partsAt(x, row * TERMS, TERMS).map((value) => value * value));
      return div(1, sqrt(mul(ORDERS[name](squares), f32(1 / TERMS))));
    };
    return { name, count: rstd.filter((value, row) => value === predict(row)).length };
  });
  const [best] = matches.sort((a, b) => b.count - a.count);
  if (best.count === ROWS) return { value: best.name, answer: phrase(`tree.${best.name}`) };
  return { value: null, answer: phrase('inconclusive.noOrder', { matched: best.count, total: ROWS }) };
}

export const matchNormOrder = (lab: Lab): Promise<Observed> =>
  findSteadyOrder((deterministic) => matchOrders(lab, deterministic));
