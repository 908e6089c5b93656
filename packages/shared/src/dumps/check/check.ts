import {
  DeviceError,
  type Failure,
  hasOutsideCause,
  isFault,
  MAX_FAULTS_IN_A_ROW,
} from '../../catalog/failure.ts';
import { nameCall } from '../../formula/formula.ts';
import { inputError, phrase } from '../../messages/any-phrase.ts';
import { InputError, type Phrase } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import { Pace, withinShare } from '../../pace.ts';
import type { Shape } from '../../tensor/shape.ts';
import { isKnownCall } from '../calls/call-formula.ts';
import { findKnownCall, type KnownCall } from '../calls/known-call.ts';
import type { Dump } from '../read/dump.ts';
import { type DumpCall, isTensor, listOutputValues } from '../read/dump-call.ts';
import type { MsprobeCalls } from '../read/msprobe-json.ts';
import type { Part } from '../read/parts.ts';
import { type CheckOptions, type Judged, judgeCall } from './judge-call.ts';

/**
 * `unknown` means that the catalog lacks the call or one of its arguments. `unchecked` means that it has the call,
 * and something else was in the way. Neither is ever a pass.
 */
export type CheckStatus = 'right' | 'wrong' | 'unknown' | 'unchecked';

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

async function judgeKnown(dump: Dump, known: KnownCall, options: CheckOptions): Promise<Partial<CheckRow>> {
  const judged = await judgeCall(dump, known, options);
  if (judged.fault) return { status: 'wrong', judged };
  return judged.unjudged
    ? { status: 'unchecked', judged, problem: judged.unjudged }
    : { status: 'right', judged };
}

function describeUnknown(call: DumpCall): Phrase {
  if (call.kind === 'module' || call.kind === 'gradient') return phrase(`dumpCheck.unknown.${call.kind}`);
  return phrase(isKnownCall(call) ? 'dumpCheck.unknown.arguments' : 'dumpCheck.unknown.call');
}

async function checkCall(dump: Dump, call: DumpCall, options: CheckOptions): Promise<Partial<CheckRow>> {
  if (call.problem) return { problem: call.problem };
  const { dtype, shape } = listOutputValues(call).find(isTensor) ?? {};
  const known = findKnownCall(call);
  if (!known) return { dtype, shape, status: 'unknown', problem: describeUnknown(call) };
  const named = { dtype, shape, operator: known.call.operator, symbol: nameCall(known.call) };
  try {
    return { ...named, ...(await judgeKnown(dump, known, options)) };
  } catch (error) {
    if (error instanceof InputError) return { ...named, problem: error.phrase };
    if (!(error instanceof DeviceError) || hasOutsideCause(error.failure)) throw error;
    return { ...named, problem: error.failure.reason, failure: error.failure };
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
