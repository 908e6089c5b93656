import type { Computation } from '@aclnn-playground/shared/experiment/experiment';
import type { App } from '../state/app.ts';
import { type PlacedCall, targetOf } from '../state/calls.ts';
import { openCalls } from '../state/edits/open.ts';

/** Opens calls in Explore, as one step of Undo and of Back. */
export async function openInExplore(
  { store, edit }: App,
  computation: Computation,
  calls: readonly PlacedCall[],
  selected = 0,
): Promise<void> {
  const page = { ...store.getState().page, view: 'explore' as const };
  await edit(openCalls(computation, calls.map(targetOf), selected), { page });
  scrollTo(0, 0);
}
