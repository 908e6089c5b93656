import { SAVED_EXTENSION } from '@aclnn-playground/shared/experiment/stored';
import { nameFile, type Subject } from '@aclnn-playground/shared/formats/file-name';
import type { AnyChoice } from '@aclnn-playground/shared/formula/formula';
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

export const listSubjects = ({ experiment, results }: ResultSet): (Subject & AnyChoice)[] =>
  results.map((result) => ({
    ...choiceOf(experiment, result.target),
    product: result.target.kind === 'device' ? result.target.product : 'unknown',
    origin: originOf(result),
  }));

/** Downloads a file about the selected result. `ending` follows the name of that result. */
async function saveOfResult(
  { store }: App,
  ending: string,
  write: (key: string) => Promise<Blob>,
): Promise<void> {
  const state = store.getState();
  const set = currentResults(state);
  const result = set.results[state.setup.target];
  if (!reportOf(result)) return;
  download(await write(result.key), nameFile([listSubjects(set)[state.setup.target]], ending));
}

export const saveData = (app: App, format: DataFormat): Promise<void> =>
  saveOfResult(app, `.${format}`, (key) => app.analyst.exportData(key, format));

/** `names` are those of the selected result's inputs. The only input needs no name in its file's. */
export function saveInput(app: App, names: readonly string[], index: number): Promise<void> {
  const ending = names.length > 1 ? `-input_${names[index]}.npy` : '-input.npy';
  return saveOfResult(app, ending, (key) => app.analyst.exportInput(key, index));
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
