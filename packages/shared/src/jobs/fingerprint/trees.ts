import { phrase } from '../../messages/any-phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import { exponentOf, powerOfTwo } from '../../numbers/float-format.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import { ORDER_NAMES, ORDERS } from '../../simulator/accumulating/orders.ts';
import { type Adder, createAdder, inconclusive, type Lab } from './lab.ts';
import { areSame, findSteadyOrder } from './repeatability.ts';
import { ROUNDING_MODES, roundWith } from './roundings.ts';
import type { Observed, Tree } from './schema.ts';

// The method is FPRev's: P. Xie and others, "Revealing Floating-Point Accumulation Orders in Software/Hardware
// Implementations" (USENIX ATC 2025).

export interface TreeSetting {
  terms: number;
  dtype: Dtype;
  /** Every term is `unit`, except for `huge` and its negative, which absorb any sum of those. */
  unit: number;
  huge: number;
  createAdder(deterministic: boolean): Adder;
}

/** A device whose rows differ gets a call for each probe, and at most this many. */
const MAX_CALLS = 2000;
const REPLAYED_SUMS = 128;
const TRIES = 4;

/** Returns an adder that gives the same bits for the same terms, if the device has one. */
async function findSteadyAdder(
  lab: Lab,
  setting: TreeSetting,
  deterministic: boolean,
): Promise<Adder | undefined> {
  const adder = setting.createAdder(deterministic);
  let areRowsAlike = true;
  for (let i = 0; i < TRIES; i++) {
    const copies = Array<number[]>(adder.rows).fill(lab.drawTerms(setting.terms, setting.dtype));
    const sums = await adder.add(copies);
    if (!areSame(sums, await adder.add(copies))) return undefined;
    areRowsAlike &&= sums.every((sum) => sum === sums[0]);
  }
  return areRowsAlike ? adder : createAdder(1, adder.add);
}

/** A group is some terms that join the first term of a larger group in the same addition. */
interface Group {
  terms: number[];
  /** The others are grouped by how many terms lie below the addition in which they meet the first. */
  branches: [count: number, group: Group][];
}

/** The small terms that the two huge ones absorb are those below the addition in which the two meet. */
async function probeGroups(adder: Adder, { terms, unit, huge }: TreeSetting): Promise<Group> {
  const root: Group = { terms: [...Array(terms).keys()], branches: [] };
  let calls = 0;
  for (let open = [root]; open.length > 0; ) {
    const pairs = open.flatMap((group) => group.terms.slice(1).map((other) => ({ group, other })));
    calls += Math.ceil(pairs.length / adder.rows);
    if (calls > MAX_CALLS) throw inconclusive('inconclusive.tooManyProbes');
    const sums = await adder.add(
      pairs.map(({ group, other }) =>
        Array<number>(terms).fill(unit).with(group.terms[0], huge).with(other, -huge),
      ),
    );
    for (const [i, { group, other }] of pairs.entries()) {
      const count = terms - sums[i] / unit;
      if (!Number.isInteger(count) || count < 2 || count > terms) throw inconclusive('inconclusive.noTree');
      const branch = group.branches.find(([own]) => own === count);
      if (branch) branch[1].terms.push(other);
      else group.branches.push([count, { terms: [other], branches: [] }]);
    }
    open = open
      .flatMap(({ branches }) => branches.map(([, group]) => group))
      .filter((group) => group.terms.length > 1);
  }
  return root;
}

type Addition = number | Addition[];

/** `count` is how many terms the device showed below the topmost addition. */
function assemble({ terms, branches }: Group): { top: Addition; count: number } {
  let top: Addition = terms[0];
  let topCount = 1;
  let joined = 1;
  for (const [count, group] of branches.toSorted((a, b) => a[0] - b[0])) {
    const branch = assemble(group);
    joined += group.terms.length;
    // The branch and the sum so far are one addition of many terms in two cases. An exact addition absorbs
    // fewer terms than it joins. One that cuts terms off absorbs the sum so far along with the branch's own.
    const isOneAddition = count < joined || branch.count > group.terms.length;
    top = isOneAddition && Array.isArray(branch.top) ? [top, ...branch.top] : [top, branch.top];
    topCount = count;
  }
  return { top, count: topCount };
}

function flatten(top: Addition, terms: number): Tree {
  const additions: number[][] = [];
  const numberOf = (one: Addition): number =>
    Array.isArray(one) ? terms + additions.push(one.map(numberOf)) - 1 : one;
  numberOf(top);
  return { terms, additions };
}

type Add = (terms: number[]) => number;

const addExactly: Add = (terms) => terms.reduce((sum, term) => sum + term);

/** Cuts each term off this many bits below the largest, as NVIDIA's tensor cores do. */
function addAligned(terms: number[], bits: number): number {
  const largest = Math.max(...terms.map(Math.abs));
  if (largest === 0) return 0;
  const step = powerOfTwo(exponentOf(largest) - bits);
  return addExactly(terms.map((term) => Math.trunc(term / step) * step));
}

const ALIGNMENTS = Array.from({ length: 24 }, (_, i) => 16 + i);

/** A tree is confirmed if one of these ways to make each addition gives the device's bits. */
const WAYS_TO_ADD: readonly Add[] = [
  ...[addExactly, ...ALIGNMENTS.map((bits) => (terms: number[]) => addAligned(terms, bits))].flatMap((add) =>
    ROUNDING_MODES.map((mode) => (terms: number[]) => roundWith(mode, add(terms), FLOAT32.mantissaBits)),
  ),
  addExactly,
];

function replayTree({ additions }: Tree, terms: readonly number[], add: Add): number {
  const values = [...terms];
  for (const addition of additions) values.push(add(addition.map((index) => values[index])));
  return Math.fround(values[values.length - 1]);
}

/** A tree that gives the same bits as a known order, for many random terms, is that order. */
function nameTree(tree: Tree, samples: readonly number[][]): Observed {
  const sums = samples.map((terms) => replayTree(tree, terms, (parts) => Math.fround(addExactly(parts))));
  const name = ORDER_NAMES.find((one) =>
    samples.every((terms, i) => ORDERS[one](Float32Array.from(terms)) === sums[i]),
  );
  if (name) return { value: name, answer: phrase(`tree.${name}`), tree };
  const widest = Math.max(...tree.additions.map(({ length }) => length));
  return widest > 2
    ? { value: 'blocks', answer: phrase('tree.blocks'), tree }
    : { value: 'other', answer: phrase('tree.other'), tree };
}

/** Finds the tree of additions, and confirms it by replaying random terms bit for bit. */
async function findTreeOf(adder: Adder, lab: Lab, setting: TreeSetting): Promise<Observed> {
  const drawSums = (dtype: Dtype): number[][] =>
    Array.from({ length: REPLAYED_SUMS }, () => lab.drawTerms(setting.terms, dtype));
  const tree = flatten(assemble(await probeGroups(adder, setting)).top, setting.terms);
  const samples = drawSums(setting.dtype);
  const sums = await adder.add(samples);
  const isConfirmed = WAYS_TO_ADD.some((add) =>
    samples.every((terms, i) => replayTree(tree, terms, add) === sums[i]),
  );
  if (!isConfirmed) return { value: null, answer: phrase('inconclusive.notReplayed'), tree };
  const named = nameTree(tree, drawSums('float32'));
  return adder.rows > 1 ? named : { ...named, answer: phrase('tree.firstRow', { order: named.answer.key }) };
}

export const findTree = (lab: Lab, setting: TreeSetting): Promise<Observed> =>
  findSteadyOrder(async (deterministic) => {
    const adder = await findSteadyAdder(lab, setting, deterministic);
    return adder && findTreeOf(adder, lab, setting);
  });
