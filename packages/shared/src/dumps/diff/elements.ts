import { countOf, partsAt } from '../../numbers/codec.ts';
import { partsOf } from '../../numbers/dtypes.ts';
import { printElement } from '../../numbers/print.ts';
import { Pace, type PaceOptions } from '../../pace.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { Dump } from '../read/dump.ts';
import type { DumpTensor } from '../read/dump-call.ts';
import type { Sides } from '../read/parts.ts';
import { isMaskPair } from '../tolerance.ts';
import { openPair, readSlabPairs } from './diff-row.ts';

export interface PairedElement extends Sides<string> {
  element: number;
  /** The absolute error is Inf where only one side is Inf or NaN. The relative one is NaN there. */
  error: number;
  relative: number;
}

/** The list of the worst elements ends here. */
export const LISTED_WORST = 200;

function errorOf(got: number, expected: number): number {
  if (got === expected || Object.is(got, expected) || isMaskPair(got, expected)) return 0;
  return Number.isFinite(got) && Number.isFinite(expected) ? Math.abs(got - expected) : Infinity;
}

function describeElement(slabs: Sides<Dense> & { first: number }, at: number): PairedElement {
  const expected = partsAt(slabs.expected, at);
  const error = Math.hypot(...partsAt(slabs.got, at).map((part, i) => errorOf(part, expected[i])));
  return {
    element: slabs.first + at,
    got: printElement(slabs.got, at),
    expected: printElement(slabs.expected, at),
    error,
    relative: error === Infinity ? Number.NaN : error && error / Math.hypot(...expected),
  };
}

/** Reads only these elements, so a tensor of any size can be scrolled. */
export async function listElements(
  dumps: Sides<Dump>,
  tensors: Sides<DumpTensor>,
  first: number,
  count: number,
): Promise<PairedElement[]> {
  const listed: PairedElement[] = [];
  for await (const slabs of readSlabPairs(dumps, await openPair(dumps, tensors), {
    from: first,
    most: count,
  })) {
    for (let at = 0; at < countOf(slabs.got); at++)
      if (listed.push(describeElement(slabs, at)) === count) return listed;
  }
  return listed;
}

/** Lists the elements that differ most, by their absolute error. Of equal ones, the first comes first. */
export async function listWorstElements(
  dumps: Sides<Dump>,
  tensors: Sides<DumpTensor>,
  options: PaceOptions = {},
): Promise<PairedElement[]> {
  const pace = new Pace(options);
  let worst: PairedElement[] = [];
  for await (const slabs of readSlabPairs(dumps, await openPair(dumps, tensors))) {
    const [got, expected] = [slabs.got, slabs.expected].map((slab) => partsAt(slab, 0, countOf(slab)));
    const errors = got.map((part, i) => errorOf(part, expected[i]));
    const least = worst.at(LISTED_WORST - 1)?.error ?? 0;
    const threshold =
      errors
        .filter((error) => error > least)
        .sort()
        .at(-LISTED_WORST) ?? 0;
    const places = new Set<number>();
    let ties = 0;
    for (let i = 0; i < errors.length; i++)
      if (errors[i] > least && (errors[i] > threshold || (errors[i] === threshold && ties++ < LISTED_WORST)))
        places.add(Math.floor(i / partsOf(slabs.got.dtype)));
    const found = [...places].map((at) => describeElement(slabs, at));
    worst = [...worst, ...found]
      .sort((a, b) => b.error - a.error || a.element - b.element)
      .slice(0, LISTED_WORST);
    if (pace.isTurnOver) await pace.endTurn();
  }
  return worst;
}
