import type { Computation, Target } from '@aclnn-playground/shared/experiment/experiment';
import type { App } from '../state/app.ts';
import { type PlacedCall, targetOf } from '../state/calls.ts';
import { openCalls } from '../state/edits/open.ts';

/** Opens targets in Explore, as one step of Undo and of Back. */
export async function openTargets(
  { store, edit }: App,
  computation: Computation,
  targets: Target[],
  selected = 0,
  element?: number,
): Promise<void> {
  const page = { ...store.getState().page, view: 'explore' as const };
  await edit(openCalls(computation, targets, selected, element), { page });
  scrollTo(0, 0);
}

export const openInExplore = (
  app: App,
  computation: Computation,
  calls: readonly PlacedCall[],
  selected = 0,
): Promise<void> => openTargets(app, computation, calls.map(targetOf), selected);
