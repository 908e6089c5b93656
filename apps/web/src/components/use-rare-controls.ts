import { useQuery } from './use-query.ts';

export const loadRareControls = () => import('./rare-controls.ts');

/** The controls load just after the first paint, so this is undefined at first. */
export const useRareControls = () => useQuery('controls', loadRareControls);
