import { readSaved, writeSaved } from '@aclnn-playground/shared/experiment/stored';
import { createStore, delMany, entries, get, keys, set } from 'idb-keyval';
import type { ExperimentDb } from '../state/ports.ts';
import { expiredKeys, KEPT_PER_TAB, LAST_KEPT_MS, type TabRecord } from './expiry.ts';

/** Keys sort by age. */
const createKey = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** Keeps what is too large for the address bar in IndexedDB, as the bytes of a saved file. */
export function openExperimentDb(): ExperimentDb {
  const experiments = createStore('aclnn-playground', 'experiments');
  // The name of this store carries the version of its records.
  const tabs = createStore('aclnn-playground-tabs', 'version-1');
  const tab = createKey();
  let shownKeys: string[] = [];

  function markShown(key: string): Promise<void> {
    shownKeys = [...shownKeys.filter((other) => other !== key), key].slice(-KEPT_PER_TAB);
    return set(tab, { keys: shownKeys, usedAt: Date.now() } satisfies TabRecord, tabs);
  }

  async function deleteExpired(): Promise<void> {
    // A tab records a key before it stores the entry. Reading in the other order therefore misses no record.
    const stored = await keys<string>(experiments);
    const records = await entries<string, TabRecord>(tabs);
    const now = Date.now();
    await delMany(
      expiredKeys(
        stored,
        records.map(([, record]) => record),
        now,
      ),
      experiments,
    );
    const goneTabs = records.filter(([, { usedAt }]) => now - usedAt > LAST_KEPT_MS);
    await delMany(
      goneTabs.map(([id]) => id),
      tabs,
    );
  }

  return {
    async put(saved, key = createKey()) {
      try {
        await markShown(key);
        await set(key, new Blob(writeSaved(saved, new Date()) as BlobPart[]), experiments);
        return key;
      } finally {
        // A full database needs this most. Nothing waits for it, and the next entry tries it again.
        deleteExpired().catch(() => {});
      }
    },
    async get(key) {
      const blob = await get<Blob>(key, experiments);
      if (!blob) return undefined;
      // A full database must not keep the entry from opening.
      await markShown(key).catch(() => {});
      return readSaved(new Uint8Array(await blob.arrayBuffer()));
    },
  };
}
