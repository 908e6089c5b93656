import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { SAVED_EXTENSION } from '@aclnn-playground/shared/experiment/stored';
import { nameFile, type Subject } from '@aclnn-playground/shared/formats/file-name';
import { download } from '../../components/download.ts';
import { createError } from '../../locales/i18n.ts';
import type { App } from '../../state/app.ts';
import { until } from '../../state/app-state.ts';
import { choiceOf } from '../../state/calls.ts';
import {
  currentResults,
  isPending,
  originOf,
  type ResultSet,
  reportOf,
  type TargetResult,
} from '../../state/results.ts';
import { recordingFor } from '../../state/setup.ts';
import type { ResultToSave } from '../../workers/analyst.ts';
import type { DataFormat } from '../../workers/exports.ts';

// Every export is of the Experiment as it is now, never of an earlier result that is still on screen.

const SUFFIXES: Record<DataFormat, string> = {
  npy: '.npy',
  inputNpy: '-input.npy',
  csv: '.csv',
  json: '.json',
};

export const listSubjects = ({ experiment, results }: ResultSet): Subject[] =>
  results.map((result) => ({
    ...choiceOf(operatorOf(experiment), result.target),
    product: result.target.kind === 'device' ? result.target.product : 'unknown',
    origin: originOf(result),
  }));

export async function saveData({ store, analyst }: App, format: DataFormat): Promise<void> {
  const state = store.getState();
  const set = currentResults(state);
  const result = set.results[state.setup.target];
  if (!reportOf(result)) return;
  const name = nameFile([listSubjects(set)[state.setup.target]], SUFFIXES[format]);
  download(await analyst.exportData(result.key, format), name);
}

/** A run that ends in a moment is waited for. The results of a slow one are left out, and the user is told. */
export async function saveFile({ store, analyst, finishTyping, showError, clearError }: App): Promise<void> {
  finishTyping();
  clearError();
  const state = await until(
    store,
    (now) => now.pendingEdits === 0 && (now.isSlow || !currentResults(now).results.some(isPending)),
  );
  const set = currentResults(state);
  const { experiment, results } = set;
  function toSave({ key, target, outcome }: TargetResult): ResultToSave {
    if (outcome.state === 'done') return key;
    if (outcome.state === 'failed') return { failure: outcome.failure, origin: outcome.origin };
    return recordingFor(state.setup, target) ?? null;
  }
  const toStore = results.map(toSave);
  const missing = results.filter((result, index) => isPending(result) && toStore[index] === null).length;
  try {
    download(await analyst.save(experiment, toStore), nameFile(listSubjects(set), SAVED_EXTENSION));
    if (missing > 0) showError(createError('export.savedWithout', { count: missing }));
  } catch (error) {
    showError(error);
  }
}
