import type { Cause } from '../../analysis/causes.ts';
import { digitsOf, NO_DIGIT } from '../../analysis/digits.ts';
import type { Headline } from '../../analysis/headline.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Params, Phrase } from '../../messages/phrase.ts';
import { isInteger } from '../../numbers/dtypes.ts';
import { printRounded } from '../../numbers/print.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { type DumpValue, isScalar } from '../read/dump-call.ts';
import { CAUSE_OF_FAULT, describeLimits, describeOwnFault, placeCall, printApart } from '../sentences.ts';
import type { Mark, Reason } from './blame.ts';
import type { DiffCall } from './diff.ts';
import { type DiffRow, dtypeOf, type RowStatus, shapeOf } from './diff-row.ts';

const CAUSES: Record<Reason, Cause | null> = {
  ...CAUSE_OF_FAULT,
  input: 'data',
  argument: 'data',
  random: 'data',
  received: 'data',
  expectedIsOff: null,
  nonFinite: null,
  jump: null,
};

/** A drift is worth a warning once it is this many times what rounding explains. */
const LARGE_DRIFT = 10;

/** Rows of these kinds were not compared. */
export const GAPS = ['onlyGot', 'onlyExpected', 'otherShape', 'unreadable'] as const satisfies RowStatus[];

export const isGap = ({ status }: DiffRow): boolean => GAPS.some((gap) => gap === status);

export const causeOf = ({ reason }: DiffCall): Cause | null => (reason ? CAUSES[reason] : null);

export const partOf = ({ parts }: Pick<DiffCall, 'parts'>): string =>
  (parts.got ?? parts.expected)?.name ?? '';

/** Returns the row that stands for its call in a list. */
export function leadingRowOf({ rows, output }: DiffCall): DiffRow | undefined {
  return rows.find((row) => (output ? row.difference === output : row.role === 'output')) ?? rows.at(0);
}

export function printScalar(value: DumpValue | undefined): string {
  if (!isScalar(value)) return '';
  return Array.isArray(value.value) ? `(${value.value.join(', ')})` : String(value.value).slice(0, 200);
}

/** Gives a call's mark in two or three words. */
export function describeMark({ mark, reason, rows }: DiffCall): Phrase {
  if (reason) return phrase('diff.mark.starts', { reason: `reason.${reason}` });
  const gap = GAPS.find((one) => rows.some(({ role, status }) => role === 'output' && status === one));
  return phrase(`diff.mark.${gap ?? (mark === 'starts' ? 'unjudged' : mark)}`);
}

const printError = (error: number): string => printRounded(error, 2);

function describeInputs({ input, kind }: DiffCall): Params {
  const subject = kind === 'api' ? 'inputs' : 'before';
  const digits = Math.floor(digitsOf(input?.distance ?? 0));
  if (!input?.distance) return { inputs: `diff.${subject}.same` };
  return {
    inputs: `diff.${subject}.${digits > 1 ? 'digits' : 'off'}`,
    digits,
    inputError: printError(input.distance),
  };
}

/** Says how the call's inputs and its output compare. */
function describeErrors(call: DiffCall): Phrase[] {
  const { output, number, kind } = call;
  const row = leadingRowOf(call);
  if (!output || !row) return [];
  const mismatch = row.figures ? 'mismatches' : 'mismatchedStatistics';
  const params = {
    result: `diff.result.${output.mismatches > 0 ? mismatch : 'off'}`,
    count: output.mismatches,
    total: sizeOf(shapeOf(row.got) ?? []),
    error: printError(output.distance),
  };
  if (kind === 'tensor' && number === 1) return [phrase('diff.errors.alone', params)];
  return [phrase('diff.errors', { ...params, ...describeInputs(call) })];
}

function describeStart(call: DiffCall, reason: Reason): Phrase[] {
  const { fault, rows, row: index = 0 } = call;
  const { name, got, expected, difference } = rows[index];
  if (reason === 'input') {
    const key = difference?.mismatches ? 'diff.why.input.nonFinite' : 'diff.why.input';
    return [phrase(key, { name, error: printError(difference?.distance ?? 0) })];
  }
  const errors = describeErrors(call);
  if (reason === 'argument')
    return [
      ...errors,
      phrase('diff.why.argument', { name, got: printScalar(got), expected: printScalar(expected) }),
    ];
  if (reason === 'expectedIsOff')
    return [
      ...errors,
      ...(fault
        ? [phrase('diff.why.expectedIsOff'), describeOwnFault(fault)]
        : [phrase('diff.why.expectedOverflows')]),
    ];
  if (fault) return [...errors, describeOwnFault(fault)];
  if (reason === 'random' || reason === 'received') return [...errors, phrase(`diff.why.${reason}`)];
  if (reason !== 'overflow' && reason !== 'underflow') {
    const hasElements = rows.every(({ status }) => status === 'compared' || status === 'scalar');
    const key = hasElements ? 'diff.why.unknownCall' : 'diff.why.noElements';
    return [...errors, phrase(call.kind === 'tensor' ? 'diff.why.noInputs' : key)];
  }
  const [, value] = printApart(0, difference?.witness?.expected ?? 0);
  return [...errors, phrase(`diff.why.${reason}`, { ...describeLimits(dtypeOf(got) ?? 'float32'), value })];
}

/** Says in a few sentences why a call has its mark. */
export function explainCall(call: DiffCall): Phrase[] {
  const { mark, reason, magnifies, rows } = call;
  if (reason) return describeStart(call, reason);
  if (mark === 'unjudged') {
    const gap = rows.find((row) => row.role === 'output' && isGap(row));
    return [gap ? describeGap(gap) : phrase('diff.why.unjudged')];
  }
  if (mark === 'inherited')
    return [...describeErrors(call), phrase(magnifies ? 'diff.why.magnifies' : 'diff.why.inherited')];
  return [phrase(mark === 'identical' ? 'diff.why.identical' : 'diff.why.rounding')];
}

export function describeGap({ status, problem, got, expected }: DiffRow): Phrase {
  if (status === 'onlyGot' || status === 'onlyExpected') return phrase(`diff.gap.${status}`);
  const print = (value?: DumpValue): string =>
    isScalar(value) ? value.type : `[${shapeOf(value)?.join(', ')}]`;
  return problem ?? phrase('diff.gap.otherShape', { got: print(got), expected: print(expected) });
}

export interface DiffSummary {
  headline: Headline;
  /** This is the index of the call where it first goes wrong. */
  first?: number;
  marks: Record<Mark, number>;
  statuses: Record<RowStatus, number>;
}

/** Ranks run side by side, and pass their errors to each other, so the earliest call of any rank is the first. */
function findFirst(calls: readonly DiffCall[]): DiffCall | undefined {
  const isReceived = (call: DiffCall): number => Number(call.reason === 'received');
  return calls
    .filter(({ mark }) => mark === 'starts')
    .sort((a, b) => a.step - b.step || isReceived(a) - isReceived(b) || a.number - b.number)[0];
}

/** Finds the call after which an Inf or a NaN no longer shows. */
function findHiding(calls: readonly DiffCall[], first: DiffCall): DiffCall | undefined {
  const later = calls.filter(
    (call) => partOf(call) === partOf(first) && call.number > first.number && call.output,
  );
  const last = later.findLastIndex(({ output }) => output?.mismatches);
  const hasMismatchedInput = ({ rows }: DiffCall): boolean =>
    rows.some(({ role, difference }) => role === 'input' && difference?.mismatches);
  return first.output?.mismatches ? later.slice(last + 1).find(hasMismatchedInput) : undefined;
}

type Place = (call: DiffCall) => Params;

function describeFault(calls: readonly DiffCall[], first: DiffCall, place: Place, starts: number): Headline {
  const hiding = findHiding(calls, first);
  return {
    tone: 'wrong',
    title: [phrase(first.isOnly ? 'diff.title.differs' : 'diff.title.starts', place(first))],
    details: [
      ...explainCall(first),
      ...(hiding ? [phrase('diff.hidden', { number: hiding.number })] : []),
      ...(starts > 1 ? [phrase('diff.moreStarts', { count: starts - 1 })] : []),
    ],
    cause: causeOf(first),
  };
}

function describeDrift(judged: readonly DiffCall[], place: Place): Headline {
  const isIndex = (call: DiffCall): boolean => isInteger(dtypeOf(leadingRowOf(call)?.got) ?? 'float32');
  // An index that rounding has flipped has no size of error.
  const distanceOf = (call: DiffCall): number => (isIndex(call) ? 0 : (call.output?.distance ?? 0));
  const worst = judged.reduce((a, b) => (distanceOf(b) > distanceOf(a) ? b : a));
  const largest = phrase('diff.largest', { ...place(worst), error: printError(distanceOf(worst)) });
  const inherited = judged.filter(({ mark }) => mark === 'inherited');
  if (inherited.length === 0) {
    const isSame = judged.every(({ mark }) => mark === 'identical');
    const title = [phrase(isSame ? 'diff.title.identical' : 'diff.title.rounding')];
    return { tone: 'good', title, details: distanceOf(worst) > 0 ? [largest] : [], cause: null };
  }
  const gainOf = (call: DiffCall): number =>
    distanceOf(call) / Math.max(call.input?.distance ?? 0, call.tolerance / 4);
  const [steepest] = inherited.filter(({ magnifies }) => magnifies).sort((a, b) => gainOf(b) - gainOf(a));
  const flipped = inherited.find(isIndex);
  const isLarge = inherited.some(
    (call) => distanceOf(call) > Math.min(NO_DIGIT, LARGE_DRIFT * call.tolerance) || call.output?.mismatches,
  );
  return {
    tone: isLarge ? 'doubtful' : 'good',
    title: [phrase(isLarge ? 'diff.title.drift' : 'diff.title.smallDrift')],
    details: [
      phrase('diff.drift'),
      largest,
      ...(flipped ? [phrase('diff.flipped', place(flipped))] : []),
      ...(steepest
        ? [phrase('diff.steepest', { ...place(steepest), times: printError(gainOf(steepest)) })]
        : []),
    ],
    cause: isLarge ? 'dtype' : null,
  };
}

/** It also summarises the calls that are done so far. */
export function summariseDiff(calls: readonly DiffCall[]): DiffSummary {
  const marks = { identical: 0, rounding: 0, inherited: 0, starts: 0, unjudged: 0 };
  const statuses = {
    compared: 0,
    statistics: 0,
    scalar: 0,
    onlyGot: 0,
    onlyExpected: 0,
    otherShape: 0,
    unreadable: 0,
  };
  for (const { mark, rows } of calls) {
    marks[mark]++;
    for (const { status } of rows) statuses[status]++;
  }
  const hasParts = calls.some((call) => partOf(call) !== partOf(calls[0]));
  const place: Place = (call) => ({
    ...placeCall(call, hasParts ? partOf(call) : ''),
    ...(call.kind === 'tensor' && { place: 'dump.tensor' }),
  });
  const judged = calls.filter(({ mark }) => mark !== 'unjudged');
  const first = findFirst(judged);
  let headline: Headline = { tone: 'wrong', title: [phrase('diff.title.nothing')], details: [], cause: null };
  if (first) headline = describeFault(calls, first, place, marks.starts);
  else if (judged.length > 0) headline = describeDrift(judged, place);

  const gaps = GAPS.filter((gap) => statuses[gap] > 0).map((gap) =>
    phrase(`diff.gaps.${gap}`, { count: statuses[gap] }),
  );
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
    first: first && calls.indexOf(first),
    marks,
    statuses,
  };
}
