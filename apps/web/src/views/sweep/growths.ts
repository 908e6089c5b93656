import {
  type Computation,
  type Experiment,
  operatorComputation,
} from '@aclnn-playground/shared/experiment/experiment';
import { accumulates, FORMULA } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { checkGrowth, listGrowthInputs } from '@aclnn-playground/shared/jobs/growth';
import { describeCall } from '@aclnn-playground/shared/jobs/job-call';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { problemOf } from '../../locales/phrase-error.ts';
import type { SweepRange } from '../../state/address.ts';
import type { App } from '../../state/app.ts';
import type { Task } from '../../state/batches.ts';
import { nameSubject } from '../../state/findings-subject.ts';
import { openInExplore } from '../open-in-explore.ts';
import { pickCalls, type SignedCall } from '../picked-calls.ts';

export type GrowthTask = Task<'growth'>;

/** A sum has too many inputs to try them all, so Sweep tries its lengths. */
export const isAboutSums = (experiment: Experiment): boolean =>
  pickCalls(experiment).calls.some(({ request }) => accumulates(describeCall(request)));

/** The problem says why the ends make no range. */
export function planGrowth(
  calls: readonly SignedCall[],
  { from, to }: SweepRange,
): { tasks?: GrowthTask[]; problem?: Phrase } {
  const tasks = calls.map(({ place, request }) => ({ place, request: { ...request, from, to } }));
  try {
    for (const { request } of tasks) checkGrowth(request);
    return { tasks };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

export function startGrowth({ store, startBatch }: App): void {
  const { setup, sweepFields } = store.getState();
  const { tasks } = planGrowth(pickCalls(setup.experiment, checkGrowth).calls, sweepFields.range);
  if (tasks) void startBatch('growth', tasks);
}

/** Opens the tensors of one length in Explore, with the targets that compute the same thing. */
export function inspectLength(app: App, tasks: readonly GrowthTask[], task: number, length: number): void {
  const { request, report } = tasks[task];
  const draw = report?.lengths.find((point) => point.length === length)?.worstDraw;
  const tensors = listGrowthInputs(request, length, draw);
  const computation: Computation =
    request.operator === FORMULA
      ? {
          formula: request.formula,
          inputs: Object.fromEntries(
            parseFormula(request.formula).inputs.map((name, i) => [name, tensors[i]]),
          ),
        }
      : operatorComputation(request.operator, tensors, request.attributes);
  const alike = tasks.filter((other) => nameSubject(other.request) === nameSubject(request));
  void openInExplore(app, computation, alike, alike.indexOf(tasks[task]));
}
