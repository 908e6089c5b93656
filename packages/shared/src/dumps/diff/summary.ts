import { NO_DIGIT } from '../../analysis/digits.ts';
import type { Headline } from '../../analysis/headline.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Params } from '../../messages/phrase.ts';
import { isInteger } from '../../numbers/dtypes.ts';
import { placeCall } from '../sentences.ts';
import type { Mark } from './blame.ts';
import type { DiffCall } from './diff.ts';
import { dtypeOf, type RowStatus } from './diff-row.ts';
import { causeOf, explainCall, GAPS, leadingRowOf, partOf, printDistance } from './explain.ts';

/** A drift is worth a warning once it is this many times what rounding explains. */
const LARGE_DRIFT = 10;

export interface DiffSummary {
  headline: Headline;
  /** This is the index of the call where it first goes wrong. */
  first?: number;
  marks: Record<Mark, number>;
  statuses: Record<RowStatus, number>;
}

const isIndex = (call: DiffCall): boolean => isInteger(dtypeOf(leadingRowOf(call)?.got) ?? 'float32');

/** An index that rounding has flipped has no size of error. */
const distanceOf = (call?: DiffCall): number => (!call || isIndex(call) ? 0 : (call.output?.distance ?? 0));

/** An input that is exact still has the rounding of its dtype behind it. */
const gainOf = (call?: DiffCall): number =>
  call ? distanceOf(call) / Math.max(call.input?.distance ?? 0, call.tolerance / 4) : 0;

/** Ranks run side by side, and pass their errors to each other, so the earliest call of any rank is the first. */
function isEarlier(a: DiffCall, b: DiffCall): boolean {
  const isReceived = (call: DiffCall): number => Number(call.reason === 'received');
  return (a.step - b.step || isReceived(a) - isReceived(b) || a.number - b.number) < 0;
}

/** A tally keeps only the few calls that the headline names, so its memory does not grow with the dump. */
export class DiffTally {
  first?: DiffCall;
  private firstIndex?: number;
  /** After this call, the Inf or NaN of the first no longer shows. Another fault ends the search for it. */
  private hiding?: DiffCall;
  private isFollowing = false;
  private worst?: DiffCall;
  private steepest?: DiffCall;
  private flipped?: DiffCall;
  private isLarge = false;
  private count = 0;
  /** msprobe records no statistics of some tensors, such as float8 ones. */
  private withoutFigures = 0;
  private readonly parts = new Set<string>();
  private readonly marks = { identical: 0, rounding: 0, inherited: 0, starts: 0, unjudged: 0 };
  private readonly statuses = {
    compared: 0,
    statistics: 0,
    scalar: 0,
    onlyGot: 0,
    onlyExpected: 0,
    otherShape: 0,
    unreadable: 0,
  };

  add(call: DiffCall): void {
    const { mark, rows, output, magnifies, tolerance } = call;
    this.marks[mark]++;
    for (const { status, difference } of rows) {
      this.statuses[status]++;
      if (status === 'statistics' && !difference) this.withoutFigures++;
    }
    this.parts.add(partOf(call));
    this.followFirst(call);
    this.count++;
    if (mark !== 'unjudged' && distanceOf(call) > distanceOf(this.worst)) this.worst = call;
    if (mark !== 'inherited') return;
    if (magnifies && gainOf(call) > gainOf(this.steepest)) this.steepest = call;
    if (isIndex(call)) this.flipped ??= call;
    this.isLarge ||=
      distanceOf(call) > Math.min(NO_DIGIT, LARGE_DRIFT * tolerance) || Boolean(output?.mismatches);
  }

  private followFirst(call: DiffCall): void {
    const { first } = this;
    const { mark, output, rows } = call;
    if (mark === 'starts' && (!first || isEarlier(call, first))) {
      this.first = call;
      this.firstIndex = this.count;
      this.hiding = undefined;
      this.isFollowing = Boolean(output?.mismatches);
      return;
    }
    this.isFollowing &&= mark !== 'starts' && first !== undefined && partOf(first) === partOf(call);
    if (!this.isFollowing || !output) return;
    if (output.mismatches > 0) this.hiding = undefined;
    else if (mark === 'inherited' && rows.some(({ difference }) => difference?.mismatches))
      this.hiding ??= call;
  }

  private place(call: DiffCall): Params {
    const params = placeCall(call, this.parts.size > 1 ? partOf(call) : '');
    return call.kind === 'tensor' ? { ...params, place: 'dump.tensor' } : params;
  }

  private describeFault(first: DiffCall): Headline {
    const { hiding, marks } = this;
    return {
      tone: 'wrong',
      title: [phrase(first.isOnly ? 'diff.title.differs' : 'diff.title.starts', this.place(first))],
      details: [
        ...explainCall(first),
        ...(hiding ? [phrase('diff.hidden', { number: hiding.number })] : []),
        ...(marks.starts > 1 ? [phrase('diff.moreStarts', { count: marks.starts - 1 })] : []),
      ],
      cause: causeOf(first),
    };
  }

  private describeDrift(): Headline {
    const { worst, steepest, flipped, marks } = this;
    const isLarge = this.isLarge || flipped !== undefined;
    if (marks.unjudged === this.count)
      return { tone: 'wrong', title: [phrase('diff.title.nothing')], details: [], cause: null };
    const largest = worst
      ? [phrase('diff.largest', { ...this.place(worst), error: printDistance(distanceOf(worst)) })]
      : [];
    if (marks.inherited === 0) {
      const title = [phrase(marks.rounding === 0 ? 'diff.title.identical' : 'diff.title.rounding')];
      return { tone: 'good', title, details: largest, cause: null };
    }
    return {
      tone: isLarge ? 'doubtful' : 'good',
      title: [phrase(isLarge ? 'diff.title.drift' : 'diff.title.smallDrift')],
      details: [
        phrase('diff.drift'),
        ...largest,
        ...(steepest
          ? [phrase('diff.steepest', { ...this.place(steepest), times: printDistance(gainOf(steepest)) })]
          : []),
        ...(flipped ? [phrase('diff.flipped', this.place(flipped))] : []),
      ],
      cause: isLarge ? 'dtype' : null,
    };
  }

  /** Summarises the calls so far. */
  summarise(): DiffSummary {
    const { first, statuses } = this;
    const headline = first ? this.describeFault(first) : this.describeDrift();
    const gaps = GAPS.filter((gap) => statuses[gap] > 0).map((gap) =>
      phrase(`diff.gaps.${gap}`, { count: statuses[gap] }),
    );
    if (this.withoutFigures > 0) gaps.push(phrase('diff.gaps.noFigures', { count: this.withoutFigures }));
    const isPartial = headline.tone === 'good' && gaps.length > 0;
    return {
      headline: {
        ...headline,
        ...(isPartial && { tone: 'doubtful', title: [...headline.title, phrase('diff.title.withGaps')] }),
        details: [
          ...headline.details,
          ...gaps,
          ...(statuses.statistics > 0 ? [phrase('diff.statistics')] : []),
        ],
      },
      first: this.firstIndex,
      marks: { ...this.marks },
      statuses: { ...statuses },
    };
  }
}
