import type { Language } from '../locales/i18n.ts';
import { problemOf } from '../locales/phrase-error.ts';
import type { AppStore } from './app-state.ts';
import {
  NO_PREFERENCES,
  type Preferences,
  readPreferences,
  writePreferences,
} from './formats/preferences.ts';
import type { Ports } from './ports.ts';

export type ChangePreferences = (change: (preferences: Preferences) => Partial<Preferences>) => void;

export function createPreferences(store: AppStore, { storage, languages }: Ports) {
  /** The change starts from what is stored, so it cannot undo what another tab has written. */
  const changePreferences: ChangePreferences = (change) => {
    const stored = readPreferences(storage.local) ?? store.getState().preferences;
    const preferences = { ...stored, ...change(stored) };
    writePreferences(storage.local, preferences);
    store.setState({ preferences });
  };

  async function showLanguage(language: Language): Promise<void> {
    try {
      await languages.load(language);
      store.setState({ language });
    } catch (error) {
      store.setState({ notice: problemOf(error) });
    }
  }

  function setLanguage(language: Language): Promise<void> {
    changePreferences(() => ({ language }));
    return showLanguage(language);
  }

  const setScheme = (scheme: Preferences['scheme']): void => changePreferences(() => ({ scheme }));

  const load = (): void => store.setState({ preferences: readPreferences(storage.local) ?? NO_PREFERENCES });

  /** Resolves once the texts are loaded. The result stops following the other tabs. */
  async function start(): Promise<() => void> {
    load();
    await showLanguage(store.getState().preferences.language ?? languages.preferred);
    return storage.onLocalChange(load);
  }

  return { start, changePreferences, setLanguage, setScheme };
}
