import { useState } from 'react';
import { useQuery } from '../../components/use-query.ts';
import { figuresOfStep, type Step } from '../../state/formats/lesson.ts';
import { openStep } from '../../state/lessons/open-step.ts';
import { progressOf } from '../../state/lessons/progress.ts';
import { isPending, keysOf } from '../../state/results.ts';
import { sameCalls } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { useProgress } from './use-lesson.ts';

/** Gives the student's progress in the step of this key. Its figures stay when the student changes the Experiment. */
export function useStep(step: Step, key: string) {
  const app = useApp();
  const [runs, setRuns] = useState(0);
  const progress = progressOf(app);
  const { guesses, shown: lastShown } = useProgress();
  const shown = lastShown?.step === key ? lastShown : undefined;
  const experiment = shown?.experiment;
  const isChanged = useAppState(
    ({ setup }) => experiment !== undefined && !sameCalls(setup.experiment, experiment),
  );
  const set = useAppState(({ shown: results }) =>
    experiment && results && !results.results.some(isPending) && sameCalls(results.experiment, experiment)
      ? results
      : undefined,
  );

  useQuery([key, keysOf(set), set?.results.map(({ outcome }) => outcome.state)], async () => {
    if (!set) return;
    const figures = await app.analyst.figures(keysOf(set), ['typed', ...figuresOfStep(step)]);
    if (progress.getState().shown?.step === key)
      progress.setState({ shown: { step: key, experiment, outcome: { set, figures } } });
  });

  async function run(): Promise<void> {
    const opened = await openStep(app, step);
    progress.setState({ shown: { step: key, experiment: opened, outcome: shown?.outcome } });
    setRuns(runs + 1);
  }

  return {
    isRun: shown !== undefined,
    outcome: shown?.outcome,
    runs,
    isChanged,
    guess: guesses[key] as number | undefined,
    pick: (guess: number): void => progress.setState({ guesses: { ...guesses, [key]: guess } }),
    run,
  };
}
