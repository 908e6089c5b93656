import { create } from 'zustand';

export const VIEWS = ['explore', 'sweep', 'speed', 'support', 'lessons', 'present'] as const;
export type View = (typeof VIEWS)[number];

export const useView = create<{ view: View }>(() => ({ view: 'explore' }));

export const showView = (view: View): void => useView.setState({ view });
