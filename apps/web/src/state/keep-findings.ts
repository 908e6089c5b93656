import type { JobName, SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import { createPhrase } from '../locales/i18n.ts';
import type { AppStore } from './app-state.ts';
import type { BatchName, Task } from './batches.ts';
import { isAbout } from './findings-subject.ts';
import { writeChangedFindings } from './formats/findings.ts';
import { BATCH_NAMES, type Finding, keyOfFinding, withFinding } from './formats/kept-finding.ts';
import { createKeptFindings } from './kept-findings.ts';
import type { Storage } from './ports.ts';

/** A running job reports many times a second, and is written to the database this often. */
export const KEEP_EVERY_MS = 2000;
/** A database that does not answer must not keep the views from opening. */
const LONGEST_RESTORE_MS = 3000;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const hasNewFigures = ({ report }: Task<JobName>): boolean =>
  report !== undefined && report.origin?.recorded === undefined;

/**
 * A tab's own storage brings back what it showed after a reload. The database that all tabs share holds each
 * finding after its tab has closed.
 */
export function createFindingsKeeper(
  store: AppStore,
  storage: Storage,
  stopBatch: (name: BatchName) => void,
) {
  const kept = createKeptFindings(storage.findings);
  const timers = new Map<BatchName, ReturnType<typeof setTimeout>>();
  let reportedKey: string | undefined;
  let restoring: Promise<unknown> = Promise.resolve();

  /** A full or forbidden database must not fail the job, and is reported once for each finding. */
  function keepFinding(finding: Finding): void {
    kept.put(finding).catch(() => {
      const key = keyOfFinding(finding);
      if (key !== reportedKey) store.setState({ notice: createPhrase('kept.failed') });
      reportedKey = key;
    });
  }

  function keepBatch(name: BatchName): void {
    clearTimeout(timers.get(name));
    timers.delete(name);
    const tasks: Task<JobName>[] = store.getState().batches[name].tasks;
    if (tasks.some(hasNewFigures)) keepFinding({ name, tasks });
  }

  function noteBatch(name: BatchName): void {
    if (!store.getState().batches[name].progress) keepBatch(name);
    else if (!timers.has(name))
      timers.set(
        name,
        setTimeout(() => keepBatch(name), KEEP_EVERY_MS),
      );
  }

  function showFinding(finding: Finding): void {
    if ('tasks' in finding) stopBatch(finding.name);
    store.setState((state) => withFinding(state, finding));
  }

  function showRangeOf(name: 'sweep' | 'growth'): void {
    const request = store.getState().batches[name].tasks.at(0)?.request;
    if (!request) return;
    const { from, to, log, samples }: Pick<SweepRequest, 'from' | 'to' | 'log' | 'samples'> = request;
    const sweepFields = { range: { from, to, log }, isSampled: samples !== undefined, zoomedFrom: [] };
    store.setState({ sweepFields });
  }

  /** A view that this tab has no findings for gets the newest that any tab has kept. */
  async function restore(): Promise<void> {
    for (const finding of await kept.newestOfEachKind()) {
      const { batches, ownLesson, page, setup } = store.getState();
      if (finding.name === 'lesson' && !ownLesson) showFinding(finding);
      if (!('tasks' in finding) || batches[finding.name].tasks.length > 0) continue;
      showFinding(finding);
      // An address of Sweep names a range of its own, and another operator has no use for this one.
      const { name } = finding;
      if ((name !== 'sweep' && name !== 'growth') || page.view === 'sweep') continue;
      if (isAbout(store.getState().batches[name].tasks, setup.experiment)) showRangeOf(name);
    }
  }

  /** Takes the findings that `isForgotten` picks off this tab, so that a reload does not keep them again. */
  function clear(isForgotten: (finding: Finding) => boolean): void {
    for (const name of BATCH_NAMES) {
      const { tasks, displaced } = store.getState().batches[name];
      const patch = (change: object): void =>
        store.setState(({ batches }) => ({
          batches: { ...batches, [name]: { ...batches[name], ...change } },
        }));
      if (displaced && isForgotten({ name, tasks: displaced })) patch({ displaced: undefined });
      if (!isForgotten({ name, tasks })) continue;
      stopBatch(name);
      patch({ tasks: [] });
    }
    const { ownLesson, talk } = store.getState();
    if (ownLesson && isForgotten({ name: 'lesson', lesson: ownLesson }))
      store.setState({ ownLesson: undefined });
    if (talk.opened && isForgotten({ name: 'talk', talk: talk.opened }))
      store.setState({ talk: { number: 0 } });
  }

  /** Returns what stops the keeping. */
  function start(): () => void {
    // The tab's own storage may hold findings that the database lacks, as an older release leaves them.
    let written = store.getState();
    for (const name of BATCH_NAMES) {
      const displaced: Task<JobName>[] = written.batches[name].displaced ?? [];
      if (displaced.some(hasNewFigures)) keepFinding({ name, tasks: displaced });
      keepBatch(name);
    }
    if (written.ownLesson) keepFinding({ name: 'lesson', lesson: written.ownLesson });
    if (written.talk.opened) keepFinding({ name: 'talk', talk: written.talk.opened });
    // A database that cannot be read is reported when there is something to keep.
    restoring = Promise.race([restore().catch(() => {}), wait(LONGEST_RESTORE_MS)]);

    const unsubscribe = store.subscribe(() => {
      const before = written;
      written = store.getState();
      // What has no room here is still in the database.
      writeChangedFindings(storage.session, before, written);
      for (const name of BATCH_NAMES) if (before.batches[name] !== written.batches[name]) noteBatch(name);
    });
    return () => {
      unsubscribe();
      for (const timer of timers.values()) clearTimeout(timer);
    };
  }

  const actions = {
    keepFinding,
    listKeptFindings: kept.list,
    /** A view waits for this, so that it does not take itself for empty. */
    whenRestored: (): Promise<unknown> => restoring,
    showFinding(finding: Finding): void {
      showFinding(finding);
      if (finding.name === 'sweep' || finding.name === 'growth') showRangeOf(finding.name);
    },
    forgetFinding(key: string, finding: Finding): Promise<void> {
      clear((other) => keyOfFinding(other) === keyOfFinding(finding));
      return kept.remove(key);
    },
    forgetAllFindings(): Promise<void> {
      clear(() => true);
      return kept.removeAll();
    },
  };
  return { start, actions };
}
