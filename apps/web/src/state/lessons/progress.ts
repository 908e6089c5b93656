import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { createStore } from 'zustand/vanilla';
import type { Claim } from '../formats/lesson.ts';
import { oncePerApp } from '../once-per-app.ts';
import type { ResultSet } from '../results.ts';

export interface StepOutcome {
  set: ResultSet;
  figures: Record<string, string | undefined>;
}

/** A step is known by the key of its content. */
export interface Progress {
  /** These are the student's guesses, which count from 1. */
  guesses: Readonly<Record<string, number>>;
  /** The answer of this step is on show. It stays while the student visits another tab or changes the Experiment. */
  shown?: { step: string; experiment?: Experiment; outcome?: StepOutcome };
}

export const progressOf = oncePerApp(() => createStore<Progress>(() => ({ guesses: {} })));

export function isClaimMet({ is, above, below }: Claim, value: string | undefined): boolean {
  return (
    value !== undefined &&
    (is === undefined || value === is) &&
    (above === undefined || Number(value) > above) &&
    (below === undefined || Number(value) < below)
  );
}
