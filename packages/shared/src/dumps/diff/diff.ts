import type { Requirement } from '../../analysis/requirements.ts';
import { importedFrom } from '../../catalog/origin.ts';
import { MIB } from '../../limits.ts';
import { InputError } from '../../messages/phrase.ts';
import { Pace, type PaceOptions } from '../../pace.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { chooseWindows } from '../calls/call-window.ts';
import { findKnownCall } from '../calls/known-call.ts';
import { judgeOwnResult } from '../calls/own-fault.ts';
import { JUDGED_ELEMENTS, readCall } from '../calls/read-call.ts';
import type { Dump } from '../read/dump.ts';
import { type DumpCall, type DumpValue, listInputValues, listOutputValues } from '../read/dump-call.ts';
import { pairByKey, type Sides } from '../read/parts.ts';
import { type Blame, Blamer, type Verify } from './blame.ts';
import { discountCancellation } from './clues.ts';
import { compareRow, type DiffRow, type RowContext } from './diff-row.ts';
import { type CallPair, pairCalls } from './pair-calls.ts';

/** A call of one dump is compared with its partner in the other. The result is plain data. */
export interface DiffCall extends Blame, Pick<CallPair, 'parts' | 'step' | 'number' | 'isOnly'> {
  name: string;
  kind: DumpCall['kind'];
  rows: DiffRow[];
}

export interface DiffOptions extends PaceOptions {
  /** Each row is judged by these too, which takes longer. */
  requirements?: readonly Requirement[];
}

/** A suspect call is judged on a window of this size around its worst element, which bounds time and memory. */
const VERIFIED_ELEMENTS = 2 ** 18;

function createVerify(dumps: Sides<Dump>, calls: Partial<Sides<DumpCall>>, options: PaceOptions): Verify {
  return async (side, element) => {
    const known = calls[side] && findKnownCall(calls[side]);
    if (!known) return undefined;
    // A sum of everything cannot be cut.
    const { inputs } = chooseWindows(known.call, known.output.shape, VERIFIED_ELEMENTS);
    if (inputs.some((window) => window && sizeOf(window.shape) > JUDGED_ELEMENTS)) return undefined;
    try {
      const read = await readCall(dumps[side], known, VERIFIED_ELEMENTS, element);
      const { fault } = await judgeOwnResult(
        read,
        await read.readOutput(),
        importedFrom(dumps[side].name),
        options,
      );
      return { fault };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
}

function pairValues(calls: Partial<Sides<DumpCall>>, list: (call: DumpCall) => DumpValue[]) {
  const { got, expected } = calls;
  const values = { got: got ? list(got) : [], expected: expected ? list(expected) : [] };
  return pairByKey(values, ({ name }, side) => name.slice(calls[side]?.name.length));
}

async function compareRows(pair: CallPair, name: string, context: RowContext): Promise<DiffRow[]> {
  const problem = pair.got?.problem ?? pair.expected?.problem;
  if (problem) return [{ name, role: 'output', status: 'unreadable', problem }];
  const values = [
    ...pairValues(pair, listInputValues).map((one) => [one, 'input'] as const),
    ...pairValues(pair, listOutputValues).map((one) => [one, 'output'] as const),
  ];
  const rows: DiffRow[] = [];
  for (const [one, role] of values) {
    const onSlab = (done: number): Promise<void> => context.onSlab((rows.length + done) / values.length);
    rows.push(await compareRow(one, role, { ...context, onSlab }));
  }
  discountCancellation(name, rows);
  return rows;
}

/** Yields each call as soon as it is compared. It holds a few slabs at a time, whatever the tensors' sizes. */
export async function* diffDumps(dumps: Sides<Dump>, options: DiffOptions = {}): AsyncGenerator<DiffCall> {
  const { requirements = [], signal, endTurn } = options;
  const pace = new Pace(options);
  const spares = { got: new Uint8Array(2 * MIB), expected: new Uint8Array(2 * MIB) };
  const blamers: Blamer[][] = [];
  for await (const pair of pairCalls(dumps)) {
    const { parts, step, number, isOnly, share } = pair;
    const call = pair.got ?? pair.expected;
    if (!call) continue;
    async function onSlab(done: number): Promise<void> {
      if (pace.isTurnOver) await pace.endTurn(share[0] + done * (share[1] - share[0]));
    }
    blamers[step] ??= [];
    if (number === 1) blamers[step].push(new Blamer(blamers.slice(0, step).flat()));
    const rows = await compareRows(pair, call.name, { dumps, requirements, spares, onSlab });
    const blame = await blamers[step][blamers[step].length - 1].blame(
      call,
      rows,
      createVerify(dumps, pair, { signal, endTurn }),
    );
    yield { name: call.name, kind: call.kind, parts, step, number, isOnly, rows, ...blame };
    await onSlab(1);
  }
}
