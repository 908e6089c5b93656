import * as z from 'zod';
import type { TextStorage } from '../ports.ts';

// An entry of the browser's storage is the JSON of `{ state, version }`.

export type Entry = [version: number, state: object];

const entrySchema = z.object({ state: z.unknown(), version: z.int().positive() });

/** JSON writes a Uint8Array as an object whose keys are the indexes. */
const reviveBytes = (key: string, value: unknown): unknown =>
  key === 'bytes' && value instanceof Object ? Uint8Array.from(Object.values(value)) : value;

/** `readers` has one schema for each version, from 1 on. An entry that cannot be read counts as absent. */
export function readEntry<State>(
  storage: Pick<TextStorage, 'getItem'>,
  key: string,
  readers: readonly z.ZodType<State>[],
): State | undefined {
  try {
    const { state, version } = entrySchema.parse(JSON.parse(storage.getItem(key) ?? '', reviveBytes));
    return readers.at(version - 1)?.parse(state);
  } catch {
    return undefined;
  }
}

export const stringifyEntry = (version: number, state: object): string => JSON.stringify({ state, version });

/** Returns false when the storage is full or forbidden. */
export function writeEntry(storage: TextStorage, key: string, version: number, state: object): boolean {
  try {
    storage.setItem(key, stringifyEntry(version, state));
    return true;
  } catch {
    return false;
  }
}

export function removeEntry(storage: TextStorage, key: string): void {
  try {
    storage.removeItem(key);
  } catch {
    // A forbidden storage holds nothing to remove.
  }
}
