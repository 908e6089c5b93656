import { countTerms } from '../analysis/accumulating/sum-call.ts';
import { countFaults } from '../analysis/accuracy.ts';
import { assess } from '../analysis/assess.ts';
import { observe } from '../analysis/observation.ts';
import { countChecked } from '../analysis/summary.ts';
import { checkShapes } from '../catalog/accumulating/axes.ts';
import { type Call, mapInputs, presentInputs, type TensorType } from '../catalog/call.ts';
import { accumulatingOf, isAccumulating } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import type { CallResult } from '../device.ts';
import { buildGiven, buildInput } from '../experiment/build.ts';
import { defaultRange } from '../experiment/defaults.ts';
import { type RangeSource, specOf, type TensorSpec } from '../experiment/experiment.ts';
import { valuesOf } from '../experiment/values.ts';
import { type AnyCall, accumulates, asFormulaCall, FORMULA } from '../formula/formula.ts';
import { inferResults } from '../formula/infer.ts';
import { mergeOrigins } from '../formula/run.ts';
import { listTypedSteps } from '../formula/step-call.ts';
import { inputError } from '../messages/any-phrase.ts';
import { InputError } from '../messages/phrase.ts';
import { formatOf, isComplex, isInteger } from '../numbers/dtypes.ts';
import { powerOfTwo } from '../numbers/float-format.ts';
import type { PaceOptions } from '../pace.ts';
import { checkLimits, sizeOf } from '../tensor/shape.ts';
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
const FEWEST_RESULTS = 16;
/** Terms of one sign cannot cancel, so the sweep shows only what the additions lose. */
const POSITIVE_RANGE: RangeSource = { kind: 'linspace', from: '0', to: '1' };
/** These messages say that the shapes of two operands do not fit. */
const MISFITS = ['shape.broadcast', 'mismatch.depth'];

/** A draw is one call on one set of random terms. */
type Draw = Omit<GrowthPoint, 'length' | 'worstDraw'> & { origin: Origin };

const countRows = (length: number): number =>
  Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, Math.floor(TERMS_PER_CALL / length)));

/** Returns the number of terms in the first sum of a call. */
function countFirstTerms(call: AnyCall<TensorType>): number {
  const first = listTypedSteps(asFormulaCall(call)).find((step) => isAccumulating(step.call.operator));
  return first ? countTerms({ call: first.call, rules: accumulatingOf(first.call.operator) }) : 0;
}

/** Returns the call whose first sum has `length` terms. Throws an `InputError` if its text fixes that length. */
function describeGrowthCall(signature: AnySignature, length: number): AnyCall<TensorType> {
  // A sum over every axis has no rows beside it.
  const call = [countRows(length), 1]
    .map((rows) => describeSumCall(signature, { rows, length }))
    .find((one) => countFirstTerms(one) === length);
  if (!call) throw inputError(accumulates(describeCall(signature)) ? 'growth.fixedLength' : 'growth.noSum');
  return call;
}

/** Returns the range of the terms. A norm's weights keep their own. */
export function findGrowthRange(request: GrowthRequest, input = 0): RangeSource {
  const { operator, dtype, from, to } = request;
  const hasOnlyTerms = operator === FORMULA || operator === 'matmul';
  const isReal = !isInteger(dtype) && !isComplex(dtype);
  const usual = hasOnlyTerms && isReal ? POSITIVE_RANGE : defaultRange(operator, dtype, input);
  return input > 0 && !hasOnlyTerms ? usual : { ...usual, from: from ?? usual.from, to: to ?? usual.to };
}

/** The page opens a point of the sweep with these same tensors, for the point's `worstDraw`. */
export function listGrowthInputs(request: GrowthRequest, length: number, draw = 0): TensorSpec[] {
  const inputs = presentInputs(describeGrowthCall(request, length));
  return inputs.map(({ shape }, input) => {
    const { from, to } = findGrowthRange(request, input);
    return specOf({ kind: 'random', from, to, seed: 1 + input + draw * inputs.length }, shape);
  });
}

function checkLength(request: GrowthRequest, length: number): void {
  try {
    const call = describeGrowthCall(request, length);
    for (const { shape, dtype } of presentInputs(call)) checkLimits(shape, dtype);
    inferResults(call);
    for (const { call: step } of listTypedSteps(asFormulaCall(call)))
      if (step.operator === 'matmul') checkShapes(accumulatingOf(step.operator), step);
  } catch (error) {
    // The sweep has chosen the shapes, so a message that only names them would not help.
    const isMisfit = error instanceof InputError && MISFITS.includes(error.phrase.key);
    throw isMisfit ? inputError('growth.square') : error;
  }
}

/** Throws an `InputError` for a request that cannot be swept. */
export function checkGrowth(request: GrowthRequest): void {
  checkSignature(request);
  for (const length of request.lengths ?? DEFAULT_LENGTHS) checkLength(request, length);
  const { from, to } = findGrowthRange(request);
  valuesOf(specOf({ kind: 'random', from, to, seed: 1 }, [1]));
}

/** Runs the call once, on the terms of one draw. */
async function measureDraw(
  run: (call: Call) => Promise<CallResult>,
  typed: AnyCall<TensorType>,
  specs: readonly TensorSpec[],
  options: PaceOptions,
): Promise<Draw> {
  const stored: Tensor[] = [];
  const given: Tensor[] = [];
  for (const [input, spec] of specs.entries()) {
    const values = valuesOf(spec);
    const { dtype } = presentInputs(typed)[input];
    stored.push((await buildInput(values, spec, dtype, options)).tensor);
    given.push(await buildGiven(values, spec, dtype, options));
  }
  const call = mapInputs(typed, (_, input) => stored[input]);
  const result = await runSteps(call, run);
  const observation = observe(call, { ...result, outputs: result.outputs.slice(0, 1) });
  const assessment = await assess(
    observation,
    mapInputs(typed, (_, input) => given[input]),
    options,
  );
  const [{ accuracy, summary, sumFigures }] = assessment.outputs;
  const worstShare = sumFigures?.worstShare ?? null;
  return {
    origin: result.origin,
    count: countChecked(summary),
    faults: countFaults(accuracy),
    notFinite: countFaults(accuracy) - accuracy.faults.lostToZero + accuracy.alike,
    unjudged: summary.notPrediction + summary.undecided,
    // JSON has no Inf, and an error of 1 already leaves no digit.
    typicalRelError: accuracy.typicalRelError && Math.min(1, accuracy.typicalRelError),
    maxRelError: accuracy.maxRelError && Math.min(1, accuracy.maxRelError),
    beyondBound: sumFigures?.beyondBound ?? 0,
    worstShare: worstShare && Math.min(Number.MAX_VALUE, worstShare),
    order: sumFigures?.order ?? null,
  };
}

function mergeDraws(length: number, draws: readonly Draw[]): GrowthPoint {
  const total = (key: 'count' | 'faults' | 'notFinite' | 'unjudged' | 'beyondBound'): number =>
    draws.reduce((sum, draw) => sum + draw[key], 0);
  const sorted = (key: 'typicalRelError' | 'maxRelError' | 'worstShare'): number[] =>
    draws.flatMap((draw) => draw[key] ?? []).sort((a, b) => a - b);
  const typicalErrors = sorted('typicalRelError');
  const maxRelError = sorted('maxRelError').at(-1) ?? null;
  const worst =
    draws.find(({ beyondBound }) => beyondBound > 0) ??
    draws.find(({ faults }) => faults > 0) ??
    draws.find((draw) => draw.maxRelError === maxRelError);
  return {
    length,
    count: total('count'),
    faults: total('faults'),
    notFinite: total('notFinite'),
    unjudged: total('unjudged'),
    typicalRelError: typicalErrors.at(Math.floor(typicalErrors.length / 2)) ?? null,
    maxRelError,
    beyondBound: total('beyondBound'),
    worstShare: sorted('worstShare').at(-1) ?? null,
    order: draws[0].order,
    worstDraw: draws.indexOf(worst ?? draws[0]),
  };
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
  const { signal } = context;
  const run = (call: Call): Promise<CallResult> => deviceHandle.run(call, context);
  const points: GrowthPoint[] = [];
  const origins: Origin[] = [];
  const report = (): GrowthReport => ({
    origin: mergeOrigins(origins),
    total: lengths.length,
    lengths: [...points],
    roundingError: isInteger(request.outDtype) ? 0 : powerOfTwo(-2 - formatOf(request.outDtype).mantissaBits),
    elapsedMs: performance.now() - start,
  });
  for (const length of lengths) {
    const typed = describeGrowthCall(request, length);
    const results = sizeOf(inferResults(typed)[0].shape);
    // One result would be mostly luck, so a call with few results is made again on other terms.
    const drawCount = Math.ceil(Math.min(FEWEST_RESULTS, countRows(length)) / Math.max(1, results));
    const draws: Draw[] = [];
    while (draws.length < drawCount) {
      draws.push(await measureDraw(run, typed, listGrowthInputs(request, length, draws.length), { signal }));
    }
    origins.push(...draws.map(({ origin }) => origin));
    points.push(mergeDraws(length, draws));
    onProgress(report);
  }
  return report();
}
