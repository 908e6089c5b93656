import type { Cause } from '../../analysis/causes.ts';
import { digitsOf } from '../../analysis/digits.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Params, Phrase } from '../../messages/phrase.ts';
import { printRounded } from '../../numbers/print.ts';
import { sizeOf } from '../../tensor/shape.ts';
import type { Witness } from '../pair-meter.ts';
import { type DumpValue, isScalar } from '../read/dump-call.ts';
import { CAUSE_OF_FAULT, describeLimits, describeOwnFault, printApart } from '../sentences.ts';
import type { Reason } from './blame.ts';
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

export const printDistance = (error: number): string => printRounded(error, 2);

function describeInputs({ input, kind }: DiffCall): Params {
  const subject = kind === 'api' ? 'inputs' : 'before';
  const digits = Math.floor(digitsOf(input?.distance ?? 0));
  if (!input?.distance) return { inputs: `diff.${subject}.same` };
  return {
    inputs: `diff.${subject}.${digits > 1 ? 'digits' : 'off'}`,
    digits,
    inputError: printDistance(input.distance),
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
    error: printDistance(output.distance),
  };
  if (kind === 'tensor' && number === 1)
    return [phrase(output.mismatches > 0 ? 'diff.alone.mismatches' : 'diff.alone.off', params)];
  return [phrase('diff.errors', { ...params, ...describeInputs(call) })];
}

function describeWitness(witness: Witness | undefined): Phrase[] {
  if (witness?.element === undefined) return [];
  const [got, expected] = printApart(witness.got, witness.expected);
  return [phrase('diff.witness', { element: witness.element, got, expected })];
}

function describeStart(call: DiffCall, reason: Reason): Phrase[] {
  const { fault, rows, row: index = 0 } = call;
  const { name, got, expected, difference } = rows[index];
  if (reason === 'input') {
    const key = difference?.mismatches ? 'diff.why.input.nonFinite' : 'diff.why.input';
    return [phrase(key, { name, error: printDistance(difference?.distance ?? 0) })];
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
    const why = call.isOnly ? [] : [phrase(call.kind === 'tensor' ? 'diff.why.noInputs' : key)];
    return [...errors, ...describeWitness(difference?.witness), ...why];
  }
  const value = printRounded(difference?.witness?.expected ?? 0, 6);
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
  if ((leadingRowOf(call)?.figures?.relativeL2 ?? 0) > call.tolerance) return [phrase('diff.why.cancels')];
  return [phrase(mark === 'identical' ? 'diff.why.identical' : 'diff.why.rounding')];
}

export function describeGap({ status, problem, got, expected }: DiffRow): Phrase {
  if (status === 'onlyGot' || status === 'onlyExpected') return phrase(`diff.gap.${status}`);
  const print = (value?: DumpValue): string =>
    isScalar(value) ? value.type : `[${shapeOf(value)?.join(', ')}]`;
  return problem ?? phrase('diff.gap.otherShape', { got: print(got), expected: print(expected) });
}
