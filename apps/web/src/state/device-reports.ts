import { type Failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import { makeDeviceReport, type ReportedDevice } from '@aclnn-playground/shared/device-report/make-report';
import {
  type DeviceReport,
  deviceReportSchema,
  type PartialReport,
  REPORT_FORMAT,
  REPORT_VERSION,
} from '@aclnn-playground/shared/device-report/schema';
import { fromFile } from '@aclnn-playground/shared/formats/byte-source';
import { readJsonFile } from '@aclnn-playground/shared/formats/json-file';
import { createStore } from 'zustand/vanilla';
import { isSimulated, type Place } from '../connection/places.ts';
import { createError } from '../locales/i18n.ts';
import type { App } from './app.ts';
import { sameContent } from './content-key.ts';
import { type KeptReports, readKeptReports, writeKeptReports } from './formats/kept-reports.ts';
import { oncePerApp } from './once-per-app.ts';

// A side of a comparison is a simulator, an NPU or a file. The address names it by an id.

export const FILE_PREFIX = 'file:';

export const idOfPlace = ({ device, agent }: Place): string => (agent ? `${device}@${agent}` : device);

export interface SideState {
  report?: DeviceReport;
  /** The report was made before this page was loaded, or on another machine. */
  isRecorded?: boolean;
  /** While a report is being made, these are its finished share and its finished parts. */
  progress?: { done: number; parts?: PartialReport };
  failure?: Failure;
  isStopped?: boolean;
}

type Sides = Readonly<Record<string, SideState | undefined>>;

function reachDevice({ clientFor, analyst }: App, place: Place, signal: AbortSignal): ReportedDevice {
  return {
    run: async (call) => (await clientFor(place)).run(place.device, call, { signal }),
    perform: async (name, request, onProgress) =>
      (await clientFor(place)).perform(name, place.device, request, {
        signal,
        onProgress: (report) => onProgress(() => report),
      }),
    describeResult: (call, result) => analyst.describeResult(call, result),
  };
}

function createDeviceReports(app: App) {
  let kept: KeptReports = readKeptReports(app.storage.session);
  const store = createStore<Sides>(() =>
    Object.fromEntries(kept.map(([id, report]) => [id, { report, isRecorded: true }])),
  );
  const controllers = new Map<string, AbortController>();
  const set = (id: string, state: SideState): void => store.setState({ [id]: state });

  function keep(id: string, report: DeviceReport): void {
    kept = [...kept.filter(([other]) => other !== id), [id, report]];
    if (!writeKeptReports(app.storage.session, kept)) app.showError(createError('changes.notKept'));
  }

  /** An earlier report stays until the new one is whole. */
  async function measure(place: Place): Promise<void> {
    const id = idOfPlace(place);
    const { report: earlier, isRecorded, progress } = store.getState()[id] ?? {};
    if (progress) return;
    const before = { report: earlier, isRecorded };
    const controller = new AbortController();
    const { signal } = controller;
    controllers.set(id, controller);
    function onProgress(share: number, parts?: PartialReport): void {
      const done = Math.floor(100 * share) / 100;
      const shown = store.getState()[id]?.progress;
      if (!signal.aborted && (shown?.done !== done || shown.parts !== parts))
        set(id, { ...before, progress: { done, parts } });
    }
    onProgress(0);
    try {
      const report = await makeDeviceReport(reachDevice(app, place, signal), { onProgress });
      if (signal.aborted) return;
      set(id, { report });
      if (!isSimulated(place)) keep(id, report);
    } catch (error) {
      if (!signal.aborted) set(id, { ...before, failure: failureOf(error) });
    }
  }

  /** With `isStopped` false, the side looks as if it had never been asked. */
  function stop(id: string, isStopped = true): void {
    const { progress, ...rest } = store.getState()[id] ?? {};
    if (!progress) return;
    controllers.get(id)?.abort();
    set(id, { ...rest, isStopped });
  }

  /** Returns the id of the file's side. Two hosts often give their reports the same name. */
  async function open(file: File): Promise<string> {
    const report = await readJsonFile(fromFile(file), REPORT_FORMAT, REPORT_VERSION, deviceReportSchema);
    const isTaken = (id: string): boolean => {
      const other = store.getState()[id]?.report;
      return other !== undefined && !sameContent(other, report);
    };
    let id = FILE_PREFIX + file.name;
    for (let number = 2; isTaken(id); number++) id = `${FILE_PREFIX}${file.name} (${number})`;
    set(id, { report, isRecorded: true });
    app.clearError();
    keep(id, report);
    return id;
  }

  return { store, measure, stop, open };
}

export type DeviceReports = ReturnType<typeof createDeviceReports>;

export const deviceReportsOf = oncePerApp(createDeviceReports);
