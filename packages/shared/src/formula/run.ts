import type { Call } from '../catalog/call.ts';
import { DeviceError, failureOf, hasOutsideCause } from '../catalog/failure.ts';
import { symbolOf } from '../catalog/operators.ts';
import { type Origin, TRUST_LEVELS } from '../catalog/origin.ts';
import { type CallResult, STAGES, type Timings } from '../device.ts';
import { InputError } from '../messages/phrase.ts';
import type { Formula, FormulaCall } from './formula.ts';
import { inferSteps } from './infer.ts';
import { createStepCall } from './step-call.ts';

export interface TimedResult extends CallResult {
  timings: Timings;
}

/** The output is that of the last step, the timings are sums, and the origin holds for all the steps. */
export interface FormulaResult extends TimedResult {
  steps: readonly TimedResult[];
}

function nameStep(error: unknown, { steps }: Formula, index: number): unknown {
  if (!(error instanceof DeviceError || error instanceof InputError)) return error;
  const failure = failureOf(error);
  if (hasOutsideCause(failure)) return error;
  const { text, operator, span } = steps[index];
  return new DeviceError({ ...failure, step: { index, text, symbol: symbolOf(operator, false), span } });
}

/** A result deserves the trust of its weakest step, and is undocumented if any step is. */
export function mergeOrigins(origins: readonly Origin[]): Origin {
  const trust = TRUST_LEVELS.findLast((level) => origins.some((origin) => origin.trust === level));
  return {
    ...origins[origins.length - 1],
    ...(trust && { trust }),
    ...(origins.some(({ undocumented }) => undocumented) && { undocumented: true }),
  };
}

function sumTimings(steps: readonly TimedResult[]): Timings {
  const sums: Timings = {};
  for (const stage of STAGES)
    for (const { timings } of steps)
      if (timings[stage] !== undefined) sums[stage] = (sums[stage] ?? 0) + timings[stage];
  return sums;
}

/** Returns the formula's result from those of its steps. */
function mergeSteps(steps: readonly TimedResult[]): FormulaResult {
  const workspaces = steps.flatMap(({ workspaceBytes }) => workspaceBytes ?? []);
  return {
    outputs: steps[steps.length - 1].outputs,
    origin: mergeOrigins(steps.map(({ origin }) => origin)),
    timings: sumTimings(steps),
    // Each step frees its workspace before the next one starts.
    ...(workspaces.length > 0 && { workspaceBytes: Math.max(...workspaces) }),
    ...(steps.some(({ firstCall }) => firstCall) && { firstCall: true }),
    ...(steps.some(({ launchBound }) => launchBound) && { launchBound: true }),
    steps,
  };
}

/**
 * Makes one call for each step. It rejects with a `DeviceError` whose failure names the step, or, before any
 * call, with the `FormulaError` of `inferSteps`.
 */
export async function runFormula(
  call: FormulaCall,
  run: (call: Call, step: number) => Promise<TimedResult>,
): Promise<FormulaResult> {
  inferSteps(call);
  const steps: TimedResult[] = [];
  for (const [index, step] of call.formula.steps.entries()) {
    const earlier = steps.map(({ outputs }) => outputs[0]);
    try {
      steps.push(await run(createStepCall(call, step, earlier), index));
    } catch (error) {
      throw nameStep(error, call.formula, index);
    }
  }
  return mergeSteps(steps);
}
