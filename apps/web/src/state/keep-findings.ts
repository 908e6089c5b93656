import { createPhrase } from '../locales/i18n.ts';
import type { AppStore } from './app-state.ts';
import { writeChangedFindings } from './formats/findings.ts';
import type { TextStorage } from './ports.ts';

/** Writes the findings to the tab's storage as they change, so that they outlive a reload. Returns what stops it. */
export function keepFindings(store: AppStore, storage: TextStorage): () => void {
  let written = store.getState();
  return store.subscribe(() => {
    const before = written;
    written = store.getState();
    // A full storage must not fail the job that made the findings.
    if (!writeChangedFindings(storage, before, written))
      store.setState({ notice: createPhrase('share.findingsNotKept') });
  });
}
