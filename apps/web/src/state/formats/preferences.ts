import * as z from 'zod';
import type { TextStorage } from '../ports.ts';
import { readEntry, writeEntry } from './storage-entry.ts';

const KEY = 'aclnn-playground';

const preferencesV1 = z.object({
  /** Null follows the system. */
  scheme: z.enum(['light', 'dark']).nullable().catch(null),
  /** Null follows the browser. */
  language: z.enum(['en', 'zh-CN']).nullable().catch(null),
  /** The keys are the agents' addresses. */
  tokens: z.record(z.string(), z.string()).catch({}),
});
export type Preferences = z.infer<typeof preferencesV1>;

export const NO_PREFERENCES: Preferences = { scheme: null, language: null, tokens: {} };

export const readPreferences = (storage: TextStorage): Preferences | undefined =>
  readEntry(storage, KEY, [preferencesV1]);

export const writePreferences = (storage: TextStorage, preferences: Preferences): boolean =>
  writeEntry(storage, KEY, 1, preferences);
