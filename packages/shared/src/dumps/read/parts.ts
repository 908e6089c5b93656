import { compareNames, type Folder, isHidden, parentOf } from './folder.ts';

/** A part is one dump.json, which holds one step of one rank. */
export interface Part {
  /** The name is the part's path in the dump, such as `step0/rank1`. */
  name: string;
  path: string;
  step: string;
  rank: string;
}

export interface Sides<Item> {
  got: Item;
  expected: Item;
}
export type Side = keyof Sides<unknown>;
export const SIDES: readonly Side[] = ['got', 'expected'];

/** A process without a rank has a folder that is named after its id. */
const RANK = /^(rank_?\d*|proc\d+)$/;
const STEP = /^step_?\d+$/;

/** Lists the parts in the order of their steps, and then of their ranks. */
export function listParts({ name, paths, isOneFile }: Folder): Part[] {
  const isDumpJson = (path: string): boolean =>
    isOneFile ? /\.json$/i.test(path) : /(^|\/)dump\.json$/.test(path) && !isHidden(path);
  const found = paths.filter(isDumpJson).map((path) => {
    const inner = parentOf(path).split('/').slice(0, -1);
    // The user may have given the folder of one step or of one rank.
    const all = [...name.split(/[/\\]/), ...inner];
    return {
      name: inner.join('/'),
      path,
      step: all.findLast((folder) => STEP.test(folder)) ?? '',
      rank: all.findLast((folder) => RANK.test(folder)) ?? '',
      others: inner.filter((folder) => !STEP.test(folder) && !RANK.test(folder)).join('/'),
    };
  });
  // MindSpore can put one tree under graph/ and another under pynative/.
  const hasSeveralTrees = new Set(found.map(({ others }) => others)).size > 1;
  return found
    .map(({ others, step, ...part }) => ({ ...part, step: hasSeveralTrees ? `${others}/${step}` : step }))
    .sort((a, b) => compareNames(a.step, b.step) || compareNames(a.rank, b.rank));
}

/** Pairs items with equal keys, in the order of `got`. The items that only `expected` has come last. */
export function pairByKey<Item>(
  { got, expected }: Sides<readonly Item[]>,
  keyOf: (item: Item, side: Side) => string,
): Partial<Sides<Item>>[] {
  const partners = new Map(expected.toReversed().map((item) => [keyOf(item, 'expected'), item]));
  const paired = new Set<Item | undefined>();
  const pairs = got.map((item) => {
    const key = keyOf(item, 'got');
    const partner = partners.get(key);
    partners.delete(key);
    paired.add(partner);
    return { got: item, expected: partner };
  });
  return [...pairs, ...expected.filter((item) => !paired.has(item)).map((item) => ({ expected: item }))];
}

/** Two runs can have used other cards or other steps. Equally many with no name in common pair in order. */
function pairByNameOrOrder<Item>(sides: Sides<readonly Item[]>, nameOf: (item: Item) => string) {
  const { got, expected } = sides;
  const byName = pairByKey(sides, nameOf);
  const hasNoneInCommon = byName.length === got.length + expected.length;
  if (!hasNoneInCommon || got.length !== expected.length) return byName;
  return got.map((item, index) => ({ got: item, expected: expected[index] }));
}

function groupBySteps(parts: readonly Part[]): Part[][] {
  const steps = new Map<string, Part[]>();
  for (const part of parts) steps.set(part.step, [...(steps.get(part.step) ?? []), part]);
  return [...steps.values()];
}

/** Returns the pairs of ranks of each step. */
export function pairParts({ got, expected }: Sides<readonly Part[]>): Partial<Sides<Part>>[][] {
  const steps = pairByNameOrOrder(
    { got: groupBySteps(got), expected: groupBySteps(expected) },
    ([{ step }]) => step,
  );
  return steps.map((step) =>
    pairByNameOrOrder({ got: step.got ?? [], expected: step.expected ?? [] }, ({ rank }) => rank),
  );
}
