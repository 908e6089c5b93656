import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { later } from '../locales/i18n.ts';
import { report } from './notice.ts';

/** A full storage must not fail the job whose findings it is. */
function setItem(name: string, value: string): void {
  try {
    sessionStorage.setItem(name, value);
  } catch {
    sessionStorage.removeItem(name);
    report({ phrase: later('share.findingsNotKept') });
  }
}

/** A store that outlives a reload of this tab, or the `part` of it that should. docs/formats.md lists the names. */
export function createKept<State extends object>(
  name: string,
  initial: State,
  part: (state: State) => Partial<State> = (state) => state,
): UseBoundStore<StoreApi<State>> {
  return create<State>()(
    persist(() => initial, {
      name: `aclnn-playground/${name}`,
      version: 1,
      partialize: part,
      storage: createJSONStorage(() => ({
        getItem: (key) => sessionStorage.getItem(key),
        removeItem: (key) => sessionStorage.removeItem(key),
        setItem,
      })),
    }),
  );
}
