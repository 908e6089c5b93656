import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import type { Timings } from '@aclnn-playground/shared/device';
import type { Experiment, Target } from '@aclnn-playground/shared/experiment/experiment';
import type { InputInfo } from '../workers/input-tensor.ts';
import type { Report } from '../workers/result.ts';
import { recordingFor, resultKey, type Setup } from './setup.ts';

export type Outcome =
  | { state: 'done'; report: Report }
  | { state: 'failed'; failure: Failure; origin?: Origin }
  /** The target is an imported output that was loaded for another computation. */
  | { state: 'otherCall' }
  | { state: 'pending' };

/** The worker holds the elements of a result under its `key`. */
export interface TargetResult {
  key: string;
  target: Target;
  isRecorded: boolean;
  outcome: Outcome;
}

/** Results always travel with the Experiment that they answer. */
export interface ResultSet {
  experiment: Experiment;
  results: readonly TargetResult[];
}

export interface Progress {
  /** This many jobs are ahead in the device's queue. */
  ahead: number;
  timings: Timings;
  /** A formula is at this step. It counts from 1. */
  step?: { number: number; total: number };
  /** This share of the call has been simulated. */
  simulated?: number;
  /** This share of the elements has been analysed. */
  analysed?: number;
}

export interface Results {
  /** The keys are the inputs' names. An input that the worker cannot read is undefined. */
  inputs: Readonly<Record<string, InputInfo | undefined>>;
  /** `resultKey` gives the keys of the next two. */
  outcomes: Readonly<Record<string, Outcome>>;
  progress: Readonly<Record<string, Progress>>;
  /** These results are on screen. They stay until the next are there, so that a quick run does not flicker. */
  shown?: ResultSet;
  /** A run has been under way long enough for the page to say so. */
  isSlow: boolean;
  /** The run is slow, and the results on screen are still those from before it. */
  isStale: boolean;
}

const PENDING: Outcome = { state: 'pending' };

/** Gives the results of the setup as it is now. Exports use these, and never what is still on screen. */
export function currentResults({ setup, outcomes }: { setup: Setup } & Results): ResultSet {
  const results = setup.experiment.targets.map((target) => {
    const key = resultKey(setup, target);
    const isRecorded = recordingFor(setup, target) !== undefined;
    return { key, target, isRecorded, outcome: outcomes[key] ?? PENDING };
  });
  return { experiment: setup.experiment, results };
}

export const isPending = ({ outcome }: TargetResult): boolean => outcome.state === 'pending';

export const reportOf = (result: TargetResult | undefined): Report | undefined =>
  result?.outcome.state === 'done' ? result.outcome.report : undefined;

/** A failure has an origin too, if a device gave it. */
export const originOf = ({ outcome }: TargetResult): Origin | undefined => {
  if (outcome.state === 'failed') return outcome.origin;
  return outcome.state === 'done' ? outcome.report.origin : undefined;
};

export const keysOf = (set: ResultSet | undefined): string[] => set?.results.map(({ key }) => key) ?? [];

/** The results on screen can be of an Experiment with fewer targets. */
export const indexIn = (set: ResultSet, target: number): number => Math.min(target, set.results.length - 1);

/** The headline is about the selected target, unless its answer is right and another target's is wrong. */
export function leadingTarget({ results }: ResultSet, selected: number): number {
  const isWrong = (result: TargetResult): boolean => reportOf(result)?.headline.tone === 'wrong';
  return isWrong(results[selected]) || !results.some(isWrong) ? selected : results.findIndex(isWrong);
}

/** Without a selection that fits the result, the worst element on the scale is shown. */
export function elementIn(
  report: Report | undefined,
  element: number | undefined,
  scale: ErrorScale,
): number {
  const fits = element !== undefined && element < (report?.summary.count ?? 0);
  return fits ? element : (report?.worst[scale] ?? 0);
}
