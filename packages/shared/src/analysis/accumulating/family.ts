import { checkShapes } from '../../catalog/accumulating/axes.ts';
import { doubtsValues } from '../../catalog/operator.ts';
import type { Origin } from '../../catalog/origin.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import { isInteger } from '../../numbers/dtypes.ts';
import { Pace, type PaceOptions } from '../../pace.ts';
import { GRAPH_REFERENCE } from '../../reference/graph.ts';
import { createValueDiagnoser } from '../diagnose-value.ts';
import type { Diagnoser, FamilyAnalysis } from '../family.ts';
import { FLAG } from '../flags.ts';
import type { Observation } from '../observation.ts';
import { BoundMeter, type SumFigures } from './bound-meter.ts';
import { findBounds } from './bounds.ts';
import { countTerms, findSumCall, type SumCall } from './sum-call.ts';

/** This is what the analysis of one output keeps about its sums. */
export interface Sums {
  sumCall: SumCall;
  meter?: BoundMeter;
}

const NO_BOUNDS = {
  bounded: 0,
  beyondBound: 0,
  worstShare: null,
  worstShareIndex: null,
  typicalCondition: null,
  worstCondition: null,
};

export function collectFigures({ sumCall, meter }: Sums, { kind }: Origin): SumFigures {
  const { accumulator, isOrderKnown } = sumCall.plan;
  const order = isOrderKnown ? 'known' : 'assumed';
  return {
    terms: countTerms(sumCall),
    accumulator,
    order: kind === 'simulated' ? order : null,
    ...(meter?.figures() ?? NO_BOUNDS),
  };
}

const computeDtypeOf: FamilyAnalysis['computeDtypeOf'] = (observation, output) =>
  output === 0 ? findSumCall(observation, observation.outputs[0].dtype).plan.resultDtype : 'float32';

async function openSums(observation: Observation, output: number, options: PaceOptions): Promise<Sums> {
  const sumCall = findSumCall(observation, observation.outputs[0].dtype);
  checkShapes(sumCall.rules, sumCall.call);
  const bounds = await findBounds(sumCall, output, new Pace(options), observation.sample?.lines[0]);
  const dtypes = [computeDtypeOf(observation, output), observation.outputs[output].dtype];
  return { sumCall, meter: bounds && new BoundMeter(bounds, dtypes) };
}

/** Returns the sentence that says why no simulated value of the call is a prediction. */
export function findCallDoubt({ call, rules, product }: SumCall, { kind }: Origin): MessageKey | undefined {
  const prediction = kind === 'simulated' && product !== 'unknown' ? rules.predict(call, product) : undefined;
  return prediction && doubtsValues(prediction) ? 'doubt.unverifiedCall' : undefined;
}

function createSumDiagnoser(observation: Observation, output: number, sums?: Sums): Diagnoser {
  const { origin, outputs } = observation;
  const diagnoseValue = createValueDiagnoser(
    { ...observation, outputs: [outputs[output]] },
    computeDtypeOf(observation, output),
  );
  if (!sums) return diagnoseValue;
  const { sumCall, meter } = sums;
  const doubt = findCallDoubt(sumCall, origin) ? FLAG.notPrediction : 0;
  if (!meter) {
    // A simulated mean of integers can be wrong only because its sum has wrapped, which a chip's may not.
    const isGuess =
      origin.kind === 'simulated' && sumCall.call.operator === 'mean' && isInteger(outputs[output].dtype);
    return (block, i) => {
      const flags = diagnoseValue(block, i);
      return isGuess && flags & FLAG.notCorrectlyRounded ? flags | FLAG.notPrediction : flags | doubt;
    };
  }
  return (block, i) => {
    if (block.undecided?.[i]) return doubt;
    const device = block.device[i];
    const isRight = device !== 0 && device === block.rounded[i] && Number.isFinite(device);
    return isRight ? doubt : diagnoseValue(block, i) | doubt;
  };
}

const findOrdinaryLimits: FamilyAnalysis['findOrdinaryLimits'] = ({ origin }, sums) =>
  sums?.meter && !findCallDoubt(sums.sumCall, origin) ? { resultBelow: sums.meter.largest } : undefined;

const createMarker: FamilyAnalysis['createMarker'] = ({ origin }, sums) => {
  if (!sums?.meter) return undefined;
  const { meter, sumCall } = sums;
  // What a chip that saturates does with an Inf, a NaN or an overflow inside a sum is not known.
  const saturates =
    origin.kind === 'simulated' &&
    origin.overflowMode === 'saturation' &&
    sumCall.plan.accumulator !== 'float64';
  return (block, flags) => meter.measure(block, flags, saturates);
};

export const ACCUMULATING_ANALYSIS: FamilyAnalysis = {
  reference: GRAPH_REFERENCE,
  computeDtypeOf,
  openSums,
  createDiagnoser: createSumDiagnoser,
  findOrdinaryLimits,
  createMarker,
};
