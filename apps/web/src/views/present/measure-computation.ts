import { bestFirst } from '@aclnn-playground/shared/analysis/accuracy';
import { assess } from '@aclnn-playground/shared/analysis/assess';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { writeHeadline } from '@aclnn-playground/shared/analysis/headline';
import { observe } from '@aclnn-playground/shared/analysis/observation';
import { firstInput, mapInputs, presentInputs } from '@aclnn-playground/shared/catalog/call';
import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { buildGiven } from '@aclnn-playground/shared/experiment/build';
import {
  DEFAULT_SHAPE,
  defaultRange,
  scatterRange,
  usualExtents,
} from '@aclnn-playground/shared/experiment/defaults';
import {
  type Computation,
  entryFor,
  listOperandNames,
  operatorOf,
  type RangeSource,
  specOf,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import { mayAccumulate } from '@aclnn-playground/shared/experiment/may-accumulate';
import { valuesOf } from '@aclnn-playground/shared/experiment/values';
import { readValue } from '@aclnn-playground/shared/formats/text/read-value';
import { accumulates, asFormulaCall } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { findGrowthRange } from '@aclnn-playground/shared/jobs/growth';
import { describeCall, describeSumCall, signFormula } from '@aclnn-playground/shared/jobs/job-call';
import type { AnySignature } from '@aclnn-playground/shared/jobs/signature';
import { runSteps } from '@aclnn-playground/shared/jobs/steps';
import { isCast } from '@aclnn-playground/shared/jobs/usual-call';
import { buildVector } from '@aclnn-playground/shared/jobs/usual-inputs';
import { numbersIn } from '@aclnn-playground/shared/model/network';
import { type Dtype, REAL_FLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import type { Tensor } from '@aclnn-playground/shared/tensor/tensor';
import { casts } from '../../state/edits/cast-dtype.ts';
import type { ComputationFigures } from '../../state/formats/talk-versions.ts';
import type { TalkDevice } from './talk-device.ts';

const SPEED_SIZE = 2 ** 22;
/** A matrix product's work grows faster than its size. After this size, a bench skips one that would take too long. */
const FIRST_SIZE_OF_SUMS = 2 ** 16;
/** Of the usual 1,001 results, these are every tenth. */
const CURVE_POINTS = 101;

/** The curve follows the first input, and the others have this value. No float holds it exactly. */
const FIXED_VALUE = '1.7';

/** The talk about a cast is one about the dtypes that it casts to. */
function signatureIn({ steps, formula = '' }: Computation, dtype: Dtype): AnySignature {
  if (!steps) return signFormula({ formula, dtype });
  const [{ operator, attributes }] = steps;
  const hasAttributes = Object.keys(attributes).length > 0;
  const input = isCast(operator) ? 'float32' : dtype;
  return { operator, dtype: input, outDtype: dtype, inplace: false, ...(hasAttributes && { attributes }) };
}

const listNames = ({ steps, formula = '' }: Computation): readonly string[] =>
  steps ? listOperandNames(steps) : parseFormula(formula).inputs;

/** A formula has no usual range of its own, so it takes the user's, if that is a real one. */
function chooseRange(computation: Computation): RangeSource {
  const source = entryFor(computation.inputs, listNames(computation)[0])?.source;
  const isOwn = !computation.steps && (source?.kind === 'linspace' || source?.kind === 'logspace');
  const isReal = isOwn && [source.from, source.to].every((end) => typeof readValue(end) === 'number');
  return isReal ? source : defaultRange(operatorOf(computation), 'float32');
}

type TalkDtype = (typeof REAL_FLOATS)[number];

interface Run {
  dtype: TalkDtype;
  assessment: Assessment;
}

/** Sums need tensors that fit each other, so a talk about them has random ones of the usual shapes. */
function chooseSumInputs(computation: Computation): TensorSpec[] | undefined {
  const signature = signatureIn(computation, 'float32');
  const call = describeCall(signature);
  if (!accumulates(call)) return undefined;
  const extents = usualExtents(asFormulaCall(call).formula.steps.map(({ operator }) => operator));
  return presentInputs(describeSumCall(signature, extents)).map(({ shape }, input) =>
    scatterRange(findGrowthRange(signature, input), input, shape),
  );
}

async function runUsualInput({ run }: TalkDevice, computation: Computation, dtype: TalkDtype): Promise<Run> {
  const signature = signatureIn(computation, dtype);
  // Every dtype gets the same numbers, so that their digits compare.
  const specs = chooseSumInputs(computation) ?? [
    specOf(chooseRange(computation), DEFAULT_SHAPE),
    specOf({ kind: 'text', text: FIXED_VALUE }),
  ];
  const stored = await Promise.all(specs.map((spec) => buildVector(spec, signature.dtype)));
  const given = await Promise.all(specs.map((spec) => buildGiven(valuesOf(spec), spec, signature.dtype)));
  const callOn = (tensors: Tensor[]) =>
    mapInputs(describeCall(signature), (_, input) => tensors[Math.min(input, tensors.length - 1)]);
  const call = callOn(stored);
  const result = await runSteps(call, run);
  return { dtype, assessment: await assess(observe(call, result), callOn(given)) };
}

function summarise({ dtype, assessment }: Run): ComputationFigures['digits'][number] {
  const [{ accuracy }] = assessment.outputs;
  return {
    dtype,
    typical: accuracy.typicalDigits ?? 0,
    worst: accuracy.worstDigits ?? 0,
    headline: writeHeadline(assessment),
  };
}

/** A sum has no one input to follow, so its curve follows the results' indexes. */
function traceCurve({
  given,
  outputs: [{ output, truth }],
}: Assessment): Pick<ComputationFigures, 'curve' | 'range' | 'shapes'> {
  const inputs = numbersIn(firstInput(given));
  const results = [...numbersIn(output)];
  const truths = numbersIn(truth);
  const hasSums = accumulates(given);
  const step = Math.ceil(results.length / CURVE_POINTS);
  const curve = results
    .map((result, i): ComputationFigures['curve'][number] => [hasSums ? i : inputs[i], result, truths[i]])
    .filter((point, i) => i % step === 0 && point.every(Number.isFinite));
  const range: [number, number] = [Math.min(...inputs), Math.max(...inputs)];
  if (!hasSums) return { curve, range };
  // Random inputs come close to the whole numbers that they lie between.
  return {
    curve,
    range: [Math.floor(range[0]), Math.ceil(range[1])],
    shapes: presentInputs(given).map(({ shape }) => shape),
  };
}

export async function timeComputation(
  device: TalkDevice,
  computation: Computation,
): Promise<NonNullable<ComputationFigures['speed']>> {
  // A cast from float32 to float32 would only copy.
  const signature = signatureIn(computation, casts(computation) ? 'float16' : 'float32');
  const sizes = mayAccumulate(computation) ? [FIRST_SIZE_OF_SUMS, SPEED_SIZE] : [SPEED_SIZE];
  const { points } = await device.bench(signature, sizes);
  const point = points[points.length - 1];
  return {
    count: point.count,
    flops: point.flops,
    deviceMs: point.device.medianMs,
    launchBound: point.launchBound || undefined,
    endToEndMs: point.endToEnd?.medianMs,
  };
}

/** The figures lead with the dtype that is `picked`, if it is among those that are compared. */
export async function measureComputation(
  device: TalkDevice,
  computation: Computation,
  picked: Dtype,
): Promise<ComputationFigures> {
  const first = await runUsualInput(device, computation, 'float32');
  const runs = [first];
  // A later failure costs only its own dtype.
  const gaps: NonNullable<ComputationFigures['gaps']> = [];
  for (const dtype of REAL_FLOATS) {
    if (dtype === 'float32' || !device.takes(signatureIn(computation, dtype))) continue;
    try {
      runs.push(await runUsualInput(device, computation, dtype));
    } catch (error) {
      gaps.push({ part: dtype, failure: failureOf(error) });
    }
  }
  const digits = runs
    .sort((a, b) => bestFirst(a.assessment.outputs[0].accuracy, b.assessment.outputs[0].accuracy))
    .map(summarise);
  const traced = traceCurve(first.assessment);
  const fixed = (traced.shapes ? [] : listNames(computation).slice(1)).map((name) => ({
    name,
    value: FIXED_VALUE,
  }));

  return {
    operator: operatorOf(computation),
    formula: computation.formula,
    attributes: computation.steps?.[0].attributes,
    fixed: fixed.length > 0 ? fixed : undefined,
    dtype: digits.find(({ dtype }) => dtype === picked)?.dtype ?? 'float32',
    undocumented: first.assessment.origin.undocumented,
    count: first.assessment.outputs[0].summary.count,
    ...traced,
    digits,
    gaps: gaps.length > 0 ? gaps : undefined,
  };
}
