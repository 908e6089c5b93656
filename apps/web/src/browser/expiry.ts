// A tab cannot know whether another tab is still open. So each tab records the entries that it has shown,
// and the others leave those entries alone for some time.

export const KEPT_PER_TAB = 24;
const DAY_MS = 24 * 60 * 60 * 1000;
/** For this long after a tab's last use, the entries that its Back button leads to are kept. */
const STEPS_KEPT_MS = DAY_MS;
/** For this long after a tab's last use, the entry that it showed last is kept. */
export const LAST_KEPT_MS = 90 * DAY_MS;

export interface TabRecord {
  /** The entry that was shown last comes last. */
  keys: string[];
  usedAt: number;
}

function protectedKeys({ keys, usedAt }: TabRecord, now: number): string[] {
  if (now - usedAt < STEPS_KEPT_MS) return keys;
  return now - usedAt < LAST_KEPT_MS ? keys.slice(-1) : [];
}

/** `keys` come oldest first. The newest always stay, whether or not a tab has recorded them. */
export function expiredKeys(keys: string[], tabs: TabRecord[], now: number): string[] {
  const inUse = new Set(tabs.flatMap((tab) => protectedKeys(tab, now)));
  return keys.slice(0, -KEPT_PER_TAB).filter((key) => !inUse.has(key));
}
