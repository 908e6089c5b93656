import {
  type Computation,
  type Experiment,
  FIRST_INPUT,
  operatorComputation,
  specOf,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import { readValue } from '@aclnn-playground/shared/formats/text/read-value';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { checkSweepable } from '@aclnn-playground/shared/jobs/job-call';
import type { SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import { inputOfEnd, sweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import { type Dtype, isInteger, rangeOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printValue } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';
import type { SweepRange } from '../../state/address.ts';
import type { App } from '../../state/app.ts';
import type { Task } from '../../state/batches.ts';
import { changeTarget } from '../../state/edits/targets.ts';
import { leadOf } from '../../state/findings-subject.ts';
import { openInExplore } from '../open-in-explore.ts';
import { type PickedCalls, pickCalls, type SignedCall } from '../picked-calls.ts';

export const QUICK_SAMPLES = 2 ** 22;

export type SweepTask = Task<'sweep'>;

export const pickSweepable = (experiment: Experiment): PickedCalls => pickCalls(experiment, checkSweepable);

/** One range serves every target, so an integer dtype takes the whole numbers in it. */
function requestOf({ request }: SignedCall, range: SweepRange, isSampled: boolean): SweepRequest {
  const { dtype } = request;
  function fitEnd(text: string | undefined, round: (value: number) => number): string | undefined {
    const value = text === undefined ? undefined : readValue(text);
    if (!isInteger(dtype) || typeof value !== 'number') return text;
    const [min, max] = rangeOf(dtype);
    if (value <= min) return String(min);
    return String(value >= max ? max : round(value));
  }
  const from = fitEnd(range.from, Math.ceil);
  const to = fitEnd(range.to, Math.floor);
  const whole = { ...request, log: range.log, from, to, samples: undefined };
  return isSampled && sweepInputs(whole).count > QUICK_SAMPLES ? { ...whole, samples: QUICK_SAMPLES } : whole;
}

/** Throws if the ends make no range. */
export function planSweeps(calls: readonly SignedCall[], range: SweepRange, isSampled: boolean): SweepTask[] {
  return calls.map((call) => {
    const request = requestOf(call, range, isSampled);
    sweepInputs(request);
    return { place: call.place, request };
  });
}

function sweepCalls(
  app: App,
  calls: readonly SignedCall[],
  range: SweepRange,
  zoomedFrom: SweepRange[],
): void {
  const tasks = planSweeps(calls, range, app.store.getState().sweepFields.isSampled);
  app.setSweepFields({ range, zoomedFrom });
  void app.startBatch('sweep', tasks);
}

export function startSweep(app: App, range: SweepRange): void {
  sweepCalls(app, pickSweepable(app.store.getState().setup.experiment).calls, range, []);
}

/** Sweeps every value of the targets that have this dtype. Without one, the selected target takes it first. */
export async function sweepWholeDtype(app: App, dtype: Dtype): Promise<void> {
  const listCalls = (): SignedCall[] =>
    pickSweepable(app.store.getState().setup.experiment).calls.filter(
      ({ request }) => request.dtype === dtype,
    );
  if (listCalls().length === 0) await app.edit(changeTarget({ dtype, outDtype: null }));
  app.setSweepFields({ isSampled: false });
  sweepCalls(app, listCalls(), {}, []);
}

/** A preview follows the range by itself. Findings are swept again, on their own targets. */
function zoomTo(app: App, found: readonly SweepTask[], range: SweepRange, zoomedFrom: SweepRange[]): void {
  if (found.length > 0) sweepCalls(app, found, range, zoomedFrom);
  else app.setSweepFields({ range, zoomedFrom });
}

/** `found` holds the findings on show, and is empty beside a preview. */
export function zoomIn(app: App, found: readonly SweepTask[], range: SweepRange): void {
  const { sweepFields } = app.store.getState();
  const { from, to, log } = found[0]?.request ?? sweepFields.range;
  zoomTo(app, found, range, [...sweepFields.zoomedFrom, { from, to, log }]);
}

export function zoomOut(app: App, found: readonly SweepTask[]): void {
  const { zoomedFrom } = app.store.getState().sweepFields;
  const wider = zoomedFrom.at(-1);
  if (wider) zoomTo(app, found, wider, zoomedFrom.slice(0, -1));
}

/** Each formula has one input, which it can name as it likes. */
function computationWith(tensor: TensorSpec, tasks: readonly SweepTask[]): Computation {
  const names = tasks.map(({ request }) =>
    request.operator === FORMULA ? parseFormula(request.formula).inputs[0] : FIRST_INPUT,
  );
  const inputs = Object.fromEntries(names.map((name) => [name, tensor]));
  const lead = leadOf(tasks);
  if (lead.operator === FORMULA) return { inputs, formula: lead.formula };
  return { ...operatorComputation(lead.operator, [tensor], lead.attributes), inputs };
}

/** Opens a swept input in the inspector. It is given by its index, or as the end of a range. */
export function inspectInput(
  app: App,
  tasks: readonly SweepTask[],
  task: number,
  input: number | string,
): void {
  const { request } = tasks[task];
  const stored =
    typeof input === 'string' ? inputOfEnd(request.dtype, input) : sweepInputs(request).at(input, 1);
  // The text has all of a float64's digits, so that rounding the input has no share in the error.
  const text = printValue(valueAt(stored, 0));
  void openInExplore(app, computationWith(specOf({ kind: 'text', text, reader: 1 }), tasks), tasks, task);
}
