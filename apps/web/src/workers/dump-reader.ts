import type { Call } from '@aclnn-playground/shared/catalog/call';
import { DeviceError, type Failure } from '@aclnn-playground/shared/catalog/failure';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import type { CallResult } from '@aclnn-playground/shared/device';
import { readCallExperiment } from '@aclnn-playground/shared/dumps/calls/call-experiment';
import { findKnownCall } from '@aclnn-playground/shared/dumps/calls/known-call';
import { type CheckRow, checkDump } from '@aclnn-playground/shared/dumps/check/check';
import { writeCheckCsv, writeCheckJson } from '@aclnn-playground/shared/dumps/check/export';
import { type CheckSummary, summariseCheck } from '@aclnn-playground/shared/dumps/check/summary';
import { type DiffCall, diffDumps } from '@aclnn-playground/shared/dumps/diff/diff';
import { listElements, listWorstElements } from '@aclnn-playground/shared/dumps/diff/elements';
import { DiffCsv, DiffJson, readFirstStack } from '@aclnn-playground/shared/dumps/diff/export';
import { type DiffSummary, DiffTally } from '@aclnn-playground/shared/dumps/diff/summary';
import { type Dump, openDump } from '@aclnn-playground/shared/dumps/read/dump';
import type { DumpTensor } from '@aclnn-playground/shared/dumps/read/dump-call';
import { createFolder } from '@aclnn-playground/shared/dumps/read/folder';
import type { Part, Sides } from '@aclnn-playground/shared/dumps/read/parts';
import { type ByteSource, fromFile } from '@aclnn-playground/shared/formats/byte-source';
import { nameCall } from '@aclnn-playground/shared/formula/formula';
import { inputError } from '@aclnn-playground/shared/messages/any-phrase';
import { messageOf } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import type { PaceOptions } from '@aclnn-playground/shared/pace';
import { PhraseError } from '../locales/phrase-error.ts';
import { ReleasedError } from './errors.ts';

/** These are the files that the user has picked or dropped for one side, by their paths inside the folder. */
export interface ChosenFiles {
  name: string;
  files: [path: string, file: File][];
  isOneFile: boolean;
}

/** A batch has the rows that are new since the last one, and the summary of all so far. */
export interface Batch<Row, Summary> {
  rows: Row[];
  summary: Summary;
  progress: number;
}

/** A failure is returned and not thrown, so that it crosses the threads whole. */
export type RunCall = (call: Call) => Promise<CallResult | { failure: Failure }>;

export interface CallPlace {
  dump: number;
  part: Part;
  name: string;
}

const BATCH_MS = 200;

/** A browser refuses a file that has changed since it was picked. That spoils only its own row. */
function openFile(file: File): ByteSource {
  const source = fromFile(file);
  const read: ByteSource['read'] = (offset, length) =>
    source.read(offset, length).catch((error) => {
      throw inputError('dump.unreadable', { name: file.name, detail: messageOf(error) });
    });
  return { ...source, read };
}

/** The reader holds dumps and jobs under the numbers that the page gives, until the page releases them. */
export function createDumpReader() {
  const dumps = new Map<number, Dump>();
  const jobs = new Map<
    number,
    { controller: AbortController; write(format: 'csv' | 'json'): Promise<string[]> }
  >();
  let listing = new AbortController();

  function dumpAt(id: number): Dump {
    const dump = dumps.get(id);
    if (!dump) throw new ReleasedError();
    return dump;
  }
  const bothAt = (ids: Sides<number>): Sides<Dump> => ({
    got: dumpAt(ids.got),
    expected: dumpAt(ids.expected),
  });

  /** Runs a job to its end or its stop. Either way, the last batch has the last rows. */
  async function collect<Row, Summary>(
    id: number,
    job: {
      list(options: PaceOptions): AsyncIterable<Row>;
      summarise(rows: Row[]): Summary;
      write(format: 'csv' | 'json', rows: Row[], isPartial: boolean): Promise<string[]>;
    },
    onBatch: (batch: Batch<Row, Summary>) => unknown,
  ): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    const rows: Row[] = [];
    let isPartial = true;
    let sent = 0;
    let nextAt = 0;
    jobs.set(id, { controller, write: (format) => job.write(format, rows, isPartial) });
    function send(progress: number): unknown {
      const start = performance.now();
      const batch = { rows: rows.slice(sent), summary: job.summarise(rows), progress };
      sent = rows.length;
      // A summary takes longer as the rows grow, and must not take the time from them.
      nextAt = performance.now() + Math.max(BATCH_MS, 10 * (performance.now() - start));
      return onBatch(batch);
    }
    const onProgress = (done: number): void => void (performance.now() >= nextAt && send(done));
    try {
      for await (const row of job.list({ signal, onProgress })) rows.push(row);
      isPartial = false;
    } catch (error) {
      if (!signal.aborted) throw error instanceof DeviceError ? new PhraseError(error.failure.reason) : error;
    } finally {
      await send(1);
    }
  }

  async function findCall({ dump, part, name }: CallPlace) {
    const { listed, read } = await dumpAt(dump).listCalls(part);
    const call = listed.find(({ key }) => key === name);
    return call && findKnownCall(await read(call));
  }

  return {
    async openDump(id: number, { name, files, isOneFile }: ChosenFiles, dtype?: Dtype) {
      const sources = files.map(([path, file]) => [path, { open: async () => openFile(file) }] as const);
      const dump = await openDump(createFolder(name, new Map(sources), isOneFile), dtype);
      dumps.set(id, dump);
      return { isMsprobe: dump.parts.length > 0 };
    },
    async stopDumpJob(id: number) {
      jobs.get(id)?.controller.abort();
    },
    async releaseDumps(ids: number[]) {
      for (const id of ids) {
        jobs.get(id)?.controller.abort();
        jobs.delete(id);
        dumps.delete(id);
      }
    },

    async diffDumps(
      id: number,
      ids: Sides<number>,
      onBatch: (batch: Batch<DiffCall, DiffSummary>) => unknown,
    ) {
      const both = bothAt(ids);
      const names = { got: both.got.name, expected: both.expected.name };
      const tally = new DiffTally();
      async function* list(options: PaceOptions): AsyncGenerator<DiffCall> {
        for await (const call of diffDumps(both, options)) {
          tally.add(call);
          yield call;
        }
      }
      async function write(format: string, calls: DiffCall[], isPartial: boolean): Promise<string[]> {
        const writer = format === 'csv' ? new DiffCsv(names, [], isPartial) : new DiffJson(names);
        for (const call of calls) writer.add(call);
        if (writer instanceof DiffCsv) return [...writer.lines];
        return [...writer.write(tally, await readFirstStack(both.got, tally), isPartial)];
      }
      await collect(id, { list, summarise: () => tally.summarise(), write }, onBatch);
    },

    /** `asked` is the dump itself, or the device behind `runCall`. */
    async checkDump(
      id: number,
      dumpId: number,
      asked: Origin,
      onBatch: (batch: Batch<CheckRow, CheckSummary>) => unknown,
      runCall?: RunCall,
    ) {
      const dump = dumpAt(dumpId);
      const run =
        runCall &&
        (async (call: Call): Promise<CallResult> => {
          const answer = await runCall(call);
          if ('failure' in answer) throw new DeviceError(answer.failure);
          return answer;
        });
      async function write(format: string, rows: CheckRow[], isPartial: boolean): Promise<string[]> {
        const first = rows[summariseCheck(rows).first ?? -1];
        const result = {
          name: dump.name,
          rows,
          asked,
          isPartial,
          stack: first && (await dump.readStack(first.part, first.name)),
        };
        return format === 'csv' ? [writeCheckCsv(result)] : [...writeCheckJson(result)];
      }
      await collect(
        id,
        { list: (options) => checkDump(dump, { ...options, run }), summarise: summariseCheck, write },
        onBatch,
      );
    },

    async exportDumpJob(id: number, format: 'csv' | 'json'): Promise<Blob> {
      const job = jobs.get(id);
      if (!job) throw new ReleasedError();
      return new Blob(await job.write(format));
    },

    /** A dump.json that cannot be read has said so in its row. */
    async describeDumpedCall(place: CallPlace) {
      const known = await findCall(place).catch(() => undefined);
      const hasElements =
        known?.call.inputs.every((input) => !input || input.source) && known.output.source !== undefined;
      return {
        symbol: known && nameCall(known.call),
        canOpen: hasElements === true,
        stack: await dumpAt(place.dump).readStack(place.part, place.name),
      };
    },
    async readDumpedCall(place: CallPlace, element?: number) {
      const known = await findCall(place);
      if (!known) throw inputError('dumpCheck.unknown.call');
      return readCallExperiment(dumpAt(place.dump), known, element);
    },
    listDumpedElements: async (
      ids: Sides<number>,
      tensors: Sides<DumpTensor>,
      first: number,
      count: number,
    ) => listElements(bothAt(ids), tensors, first, count),
    /** A new question ends the one before, which can be reading gigabytes. */
    async listWorstDumpedElements(ids: Sides<number>, tensors: Sides<DumpTensor>) {
      listing.abort(new ReleasedError());
      listing = new AbortController();
      return listWorstElements(bothAt(ids), tensors, { signal: listing.signal });
    },
  };
}
