import { formatOf, isInteger } from '../../numbers/dtypes.ts';
import { sizeOf } from '../../tensor/shape.ts';
import type { OwnFault } from '../calls/own-fault.ts';
import type { Difference } from '../pair-meter.ts';
import { type DumpCall, isScalar, splitApiName } from '../read/dump-call.ts';
import type { Side } from '../read/parts.ts';
import { areBothMasks, roundingToleranceOf, smallestNormalOf } from '../tolerance.ts';
import { type DiffRow, dtypeOf, shapeOf } from './diff-row.ts';

// docs/dumps.md states these rules, and the reasons for their factors.

/** `starts` means that the output is worse than the call's inputs and its dtype explain. */
export type Mark = 'identical' | 'rounding' | 'inherited' | 'starts' | 'unjudged';

export type Reason =
  OwnFault['reason'] | 'expectedIsOff' | 'input' | 'argument' | 'random' | 'received' | 'nonFinite' | 'jump';

export interface Blame {
  mark: Mark;
  reason?: Reason;
  /** The call is right for its own inputs, and magnifies their error. */
  magnifies?: boolean;
  /** The index is that of the row that shows the mark best, which is mostly the worst output. */
  row?: number;
  /** The error of this output is compared with the largest one that can have reached the call. */
  output?: Difference;
  input?: Pick<Difference, 'distance' | 'mismatches'>;
  /** Rounding explains this distance. */
  tolerance: number;
  /** The reference for the call's own inputs has found this. */
  fault?: OwnFault;
}

/** Judges one side's call for its own inputs. It returns undefined if it cannot, and `{}` if the call is right. */
export type Verify = (side: Side, element: number) => Promise<{ fault?: OwnFault } | undefined>;

/** An output that is this many times as far off as its inputs is worth the cost of a reference. */
const SUSPECT = { rounding: 1, inputs: 2 };
/** Without a reference, only a larger jump is called a fault. */
const UNEXPLAINED = { rounding: 2, inputs: 8 };

const UNINITIALISED = /^(new_)?empty/;
const RANDOM = /dropout|^(rand|bernoulli|multinomial|normal|uniform|poisson|exponential|gumbel)/i;

type Deviation = NonNullable<Blame['input']>;
const NO_DEVIATION: Deviation = { distance: 0, mismatches: 0 };

const worseOf = (a: Deviation, b: Deviation): Deviation => ({
  distance: Math.max(a.distance, b.distance),
  mismatches: Math.max(a.mismatches, b.mismatches),
});

const toleranceOf = (rows: readonly DiffRow[]): number =>
  roundingToleranceOf(rows.flatMap(({ got, expected }) => [dtypeOf(got), dtypeOf(expected)]));

function exceeds(
  output: Deviation,
  input: Deviation,
  tolerance: number,
  factors: typeof SUSPECT,
  gain = 1,
): boolean {
  if (input.mismatches > 0) return false;
  return (
    output.mismatches > 0 ||
    output.distance > factors.rounding * tolerance + factors.inputs * gain * input.distance
  );
}

type MeasuredRow = DiffRow & { difference: Difference };
const isMeasured = (row: DiffRow): row is MeasuredRow => row.difference !== undefined;

/** A mismatch is worse than any distance, and a distance counts in what its own dtype explains. */
function findWorst(rows: readonly MeasuredRow[]): MeasuredRow | undefined {
  const excessOf = (row: MeasuredRow): number =>
    row.difference.distance && row.difference.distance / Math.max(toleranceOf([row]), 2 ** -53);
  return rows.toSorted(
    (a, b) => b.difference.mismatches - a.difference.mismatches || excessOf(b) - excessOf(a) || 0,
  )[0];
}

/** Estimates how much a call magnifies a relative error: a difference can cancel, and an exponential has a large slope. */
function estimateGain(api: string, inputs: readonly MeasuredRow[], output: MeasuredRow): number {
  const largest = (figure: 'size' | 'peak'): number =>
    Math.max(0, ...inputs.map(({ difference }) => difference[figure]));
  if (/softmax|^exp|attention/.test(api)) return Math.max(1, largest('peak'));
  return /^_*[ir]?(add|sub)_*$/.test(api) ? Math.max(1, largest('size') / output.difference.size || 1) : 1;
}

/**
 * A sum that cancels is near 0 by design, as the mean after a norm is. Its error is measured against the size that
 * a sum of so many independent terms has.
 */
export function discountCancellation(name: string, rows: readonly DiffRow[]): void {
  const api = splitApiName(name)?.api;
  const [input, output] = ['input', 'output'].map((role) =>
    rows.filter(isMeasured).find((row) => row.role === role),
  );
  const witness = output?.difference.witness;
  if ((api !== 'sum' && api !== 'mean') || !input || !witness || output.difference.mismatches > 0) return;
  const terms = sizeOf(shapeOf(input.got) ?? []) / sizeOf(shapeOf(output.got) ?? []);
  const usual = input.difference.size * terms ** (api === 'sum' ? 0.5 : -0.5);
  const distance = Math.abs(witness.got - witness.expected) / usual;
  if (output.difference.size < usual && distance < output.difference.distance)
    output.difference.distance = distance;
}

/** A cast's dtype and a device differ between two runs by design. */
export function hasOtherScalar({ got, expected }: DiffRow): boolean {
  if (!isScalar(got) || !isScalar(expected) || /dtype|device/i.test(got.type)) return false;
  if (
    typeof got.value === 'number' &&
    typeof expected.value === 'number' &&
    areBothMasks(got.value, expected.value)
  )
    return false;
  return String(got.value) !== String(expected.value);
}

/** Says whether a side's dtype has no room for the other side's values. */
function findRangeReason({ got, expected, difference }: MeasuredRow): Reason | undefined {
  const { witness, size } = difference;
  const [own, other] = [dtypeOf(got), dtypeOf(expected)];
  if (!witness || !own || !other || isInteger(own) || isInteger(other)) return undefined;
  if (Number.isFinite(witness.expected) && formatOf(own).overflows(witness.expected)) return 'overflow';
  if (Number.isFinite(witness.got) && formatOf(other).overflows(witness.got)) return 'expectedIsOff';
  return difference.mismatches === 0 && size > 0 && size < smallestNormalOf(own) ? 'underflow' : undefined;
}

/** A blamer follows the calls of one rank in their order, and says of each where its error comes from. */
export class Blamer {
  /** This covers the floats so far. An index that rounding has flipped would hide every later fault. */
  private worst = NO_DEVIATION;
  private hasOtherIntegers = false;
  private hasStarted = false;

  /** The weights carry the errors of all ranks from one step to the next. */
  constructor(earlierStep: readonly Blamer[] = []) {
    for (const { worst, hasOtherIntegers, hasStarted } of earlierStep) {
      this.worst = worseOf(this.worst, worst);
      this.hasOtherIntegers ||= hasOtherIntegers;
      this.hasStarted ||= hasStarted;
    }
  }

  async blame(call: DumpCall, rows: readonly DiffRow[], verify: Verify): Promise<Blame> {
    const tolerance = toleranceOf(rows);
    const outputs = rows.filter(({ role }) => role === 'output').filter(isMeasured);
    const output = findWorst(outputs);
    const api = splitApiName(call.name)?.api ?? '';
    if (!output || UNINITIALISED.test(api)) return { mark: 'unjudged', tolerance };

    const input = this.findInputError(call, rows, output);
    const blame = { tolerance, output: output.difference, input, row: rows.indexOf(output) };
    const found = await this.findMark(call, rows, output, blame, verify);
    for (const row of found.reason === 'input' ? rows.filter(isMeasured) : outputs) {
      if (toleranceOf([row]) > 0) this.worst = worseOf(this.worst, row.difference);
      else this.hasOtherIntegers ||= row.difference.distance > 0;
    }
    this.hasStarted ||= found.mark === 'starts';
    return { ...blame, ...found };
  }

  /** Where the rows do not show all that a call has read, the errors before it stand in. */
  private findInputError({ kind }: DumpCall, rows: readonly DiffRow[], output: MeasuredRow): Deviation {
    const inputs = rows.filter(({ role, status }) => role === 'input' && status !== 'scalar');
    const errors: Deviation[] = inputs.filter(isMeasured).map(({ difference }) => difference);
    if (kind !== 'api' || errors.length < inputs.length) errors.push(this.worst);
    // Statistics miss the errors that cancel, and never an Inf or a NaN.
    else if ([...inputs, output].some(({ status }) => status !== 'compared'))
      errors.push({ ...this.worst, mismatches: 0 });
    return errors.reduce(worseOf, NO_DEVIATION);
  }

  private async findMark(
    call: DumpCall,
    rows: readonly DiffRow[],
    output: MeasuredRow,
    { input, tolerance }: { input: Deviation; tolerance: number },
    verify: Verify,
  ): Promise<Pick<Blame, 'mark' | 'reason' | 'magnifies' | 'fault' | 'row'>> {
    const { difference } = output;
    const isInexact = toleranceOf([output]) > 0;
    if (difference.mismatches === 0 && difference.distance <= (isInexact ? tolerance : 0))
      return { mark: difference.distance === 0 && output.status === 'compared' ? 'identical' : 'rounding' };

    const inputs = rows.filter(({ role }) => role === 'input').filter(isMeasured);
    const newcomer = inputs.find((row) => this.isNewError(row));
    if (newcomer) return { mark: 'starts', reason: 'input', row: rows.indexOf(newcomer) };
    // The smallest error can flip a comparison or an index.
    if (!isInexact && input.distance > 0) return { mark: 'inherited' };
    if (!exceeds(difference, input, isInexact ? tolerance : 0, SUSPECT)) return { mark: 'inherited' };

    const isTainted = this.hasStarted && input.distance > tolerance;
    const element = difference.witness?.element ?? 0;
    const own =
      output === rows.find(({ role }) => role === 'output') ? await verify('got', element) : undefined;
    const fault = own?.fault;
    const isOfData =
      fault?.reason === 'noAnswer' || fault?.reason === 'overflow' || fault?.reason === 'underflow';
    if (fault && !(isOfData && isTainted)) return { mark: 'starts', reason: fault.reason, fault };

    const scalar = rows.findIndex((row) => row.role === 'input' && hasOtherScalar(row));
    const other = own && (await verify('expected', element))?.fault;
    if (other && !isTainted) return { mark: 'starts', reason: 'expectedIsOff', fault: other };
    if (isTainted) return { mark: 'inherited', magnifies: own !== undefined };
    // A scalar that differs by rounding was computed from a tensor, as by item().
    if (scalar >= 0 && !isNearScalar(rows[scalar], input))
      return { mark: 'starts', reason: 'argument', row: scalar };
    if (own) return { mark: 'inherited', magnifies: true };
    return this.guessMark(call, inputs, output, { input, tolerance: isInexact ? tolerance : 0 });
  }

  /** Wrong weights, other data and calls that were not dumped all show first in an input. */
  private isNewError(row: MeasuredRow): boolean {
    const tolerance = toleranceOf([row]);
    if (tolerance === 0) return row.difference.distance > 0 && !this.hasOtherIntegers && !this.hasStarted;
    // After a fault, the calls that were not dumped can have magnified it.
    const isAfterStart = this.hasStarted && this.worst.distance > UNEXPLAINED.rounding * tolerance;
    return !isAfterStart && exceeds(row.difference, this.worst, tolerance, UNEXPLAINED);
  }

  private guessMark(
    { name }: DumpCall,
    inputs: readonly MeasuredRow[],
    output: MeasuredRow,
    { input, tolerance }: { input: Deviation; tolerance: number },
  ): Pick<Blame, 'mark' | 'reason'> {
    const { prefix, api = '' } = splitApiName(name) ?? {};
    const gain = estimateGain(api, inputs, output);
    if (!exceeds(output.difference, input, tolerance, UNEXPLAINED, gain)) return { mark: 'inherited' };
    if (prefix === 'Distributed') return { mark: 'starts', reason: 'received' };
    if (RANDOM.test(api) || /\.Dropout\w*\./.test(name)) return { mark: 'starts', reason: 'random' };
    const reason = findRangeReason(output) ?? (output.difference.mismatches > 0 ? 'nonFinite' : 'jump');
    return { mark: 'starts', reason };
  }
}

function isNearScalar({ got, expected }: DiffRow, input: Deviation): boolean {
  const [a, b] = [got, expected].map((value) =>
    isScalar(value) && value.type === 'float' ? Number(value.value) : Number.NaN,
  );
  return Math.abs(a - b) <= UNEXPLAINED.inputs * input.distance * Math.abs(b);
}
