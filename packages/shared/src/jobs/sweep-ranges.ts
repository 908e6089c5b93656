/** A report lists at most this many ranges, however often the kind of result changes. */
export const MAX_RANGES = 65;

/** A range is a series of inputs of one kind. `first` and `last` are their indexes in the sweep. */
export interface IndexRange {
  /** The kind is a code of `RANGE_KIND`. A mixed range has the gravest kind of its inputs. */
  kind: number;
  isMixed: boolean;
  first: number;
  last: number;
  /** An unfinished sweep has not tried every input between the ends. */
  count: number;
}

/** Splits the kinds of consecutive inputs, the first of which has the index `offset`. */
export function findRanges(kinds: Uint8Array, offset: number): IndexRange[] {
  const ranges: IndexRange[] = [];
  let start = 0;
  while (start < kinds.length) {
    const kind = kinds[start];
    let end = start + 1;
    while (end < kinds.length && kinds[end] === kind) end++;
    ranges.push({ kind, isMixed: false, first: offset + start, last: offset + end - 1, count: end - start });
    start = end;
  }
  return ranges;
}

function joinRanges(
  ranges: readonly IndexRange[],
  belongTogether: (before: IndexRange, after: IndexRange) => boolean,
): IndexRange[] {
  const joined: IndexRange[] = [];
  for (const [index, range] of ranges.entries()) {
    if (index === 0 || !belongTogether(ranges[index - 1], range)) {
      joined.push({ ...range });
      continue;
    }
    const open = joined[joined.length - 1];
    open.isMixed ||= range.isMixed || range.kind !== open.kind;
    open.kind = Math.min(open.kind, range.kind);
    open.last = range.last;
    open.count += range.count;
  }
  return joined;
}

/**
 * Joins neighbours of one kind. If more than `limit` ranges remain, the longest ones stay exact, and those
 * between them are joined into mixed ones. A mixed range is never safe, so no claim becomes false.
 */
export function limitRanges(ranges: readonly IndexRange[], limit: number): IndexRange[] {
  const joined = joinRanges(ranges, (a, b) => a.kind === b.kind && a.isMixed === b.isMixed);
  if (joined.length <= limit) return joined;
  const longest = joined
    .filter(({ isMixed }) => !isMixed)
    .sort((a, b) => b.count - a.count)
    .slice(0, (limit - 1) >> 1);
  const kept = new Set(longest);
  return joinRanges(joined, (a, b) => !kept.has(a) && !kept.has(b));
}
