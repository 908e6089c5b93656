import { printRequirement, type Requirement } from '../analysis/requirements.ts';
import { isBesideThePoint, type Verdict } from '../analysis/verdicts.ts';

/** JSON has no Inf and no NaN, and null means "no figure" here, so they are written as Python spells them. */
function keepNonFinite(_: string, value: unknown): unknown {
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  return String(value).replace('Infinity', 'inf').toLowerCase();
}

/** A list is printed in pieces, since the rows of a large dump do not fit in one string. `index` counts its items. */
export const printJsonItem = (item: object, index: number): string =>
  (index > 0 ? ',' : '') + JSON.stringify(item, keepNonFinite);

/** Writes one object, whose last keys have lists that are printed already. */
export function* writeJsonWithLists(
  head: object,
  lists: Record<string, Iterable<string>>,
): Generator<string> {
  yield JSON.stringify(head, keepNonFinite).slice(0, -1);
  for (const [key, pieces] of Object.entries(lists)) {
    yield `,"${key}":[`;
    yield* pieces;
    yield ']';
  }
  yield '}\n';
}

/** A requirement holds for a dump if it holds for every row that it covers, and there is such a row. */
export class VerdictTally {
  readonly counts = { passed: 0, failed: 0, withoutVerdict: 0, leftOut: 0 };

  constructor(readonly requirement: Requirement) {}

  add(verdict: Verdict, isSkipped = false): keyof VerdictTally['counts'] {
    let kind: keyof VerdictTally['counts'] = verdict.passes ? 'passed' : 'failed';
    if (isSkipped || isBesideThePoint(verdict)) kind = 'leftOut';
    else if (verdict.passes === null) kind = 'withoutVerdict';
    this.counts[kind]++;
    return kind;
  }

  get passes(): boolean | null {
    const { passed, failed, withoutVerdict } = this.counts;
    if (failed > 0) return false;
    return withoutVerdict > 0 || passed === 0 ? null : true;
  }

  report() {
    return { standard: printRequirement(this.requirement), pass: this.passes, ...this.counts };
  }
}
