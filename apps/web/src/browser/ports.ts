import { openSocketLink } from '../connection/socket-link.ts';
import { createBrowserSimulators } from '../connection/worker-link.ts';
import { loadLanguage } from '../locales/i18n.ts';
import type { Ports, TextStorage } from '../state/ports.ts';
import { startAnalyst } from '../workers/start-analyst.ts';
import { openExperimentDb } from './experiment-db.ts';
import { openFindingsDb } from './findings-db.ts';
import { createBrowserHistory } from './history.ts';

/** A browser that forbids storage throws as soon as the storage is named, so it is named at each use. */
const storageOf = (name: 'localStorage' | 'sessionStorage'): TextStorage => ({
  getItem: (key) => window[name].getItem(key),
  setItem: (key, text) => window[name].setItem(key, text),
  removeItem: (key) => window[name].removeItem(key),
});

export function createBrowserPorts(): Ports {
  const knownTag = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return {
    analyst: startAnalyst(),
    connections: {
      home: new URL('.', location.href).href,
      openLink: openSocketLink,
      browserSimulators: createBrowserSimulators(),
    },
    history: createBrowserHistory(),
    storage: {
      local: storageOf('localStorage'),
      onLocalChange(listener) {
        addEventListener('storage', listener);
        return () => removeEventListener('storage', listener);
      },
      session: storageOf('sessionStorage'),
      experiments: openExperimentDb(),
      findings: openFindingsDb(),
    },
    languages: {
      preferred: knownTag?.startsWith('zh') ? 'zh-CN' : 'en',
      async load(language) {
        await loadLanguage(language);
        document.documentElement.lang = language;
      },
    },
  };
}
