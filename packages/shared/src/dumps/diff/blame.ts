import type { OwnFault } from '../calls/own-fault.ts';
import type { Difference } from '../pair-meter.ts';
import { type DumpCall, splitApiName } from '../read/dump-call.ts';
import type { Side } from '../read/parts.ts';
import { roundingToleranceOf } from '../tolerance.ts';
import { estimateGain, findRangeReason, hasOtherScalar, isMeasured, type MeasuredRow } from './clues.ts';
import { type DiffRow, dtypeOf } from './diff-row.ts';

// docs/dumps.md states these rules.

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

/** A mismatch is worse than any distance, and a distance counts in what its own dtype explains. */
function findWorst(rows: readonly MeasuredRow[]): MeasuredRow | undefined {
  const excessOf = (row: MeasuredRow): number =>
    row.difference.distance && row.difference.distance / Math.max(toleranceOf([row]), 2 ** -53);
  return rows.toSorted(
    (a, b) => b.difference.mismatches - a.difference.mismatches || excessOf(b) - excessOf(a) || 0,
  )[0];
}

/** Values leave a dtype's range after an earlier fault too, and an Inf that both sides have is no difference. */
function isToBlame({ reason, result }: OwnFault, { mismatches }: Difference, isTainted: boolean): boolean {
  if (reason !== 'noAnswer' && reason !== 'overflow' && reason !== 'underflow') return true;
  return !isTainted && (mismatches > 0 || Number.isFinite(result));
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
    if (isInexact ? !exceeds(difference, input, tolerance, SUSPECT) : input.mismatches > 0)
      return { mark: 'inherited' };

    const isTainted = this.hasStarted && input.distance > tolerance;
    const element = difference.witness?.element ?? 0;
    const isFirstOutput = output === rows.find(({ role }) => role === 'output');
    const own = isFirstOutput ? await verify('got', element) : undefined;
    if (own?.fault && isToBlame(own.fault, difference, isTainted))
      return { mark: 'starts', reason: own.fault.reason, fault: own.fault };
    if (isTainted) return { mark: 'inherited', magnifies: own !== undefined };
    const other = own && (await verify('expected', element))?.fault;
    if (other && isToBlame(other, difference, false))
      return { mark: 'starts', reason: 'expectedIsOff', fault: other };

    const scalar = rows.findIndex(
      (row) => row.role === 'input' && hasOtherScalar(row, UNEXPLAINED.inputs * input.distance),
    );
    if (scalar >= 0) return { mark: 'starts', reason: 'argument', row: scalar };
    // The smallest error can flip a comparison or an index.
    if (!isInexact && input.distance > 0) return { mark: 'inherited' };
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
