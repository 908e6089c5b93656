import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Language } from '../locales/i18n.ts';

export interface Preferences {
  /** Null follows the system. */
  scheme: 'light' | 'dark' | null;
  /** Null follows the browser. */
  language: Language | null;
  /** By the agent's address. */
  tokens: Record<string, string>;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ scheme: null, language: null, tokens: {} }), {
    name: 'aclnn-playground',
    version: 1,
  }),
);
