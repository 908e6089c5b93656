import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Language } from '../locales/i18n.ts';
import type { App } from './app.ts';
import type { AppState } from './app-state.ts';

export const AppContext = createContext<App | undefined>(undefined);

/** Gives the actions. A component that uses only these is never drawn again because of them. */
export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('The component is outside AppContext.');
  return app;
}

/** `select` must return a part of the state or a plain value, never a new object. */
export function useAppState<Part>(select: (state: AppState) => Part): Part {
  return useStore(useApp().store, select);
}

export const useLanguage = (): Language => useAppState(({ language }) => language);
