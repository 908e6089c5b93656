import { printRequirement, type Requirement } from '../analysis/requirements.ts';
import { isBesideThePoint, type Verdict } from '../analysis/verdicts.ts';

/** JSON has no Inf and no NaN, and null means "no figure" here, so they are written as Python spells them. */
function keepNonFinite(_: string, value: unknown): unknown {
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  return String(value).replace('Infinity', 'inf').toLowerCase();
}

/** Writes one object in pieces, because the rows of a large dump do not fit in one string. */
export function* writeJsonWithLists(
  head: object,
  lists: Record<string, Iterable<object>>,
): Generator<string> {
  yield JSON.stringify(head, keepNonFinite).slice(0, -1);
  for (const [key, items] of Object.entries(lists)) {
    let separator = '';
    yield `,"${key}":[`;
    for (const item of items) {
      yield separator + JSON.stringify(item, keepNonFinite);
      separator = ',';
    }
    yield ']';
  }
  yield '}\n';
}

/** A requirement holds for a dump if it holds for every row that it covers, and there is such a row. */
export function summariseVerdicts(requirement: Requirement, verdicts: readonly Verdict[]) {
  const covered = verdicts.filter((verdict) => !isBesideThePoint(verdict));
  const count = (passes: boolean | null): number =>
    covered.filter((verdict) => verdict.passes === passes).length;
  const counts = { passed: count(true), failed: count(false), withoutVerdict: count(null) };
  const isOpen = counts.failed === 0 && (counts.withoutVerdict > 0 || counts.passed === 0);
  return { standard: printRequirement(requirement), pass: isOpen ? null : counts.failed === 0, ...counts };
}
