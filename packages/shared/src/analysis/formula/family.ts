import { formatOf, isInteger, partsOf } from '../../numbers/dtypes.ts';
import { GRAPH_REFERENCE } from '../../reference/graph.ts';
import { createValueDiagnoser } from '../diagnose-value.ts';
import type { Block, Diagnoser, FamilyAnalysis } from '../family.ts';
import { DEVICE_DIAGNOSES, FLAG, PLACEHOLDER } from '../flags.ts';
import { largestPart } from '../meter.ts';
import type { Observation } from '../observation.ts';

/** A result that is this near its exact value has not been harmed by any step. */
const HARMLESS_ULP = 4;
const DOUBTS = FLAG.notPrediction | PLACEHOLDER;
const SINGULARITIES = FLAG.outsideDomain | FLAG.pole;
/** These flags of a step say how far it is from its own reference, and nothing about the formula's result. */
const OWN_TO_STEP =
  FLAG.notCorrectlyRounded | FLAG.nonFiniteMismatch | FLAG.lostSign | FLAG.undecided | FLAG.unsampled;

/** An element has its own marks, and those of its steps wherever the result has suffered. */
function createFormulaDiagnoser(observation: Observation): Diagnoser {
  const { outputs, stepScan } = observation;
  const [{ dtype }] = outputs;
  const diagnoseValue = createValueDiagnoser(observation, dtype);
  if (!stepScan) return diagnoseValue;
  const parts = partsOf(dtype);
  const format = formatOf(dtype);

  function isHarmed({ device, exact }: Block, i: number): boolean {
    const bound = isInteger(dtype) ? 0 : HARMLESS_ULP * format.ulpAt(largestPart(exact, i, parts));
    for (let at = i * parts; at < (i + 1) * parts; at++)
      if (device[at] === 0 || !(Math.abs(device[at] - exact[at]) < bound)) return true;
    return false;
  }

  return (block, i) => {
    const own = diagnoseValue(block, i);
    const ofSteps = stepScan.flags[block.first + i] & ~OWN_TO_STEP;
    if (ofSteps & DOUBTS) return (own & ~DEVICE_DIAGNOSES) | (ofSteps & DOUBTS);
    if (own & FLAG.notCorrectlyRounded && isHarmed(block, i)) return (own & ~FLAG.flushed) | ofSteps;
    return largestPart(block.exact, i, parts) < Infinity ? own : own | (ofSteps & SINGULARITIES);
  };
}

export const FORMULA_ANALYSIS: FamilyAnalysis = {
  reference: GRAPH_REFERENCE,
  computeDtypeOf: ({ outputs }) => outputs[0].dtype,
  createDiagnoser: createFormulaDiagnoser,
};
