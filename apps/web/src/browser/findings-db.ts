import { createStore, delMany, entries, update } from 'idb-keyval';
import type { FindingsDb } from '../state/ports.ts';

/** A browser that forbids IndexedDB throws at its first use, which each method turns into a rejection. */
export function openFindingsDb(): FindingsDb {
  const findings = createStore('aclnn-playground-findings', 'findings');
  return {
    entries: async () => entries<string, unknown>(findings),
    update: async (key, change) => update<unknown>(key, change, findings),
    remove: async (keys) => delMany(keys, findings),
  };
}
