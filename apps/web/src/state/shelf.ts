import { readSaved, type Saved, writeSaved } from '@aclnn-playground/shared/experiment/stored';
import { createStore, delMany, get, keys, set } from 'idb-keyval';

// What is too large for the address bar is kept in IndexedDB, as the bytes of a saved file.

const KEPT = 24;

const shelf = () => createStore('aclnn-playground', 'experiments');

/** Keys sort by age. */
export const newShelfKey = (): string =>
  `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

export async function shelve(key: string, saved: Saved): Promise<void> {
  const store = shelf();
  await set(key, new Blob(writeSaved(saved, new Date()) as BlobPart[]), store);
  await delMany(
    (await keys<string>(store)).slice(0, -KEPT).filter((old) => old !== key),
    store,
  );
}

export async function unshelve(key: string): Promise<Saved | undefined> {
  const blob = await get<Blob>(key, shelf());
  return blob && readSaved(new Uint8Array(await blob.arrayBuffer()));
}
