// These are the orders in which Ascend's vector kernels add float32 terms. Each may overwrite its terms.

export type Order = (terms: Float32Array) => number;

/** One vector instruction takes this many float32 values. */
const LANES = 64;
const lanes = new Float32Array(LANES);

/** One instruction adds neighbours, and then neighbouring sums. A lane without a term holds 0. */
function addNeighbours(terms: Float32Array): number {
  lanes.fill(0, terms.length).set(terms);
  for (let count = LANES / 2; count >= 1; count /= 2)
    for (let i = 0; i < count; i++) lanes[i] = lanes[2 * i] + lanes[2 * i + 1];
  return lanes[0];
}

/** Replaces each run of 64 terms by its sum. */
function addRuns(terms: Float32Array): Float32Array {
  const count = Math.ceil(terms.length / LANES);
  for (let run = 0; run < count; run++)
    terms[run] = addNeighbours(terms.subarray(run * LANES, (run + 1) * LANES));
  return terms.subarray(0, count);
}

/** Adds the upper part onto the lower, so that a power of two remains, until `least` terms are left. */
function foldDownTo(terms: Float32Array, least: number): Float32Array {
  let count = terms.length;
  while (count > least) {
    const half = 2 ** Math.ceil(Math.log2(count) - 1);
    for (let i = half; i < count; i++) terms[i - half] += terms[i];
    count = half;
  }
  return terms.subarray(0, count);
}

function leftToRight(terms: Float32Array): number {
  let sum = terms[0] ?? 0;
  for (let i = 1; i < terms.length; i++) sum = Math.fround(sum + terms[i]);
  return sum;
}

const tree: Order = (terms) => (terms.length > LANES ? tree(addRuns(terms)) : addNeighbours(terms));

export const ORDERS = {
  leftToRight,
  rightToLeft: (terms) => leftToRight(terms.reverse()),
  tree,
  lanes(terms) {
    for (let i = LANES; i < terms.length; i++) terms[i % LANES] += terms[i];
    return addNeighbours(terms.subarray(0, LANES));
  },
  fold: (terms) => addNeighbours(foldDownTo(terms, LANES)),
  halves: (terms) => foldDownTo(terms, 1)[0] ?? 0,
  chain: (terms) => leftToRight(addRuns(terms)),
} satisfies Record<string, Order>;

export type OrderName = keyof typeof ORDERS;
export const ORDER_NAMES = Object.keys(ORDERS) as [OrderName, ...OrderName[]];
