import { countTerms } from '../analysis/accumulating/sum-call.ts';
import { countFaults } from '../analysis/accuracy.ts';
import { assess } from '../analysis/assess.ts';
import { observe } from '../analysis/observation.ts';
import { mapInputs, presentInputs, type TensorType } from '../catalog/call.ts';
import { accumulatingOf, isAccumulating } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import { buildGiven, buildInput } from '../experiment/build.ts';
import { defaultRange, scatterRange } from '../experiment/defaults.ts';
import type { RangeSource, TensorSpec } from '../experiment/experiment.ts';
import { valuesOf } from '../experiment/values.ts';
import { type AnyCall, accumulates, asFormulaCall, FORMULA } from '../formula/formula.ts';
import { inferResults } from '../formula/infer.ts';
import { mergeOrigins } from '../formula/run.ts';
import { listTypedSteps } from '../formula/step-call.ts';
import { InputError } from '../messages/phrase.ts';
import { checkLimits } from '../tensor/shape.ts';
import type { Tensor } from '../tensor/tensor.ts';
import type { DeviceHandle, JobContext, OnProgress } from './job.ts';
import { checkSignature, describeCall, describeSumCall } from './job-call.ts';
import { DEFAULT_LENGTHS, type GrowthPoint, type GrowthReport, type GrowthRequest } from './schemas.ts';
import type { AnySignature } from './signature.ts';
import { runSteps } from './steps.ts';

// A growth sweep runs a call on longer and longer sums of random terms.

/** Each length has about this many terms in all, so that short sums are tried many times. */
const TERMS_PER_CALL = 2 ** 17;
const FEWEST_ROWS = 4;
const MOST_ROWS = 64;
/** Terms of one sign cannot cancel, so the sweep shows only what the additions lose. */
const FORMULA_RANGE: RangeSource = { kind: 'linspace', from: '0', to: '1' };

/** Returns the number of terms in the first sum of a call. */
function countFirstTerms(call: AnyCall<TensorType>): number {
  const first = listTypedSteps(asFormulaCall(call)).find((step) => isAccumulating(step.call.operator));
  return first ? countTerms({ call: first.call, rules: accumulatingOf(first.call.operator) }) : 0;
}

/** Returns the call whose first sum has `length` terms. Throws an `InputError` if its text fixes that length. */
export function describeGrowthCall(signature: AnySignature, length: number): AnyCall<TensorType> {
  const usualRows = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, Math.floor(TERMS_PER_CALL / length)));
  // A sum over every axis has no rows beside it.
  const call = [usualRows, 1]
    .map((rows) => describeSumCall(signature, { rows, length }))
    .find((one) => countFirstTerms(one) === length);
  if (!call)
    throw new InputError(accumulates(describeCall(signature)) ? 'growth.fixedLength' : 'growth.noSum');
  return call;
}

/** Returns the range of the terms. A norm's weights keep their own. */
export function findGrowthRange(request: GrowthRequest, input = 0): RangeSource {
  const { operator, dtype, from, to } = request;
  const usual = operator === FORMULA ? FORMULA_RANGE : defaultRange(operator, dtype, input);
  const isWeight = input > 0 && operator !== FORMULA && operator !== 'matmul';
  return isWeight ? usual : { ...usual, from: from ?? usual.from, to: to ?? usual.to };
}

/** The page opens a point of the sweep with these same tensors. */
export function listGrowthInputs(request: GrowthRequest, length: number): TensorSpec[] {
  return presentInputs(describeGrowthCall(request, length)).map(({ shape }, input) =>
    scatterRange(findGrowthRange(request, input), input, shape),
  );
}

/** Throws an `InputError` for a request that cannot be swept. */
export function checkGrowth(request: GrowthRequest): void {
  checkSignature(request);
  for (const length of request.lengths ?? DEFAULT_LENGTHS) {
    const call = describeGrowthCall(request, length);
    for (const { shape, dtype } of presentInputs(call)) checkLimits(shape, dtype);
    inferResults(call);
  }
  valuesOf(scatterRange(findGrowthRange(request), 0, [1]));
}

export async function growth(
  deviceHandle: DeviceHandle,
  request: GrowthRequest,
  context: JobContext,
  onProgress: OnProgress<GrowthReport>,
): Promise<GrowthReport> {
  checkGrowth(request);
  const start = performance.now();
  const lengths = [...new Set(request.lengths ?? DEFAULT_LENGTHS)].sort((a, b) => a - b);
  const options = { signal: context.signal };
  const points: GrowthPoint[] = [];
  const origins: Origin[] = [];
  const report = (): GrowthReport => ({
    origin: mergeOrigins(origins),
    total: lengths.length,
    lengths: [...points],
    elapsedMs: performance.now() - start,
  });
  for (const length of lengths) {
    const typed = describeGrowthCall(request, length);
    const stored: Tensor[] = [];
    const given: Tensor[] = [];
    for (const [input, spec] of listGrowthInputs(request, length).entries()) {
      const values = valuesOf(spec);
      const { dtype } = presentInputs(typed)[input];
      stored.push((await buildInput(values, spec, dtype, options)).tensor);
      given.push(await buildGiven(values, spec, dtype, options));
    }
    const call = mapInputs(typed, (_, input) => stored[input]);
    const result = await runSteps(call, (step) => deviceHandle.run(step, context));
    const observation = observe(call, { ...result, outputs: result.outputs.slice(0, 1) });
    const assessment = await assess(
      observation,
      mapInputs(typed, (_, input) => given[input]),
      options,
    );
    const [{ accuracy, summary, sumFigures }] = assessment.outputs;
    origins.push(result.origin);
    points.push({
      length,
      count: summary.count,
      faults: countFaults(accuracy),
      unjudged: summary.notPrediction + summary.undecided,
      // JSON has no Inf, and an error of 1 already leaves no digit.
      typicalRelError: accuracy.typicalRelError && Math.min(1, accuracy.typicalRelError),
      maxRelError: accuracy.maxRelError && Math.min(1, accuracy.maxRelError),
      beyondBound: sumFigures?.beyondBound ?? 0,
      worstShare: sumFigures?.worstShare
        ? Math.min(Number.MAX_VALUE, sumFigures.worstShare)
        : (sumFigures?.worstShare ?? null),
      order: sumFigures?.order ?? null,
    });
    onProgress(report);
  }
  return report();
}
