import { useState } from 'react';
import { usePalette } from '../plots/palette.ts';
import type { Task } from '../state/batches.ts';
import { Chip } from './buttons.tsx';
import { Dot } from './card.tsx';
import { callName, shorten } from './target-name.ts';
import { TaskNote } from './task-notes.tsx';

export type ListedTask = Task<'sweep' | 'bench' | 'growth'>;

/** Beside a formula in `among`, a name begins with what its task computes. */
export const taskName = (task: ListedTask, among?: readonly ListedTask[]): string =>
  callName(task, (task.report?.origin ?? task.asked)?.kind, among);

export const nameTasks = (tasks: readonly ListedTask[]): string[] =>
  tasks.map((task) => taskName(task, tasks));

/** The details are about the picked task if it has findings, and else about the first that has some. */
export function useActiveTask(tasks: readonly ListedTask[]): [number, (index: number) => void] {
  const [picked, setPicked] = useState(0);
  const first = tasks.findIndex(({ report }) => report);
  return [tasks[picked]?.report ? picked : Math.max(0, first), setPicked];
}

/** Picks which of a batch's tasks the details are about, and says how far each unfinished one came. */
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
  const names = nameTasks(tasks);
  const numbered = tasks.map((task, index) => ({ task, index }));
  const shortNames = shorten(names).names;
  return (
    <>
      {tasks.length > 1 && (
        <div className="row small">
          {numbered.map(({ index }) => (
            <Chip
              key={index}
              aria-label={names[index]}
              aria-current={index === active}
              onClick={() => onPick(index)}
            >
              <Dot colour={colours[index]} />
              {shortNames[index]}
            </Chip>
          ))}
        </div>
      )}
      {numbered.map(({ task, index }) => (
        <TaskNote key={index} task={task} name={names[index]} />
      ))}
    </>
  );
}
