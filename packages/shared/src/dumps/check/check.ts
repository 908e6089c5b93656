import type { Accuracy } from '../../analysis/accuracy.ts';
import { type Headline, writeHeadline } from '../../analysis/headline.ts';
import { judge, listUsualRequirements, type Requirement } from '../../analysis/requirements.ts';
import type { Verdict } from '../../analysis/verdicts.ts';
import type { Call } from '../../catalog/call.ts';
import { DeviceError, type Failure, failureOf, isFault, MAX_FAULTS_IN_A_ROW } from '../../catalog/failure.ts';
import type { Origin } from '../../catalog/origin.ts';
import type { CallResult } from '../../device.ts';
import { FORMULA, nameCall } from '../../formula/formula.ts';
import { runFormula } from '../../formula/run.ts';
import { inputError, phrase } from '../../messages/any-phrase.ts';
import { InputError, type Phrase } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import { Pace, type PaceOptions, withinShare } from '../../pace.ts';
import type { Shape } from '../../tensor/shape.ts';
import { toDense } from '../../tensor/tensor.ts';
import { isKnownCall } from '../calls/call-formula.ts';
import { printWindow } from '../calls/call-window.ts';
import { findKnownCall, type KnownCall } from '../calls/known-call.ts';
import { judgeOwnResult, type OwnFault } from '../calls/own-fault.ts';
import { JUDGED_ELEMENTS, type ReadCall, readCall } from '../calls/read-call.ts';
import { importedFrom } from '../origin.ts';
import type { Dump } from '../read/dump.ts';
import { type DumpCall, isTensor, listOutputValues } from '../read/dump-call.ts';
import type { MsprobeCalls } from '../read/msprobe-json.ts';
import type { Part } from '../read/parts.ts';

/**
 * `unknown` means that the catalog lacks the call or one of its arguments. `unchecked` means that it has the call,
 * and something else was in the way. Neither is ever a pass.
 */
export type CheckStatus = 'right' | 'wrong' | 'unknown' | 'unchecked';

export interface Judged {
  origin: Origin;
  accuracy: Accuracy;
  /** This is the headline that Explore has for the call. */
  headline: Headline;
  fault?: OwnFault;
  /** Only this window of the output was judged, or only a sample of it. */
  window?: string;
  isSample: boolean;
  verdicts: [Requirement, Verdict][];
}

/** A check row is one call. It is plain data. */
export interface CheckRow {
  name: string;
  part: Part;
  number: number;
  status: CheckStatus;
  dtype?: Dtype;
  shape?: Shape;
  /** The operator is the catalog's id or `formula`, and the symbol is aclnn's function or the formula's text. */
  operator?: string;
  symbol?: string;
  judged?: Judged;
  /** The phrase says why the call is not judged. A device's refusal also has its failure. */
  problem?: Phrase;
  failure?: Failure;
}

export interface CheckOptions extends PaceOptions {
  /** Each call is run again with this. Without it, the dumped outputs are judged. */
  run?(call: Call): Promise<CallResult>;
  requirements?: readonly Requirement[];
}

async function getOutput(dump: Dump, read: ReadCall, run: CheckOptions['run']) {
  if (!run) return { output: await read.readOutput(), origin: importedFrom(dump.name) };
  const runStep = async (step: Call) => ({ timings: {}, ...(await run(step)) });
  const { call } = read;
  const { outputs, origin } = await (call.operator === FORMULA ? runFormula(call, runStep) : run(call));
  return { output: toDense(outputs[0]), origin };
}

async function judgeCall(dump: Dump, known: KnownCall, options: CheckOptions): Promise<Partial<CheckRow>> {
  const read = await readCall(dump, known, JUDGED_ELEMENTS);
  const { output, origin } = await getOutput(dump, read, options.run);
  const { assessment, fault } = await judgeOwnResult(read, output, origin, options);
  const [assessed] = assessment.outputs;
  const { accuracy, summary } = assessed;
  const requirements = options.requirements ?? listUsualRequirements(assessed);
  const window = printWindow(read.window, read.whole) || undefined;
  const judged: Judged = {
    origin,
    accuracy,
    headline: writeHeadline(assessment),
    fault,
    window,
    isSample: window !== undefined || summary.unsampled !== undefined,
    verdicts: requirements.map((requirement) => [requirement, judge(assessed, requirement)]),
  };
  if (fault) return { status: 'wrong', judged };
  const { notPrediction, undecided } = summary;
  if (notPrediction + undecided === 0) return { status: 'right', judged };
  const key = notPrediction > 0 ? 'verdict.notPredicted' : 'verdict.undecided';
  return { status: 'unchecked', judged, problem: phrase(key, { count: notPrediction || undecided }) };
}

function describeUnknown(call: DumpCall): Phrase {
  if (call.kind === 'module' || call.kind === 'gradient') return phrase(`dumpCheck.unknown.${call.kind}`);
  return phrase(isKnownCall(call) ? 'dumpCheck.unknown.arguments' : 'dumpCheck.unknown.call');
}

/** These failures would meet every later call too. */
const endsCheck = ({ kind }: Failure): boolean =>
  kind === 'cancelled' || kind === 'offline' || kind === 'busy';

async function checkCall(dump: Dump, call: DumpCall, options: CheckOptions): Promise<Partial<CheckRow>> {
  if (call.problem) return { problem: call.problem };
  const { dtype, shape } = listOutputValues(call).find(isTensor) ?? {};
  const known = findKnownCall(call);
  if (!known) return { dtype, shape, status: 'unknown', problem: describeUnknown(call) };
  const named = { dtype, shape, operator: known.call.operator, symbol: nameCall(known.call) };
  try {
    return { ...named, ...(await judgeCall(dump, known, options)) };
  } catch (error) {
    if (error instanceof InputError) return { ...named, problem: error.phrase };
    if (!(error instanceof DeviceError) || endsCheck(error.failure)) throw error;
    return { ...named, problem: error.failure.reason, failure: failureOf(error) };
  }
}

export function checkIsMsprobe({ parts, name }: Dump): void {
  if (parts.length === 0) throw inputError('dumpCheck.needsMsprobe', { name });
}

/** Yields each call as soon as it is judged. One that cannot be read or run spoils only its own row. */
export async function* checkDump(dump: Dump, options: CheckOptions = {}): AsyncGenerator<CheckRow> {
  checkIsMsprobe(dump);
  const { parts } = dump;
  const pace = new Pace(options);
  let faultsInARow = 0;
  for (const [index, part] of parts.entries()) {
    let calls: MsprobeCalls;
    try {
      calls = await dump.listCalls(part);
    } catch (error) {
      if (!(error instanceof InputError) || parts.length === 1) throw error;
      yield { name: 'dump.json', part, number: 1, status: 'unchecked', problem: error.phrase };
      continue;
    }
    for (const [at, listed] of calls.listed.entries()) {
      const call = await calls.read(listed);
      const shareAt = (done: number): number => (index + done / calls.listed.length) / parts.length;
      const found = await checkCall(dump, call, {
        ...options,
        ...withinShare(options, shareAt(at), shareAt(at + 1)),
      });
      yield { name: call.name, part, number: at + 1, status: 'unchecked', ...found };
      if (found.judged) faultsInARow = 0;
      if (found.failure && isFault(found.failure) && ++faultsInARow === MAX_FAULTS_IN_A_ROW)
        throw new DeviceError(found.failure);
      if (pace.isTurnOver) await pace.endTurn(shareAt(at + 1));
    }
  }
}
