import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { usePalette } from '../plots/palette.ts';
import { type PlacedCall, targetOf } from '../state/calls.ts';
import { Chip } from './buttons.tsx';
import { Callout, FailureText } from './callout.tsx';
import { Dot } from './card.tsx';
import { targetName } from './target-name.ts';

export type ListedTask = PlacedCall & { report?: { origin: Origin }; failure?: Failure };

export const taskName = (task: ListedTask): string =>
  targetName(task.request.operator, targetOf(task), task.report?.origin.kind);

/** Picks which of a batch's tasks the details are about, and says why any has failed. */
export function TaskList({
  tasks,
  active,
  onPick,
}: {
  tasks: readonly ListedTask[];
  active: number;
  onPick(index: number): void;
}) {
  const { targets: colours } = usePalette();
  const numbered = tasks.map((task, index) => ({ task, index }));
  return (
    <>
      {tasks.length > 1 && (
        <div className="row small">
          {numbered.map(({ task, index }) => (
            <Chip key={index} aria-current={index === active} onClick={() => onPick(index)}>
              <Dot colour={colours[index]} />
              {taskName(task)}
            </Chip>
          ))}
        </div>
      )}
      {numbered.map(
        ({ task, index }) =>
          task.failure && (
            <Callout key={index} tone="bad">
              {taskName(task)}
              <FailureText failure={task.failure} />
            </Callout>
          ),
      )}
    </>
  );
}
