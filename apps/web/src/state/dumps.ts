import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { importedFrom, type Origin } from '@aclnn-playground/shared/catalog/origin';
import type { CheckRow } from '@aclnn-playground/shared/dumps/check/check';
import type { CheckSummary } from '@aclnn-playground/shared/dumps/check/summary';
import type { DiffCall } from '@aclnn-playground/shared/dumps/diff/diff';
import type { DiffSummary } from '@aclnn-playground/shared/dumps/diff/summary';
import { SIDES, type Side, type Sides } from '@aclnn-playground/shared/dumps/read/parts';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { proxy } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { isSimulated, npuAt, type Place } from '../connection/places.ts';
import { problemOf } from '../locales/phrase-error.ts';
import type { Batch, ChosenFiles, RunCall } from '../workers/dump-reader.ts';
import type { App } from './app.ts';
import { oncePerApp } from './once-per-app.ts';

/** The worker holds an opened dump under its id. */
export interface OpenedDump {
  id: number;
  chosen: ChosenFiles;
  dtype?: Dtype;
  isMsprobe: boolean;
}

export interface DumpJob<Row, Summary> {
  id: number;
  rows: readonly Row[];
  summary?: Summary;
  /** Only a job that is running has a progress. */
  progress?: number;
  isStopped?: boolean;
  problem?: Phrase;
  /** The user has selected this row. Until then, the first wrong one counts as selected. */
  selected?: number;
}

export type JobName = 'diff' | 'check';

export interface DumpsState {
  sides: Partial<Sides<OpenedDump>>;
  isExample: boolean;
  isOpening: boolean;
  shown: JobName;
  diff?: DumpJob<DiffCall, DiffSummary>;
  /** A check without a place judges the dumped outputs. */
  check?: DumpJob<CheckRow, CheckSummary> & { place?: Place };
}

type Request = Partial<Sides<Pick<OpenedDump, 'chosen' | 'dtype'> | null>>;

export function createDumps(app: Pick<App, 'analyst' | 'store' | 'clientFor' | 'showError' | 'clearError'>) {
  const { analyst } = app;
  const store = createStore<DumpsState>(() => ({
    sides: {},
    isExample: false,
    isOpening: false,
    shown: 'diff',
  }));
  let lastId = 0;
  let lastOpening = Promise.resolve();
  let deviceCalls = new AbortController();

  /** A job that has been replaced changes nothing any more. */
  function update<Name extends JobName>(
    name: Name,
    id: number,
    change: (job: NonNullable<DumpsState[Name]>) => object,
  ): void {
    const job = store.getState()[name];
    if (job?.id === id) store.setState({ [name]: { ...job, ...change(job) } });
  }

  async function start<Row, Summary>(
    name: JobName,
    more: object,
    run: (id: number, onBatch: (batch: Batch<Row, Summary>) => void) => Promise<void>,
  ): Promise<void> {
    const id = ++lastId;
    const earlier = store.getState()[name];
    if (earlier) void analyst.releaseDumps([earlier.id]);
    store.setState({ shown: name, [name]: { id, rows: [], progress: 0, ...more } });
    const onBatch = ({ rows, summary, progress }: Batch<Row, Summary>): void =>
      update(name, id, (job) => ({
        rows: [...job.rows, ...rows],
        summary,
        progress: job.progress === undefined ? undefined : progress,
      }));
    const problem = await run(id, proxy(onBatch)).then(() => undefined, problemOf);
    update(name, id, () => ({ progress: undefined, problem }));
  }

  async function compare(): Promise<void> {
    const { got, expected } = store.getState().sides;
    if (!got || !expected) return;
    await start<DiffCall, DiffSummary>('diff', {}, (id, onBatch) =>
      analyst.diffDumps(id, { got: got.id, expected: expected.id }, onBatch),
    );
  }

  function askDevice(place: Place): { asked: Origin; runCall: RunCall } {
    const { signal } = deviceCalls;
    const kind = isSimulated(place)
      ? 'simulated'
      : (npuAt(app.store.getState().npus, place)?.info.kind ?? 'npu');
    const runCall: RunCall = (call) =>
      app
        .clientFor(place)
        .then((client) => client.run(place.device, call, { signal }))
        .catch((error) => ({ failure: failureOf(error) }));
    return { asked: { kind, device: place.device, product: place.product }, runCall: proxy(runCall) };
  }

  function cancelDeviceCalls(): void {
    deviceCalls.abort();
    deviceCalls = new AbortController();
  }

  async function check(place?: Place): Promise<void> {
    const { got } = store.getState().sides;
    if (!got) return;
    cancelDeviceCalls();
    const device = place && askDevice(place);
    const asked = device?.asked ?? importedFrom(got.chosen.name);
    await start<CheckRow, CheckSummary>('check', { place }, (id, onBatch) =>
      analyst.checkDump(id, got.id, asked, onBatch, device?.runCall),
    );
  }

  function stop(name: JobName): void {
    const job = store.getState()[name];
    if (job?.progress === undefined) return;
    update(name, job.id, () => ({ isStopped: true, progress: undefined }));
    void analyst
      .stopDumpJob(job.id)
      .then(() => name === 'check' && store.getState().check?.id === job.id && cancelDeviceCalls());
  }

  /** The sides change together or not at all. The user's own dump is never compared with the example's. */
  async function replaceSides(request: Request, isExample: boolean): Promise<void> {
    const sides = { ...(store.getState().isExample ? {} : store.getState().sides) };
    const ids: number[] = [];
    try {
      for (const side of SIDES) {
        const wanted = request[side];
        if (wanted === null) delete sides[side];
        if (!wanted) continue;
        const id = ++lastId;
        ids.push(id);
        sides[side] = { ...wanted, id, ...(await analyst.openDump(id, wanted.chosen, wanted.dtype)) };
      }
    } catch (error) {
      void analyst.releaseDumps(ids);
      throw error;
    }
    const before = store.getState();
    const isKept = (id: number): boolean => SIDES.some((side) => sides[side]?.id === id);
    const check = before.sides.got?.id === sides.got?.id ? before.check : undefined;
    if (!check) cancelDeviceCalls();
    const gone = [...Object.values(before.sides), before.diff, check ? undefined : before.check];
    void analyst.releaseDumps(gone.flatMap((one) => (one && !isKept(one.id) ? one.id : [])));
    store.setState({
      sides,
      isExample,
      diff: undefined,
      check,
      shown: check && !sides.expected ? 'check' : 'diff',
    });
  }

  /** Choices land in the order in which they were made. `listing` can take a while, for a dropped folder. */
  function choose(listing: Request | Promise<Request>, isExample = false): Promise<void> {
    const requested = Promise.resolve(listing);
    // Its turn can come later than its failure.
    requested.catch(() => {});
    store.setState({ isOpening: true });
    const opening = lastOpening.then(async () => {
      try {
        await replaceSides(await requested, isExample);
        app.clearError();
        const { sides, check: checked } = store.getState();
        if (sides.expected) void compare();
        else if (sides.got?.isMsprobe && !checked) void check();
      } catch (error) {
        app.showError(error);
      }
      if (lastOpening === opening) store.setState({ isOpening: false });
    });
    lastOpening = opening;
    return opening;
  }

  return {
    store,
    choose,
    compare,
    check,
    stop,
    show: (shown: JobName): void => store.setState({ shown }),
    select: (name: JobName, selected: number): void =>
      update(name, store.getState()[name]?.id ?? 0, () => ({ selected })),
    swap(): Promise<void> {
      const { sides, isExample } = store.getState();
      return choose({ got: sides.expected ?? null, expected: sides.got ?? null }, isExample);
    },
    setDtype(side: Side, dtype: Dtype | undefined): void {
      const opened = store.getState().sides[side];
      if (opened) void choose({ [side]: { chosen: opened.chosen, dtype } });
    },
  };
}

export type Dumps = ReturnType<typeof createDumps>;

export const dumpsOf = oncePerApp(createDumps);
