import { assess } from '../../analysis/assess.ts';
import type { AssessedOutput, Assessment } from '../../analysis/assessment.ts';
import { isFault, KIND } from '../../analysis/faults.ts';
import { FLAG, HOST_CASTS, UNJUDGED } from '../../analysis/flags.ts';
import { observe } from '../../analysis/observation.ts';
import { presentInputs } from '../../catalog/call.ts';
import type { Origin } from '../../catalog/origin.ts';
import { accumulates, FORMULA } from '../../formula/formula.ts';
import { countOf, partsAt } from '../../numbers/codec.ts';
import { type Dtype, formatOf, isInteger, partsOf } from '../../numbers/dtypes.ts';
import type { PaceOptions } from '../../pace.ts';
import { type Dense, toTensor } from '../../tensor/tensor.ts';
import { measurePair } from '../pair-meter.ts';
import { roundingToleranceOf, smallestNormalOf } from '../tolerance.ts';
import { indexInWhole } from './call-window.ts';
import { isPlainSum } from './known-call.ts';
import type { ReadCall } from './read-call.ts';

/**
 * An own fault is what a call gets wrong for the inputs that it had. A model's tensors always hold a few results
 * without a correct digit, near a zero, so only errors that matter beside the tensor's other values count.
 */
export interface OwnFault {
  reason: 'overflow' | 'underflow' | 'casts' | 'kernel' | 'tanhForm' | 'shortProducts' | 'noAnswer';
  dtype: Dtype;
  /** The element counts in the whole output. */
  element: number;
  result: number;
  truth: number;
}

type Finding = Pick<OwnFault, 'reason' | 'element'>;

/** One element may be this many times farther off than the tensor as a whole. */
const ONE_ELEMENT = 2;
const SAMPLE_SIZE = 1024;
const BLOCK = 2 ** 14;
/** HF32, TF32 and float16 leave errors of this size in a float32 product. */
const SHORT_PRODUCTS = { from: 5e-5, to: 2e-3 };

function findTypicalSize(tensor: Dense): number {
  const count = countOf(tensor);
  const sizes: number[] = [];
  for (let at = 0; at < count; at += Math.ceil(count / SAMPLE_SIZE) | 1) {
    const size = Math.hypot(...partsAt(tensor, at));
    if (size > 0 && size < Infinity) sizes.push(size);
  }
  return sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 0;
}

/** Measures each error against the element's own size and the typical one, so one huge value hides no error. */
function findOutlier({ output, reference, flags }: AssessedOutput, tolerance: number): number | undefined {
  const floor = Math.max(findTypicalSize(reference), smallestNormalOf(output.dtype));
  const parts = partsOf(output.dtype);
  let worst: number | undefined;
  let worstError = tolerance;
  for (let first = 0; first < flags.length; first += BLOCK) {
    const count = Math.min(BLOCK, flags.length - first);
    const results = partsAt(output, first, count);
    const references = partsAt(reference, first, count);
    for (let i = 0; i < results.length; i++) {
      const error = Math.abs(results[i] - references[i]) / (Math.abs(references[i]) + floor);
      const element = first + Math.floor(i / parts);
      if (!(error > worstError) || error === Infinity || flags[element] & UNJUDGED) continue;
      worstError = error;
      worst = element;
    }
  }
  return worst;
}

/** Returns an element whose error is too large for rounding. Elements without a reference are left out. */
function findInaccurate({ call }: Assessment, assessed: AssessedOutput): number | undefined {
  const { output, reference, compute, flags, summary, sumFigures } = assessed;
  const tolerance = roundingToleranceOf([output.dtype, compute]);
  if (sumFigures?.beyondBound) return flags.findIndex((flag) => (flag & FLAG.beyondBound) !== 0);
  if (isInteger(output.dtype)) {
    const at = flags.findIndex(
      (flag) => (flag & (FLAG.notCorrectlyRounded | UNJUDGED)) === FLAG.notCorrectlyRounded,
    );
    return at < 0 ? undefined : at;
  }
  // A sum that cancels has no correct digit in any kernel, so only its bound can judge it.
  if (sumFigures && isPlainSum(call)) return undefined;
  const outlier = accumulates(call) ? undefined : findOutlier(assessed, ONE_ELEMENT * tolerance);
  if (outlier !== undefined || summary.notPrediction > 0) return outlier;
  const { distance, peak } = measurePair(output, reference);
  return distance > tolerance && peak >= smallestNormalOf(output.dtype)
    ? assessed.evidence.worstAbsolute
    : undefined;
}

function blameInaccurate(assessment: Assessment, element: number): OwnFault['reason'] {
  const { call, origin, outputs } = assessment;
  const [{ flags, sumCauses, output, accuracy }] = outputs;
  const isKnownCast = origin.kind !== 'imported' && sumCauses?.ofWorst?.cause === 'dtype';
  if (flags[element] & HOST_CASTS || (isKnownCast && !(flags[element] & FLAG.beyondBound))) return 'casts';
  const steps = call.operator === FORMULA ? call.formula.steps : [call];
  const error = accuracy.relativeL2 ?? 0;
  const isProduct = output.dtype === 'float32' && steps.some(({ operator }) => operator === 'matmul');
  const isEverywhere = (accuracy.typicalRelError ?? 0) > SHORT_PRODUCTS.from && error < SHORT_PRODUCTS.to;
  if (!isProduct || !isEverywhere) return 'kernel';
  return origin.kind === 'imported' || flags[element] & FLAG.beyondBound ? 'shortProducts' : 'casts';
}

/** Autocast rounds the inputs to the output's dtype first, where a large one overflows. */
function hasInputPastOutput({ call, outputs: [{ output }] }: Assessment): boolean {
  const hasCast = call.operator === FORMULA && call.formula.steps[0].operator === 'cast';
  return (
    hasCast &&
    presentInputs(call).some((input) => formatOf(output.dtype).overflows(measurePair(input, input).peak))
  );
}

function findFault(assessment: Assessment): Finding | undefined {
  const { origin, outputs } = assessment;
  const [assessed] = outputs;
  const { flags, kinds, reference, truth, accuracy, sumCauses } = assessed;
  const find = (test: (flag: number, element: number) => boolean): number =>
    flags.findIndex((flag, element) => !(flag & UNJUDGED) && test(flag, element));

  const mismatch = find(
    (flag) => (flag & (FLAG.nonFiniteMismatch | FLAG.saturation)) === FLAG.nonFiniteMismatch,
  );
  if (mismatch >= 0) {
    const isOfHost = (flags[mismatch] & HOST_CASTS) !== 0 || sumCauses?.ofFault?.cause === 'dtype';
    const isOfCast = (isOfHost && origin.kind !== 'imported') || hasInputPastOutput(assessment);
    return { reason: isOfCast ? 'casts' : 'kernel', element: mismatch };
  }
  const inaccurate = findInaccurate(assessment, assessed);
  if (inaccurate !== undefined)
    return { reason: blameInaccurate(assessment, inaccurate), element: inaccurate };
  const overflow = find((_, at) => isFault(kinds[at]) && kinds[at] !== KIND.lostToZero);
  if (overflow >= 0) return { reason: 'overflow', element: overflow };

  // A tiny sum has cancelled, and its terms were not lost.
  const ofRounding =
    isInteger(reference.dtype) || isPlainSum(assessment.call) ? undefined : measurePair(reference, truth);
  if (ofRounding && ofRounding.distance > roundingToleranceOf([reference.dtype]))
    return { reason: 'underflow', element: assessed.evidence.worstAbsolute };
  const noAnswer = accuracy.inputs.nonFinite === 0 ? kinds.indexOf(KIND.alike) : -1;
  return noAnswer < 0 ? undefined : { reason: 'noAnswer', element: noAnswer };
}

export interface OwnResult {
  assessment: Assessment;
  fault?: OwnFault;
}

/** Judges an output against the reference for the call's own inputs. */
export async function judgeOwnResult(
  { call, window, whole }: ReadCall,
  output: Dense,
  origin: Origin,
  options: PaceOptions,
): Promise<OwnResult> {
  const assessAs = (one: ReadCall['call']): Promise<Assessment> =>
    assess(observe(one, { outputs: [toTensor(output)], origin }), one, options);
  const assessment = await assessAs(call);
  const found = findFault(assessment);
  if (!found) return { assessment };
  // Before the Ascend 950, torch_npu calls aclnnGelu whatever form was asked for.
  const isTanhForm =
    found.reason === 'kernel' &&
    call.operator === 'gelu_v2' &&
    !findFault(await assessAs({ ...call, operator: 'gelu', attributes: {} }));
  const { element } = found;
  const fault = {
    reason: isTanhForm ? 'tanhForm' : found.reason,
    dtype: output.dtype,
    element: indexInWhole(window, whole, element),
    result: partsAt(output, element)[0],
    truth: partsAt(assessment.outputs[0].truth, element)[0],
  } as const;
  return { assessment, fault };
}
