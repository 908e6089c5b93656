import { create } from 'zustand';

export const VIEWS = ['explore', 'sweep', 'speed', 'support', 'accuracy', 'lessons', 'present'] as const;
export type View = (typeof VIEWS)[number];

interface Place {
  view: View;
  /** A lesson's id, and its step from 1 on. */
  lesson?: string;
  step?: number;
}

export const useView = create<Place>(() => ({ view: 'explore' }));

export const showView = (view: View): void => useView.setState({ view });
