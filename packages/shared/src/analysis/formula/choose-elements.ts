import { partsAt } from '../../numbers/codec.ts';
import { partsOf } from '../../numbers/dtypes.ts';
import type { Assessment } from '../assessment.ts';
import { FAULTS, KIND } from '../faults.ts';
import { largestPart } from '../meter.ts';
import { worstElementOn } from '../scales.ts';
import { createSeverityTest, SEVERITIES, SEVERITY } from './severity.ts';

export interface ChosenElement {
  element: number;
  severity: number;
  /** The element stands for this many of the result's. */
  weight: number;
}

export interface Choice {
  /** The witnesses come first, and then an even sample of each severity. */
  chosen: ChosenElement[];
  /** This many elements are witnesses. The first is the worst element, and each other shows a kind of fault. */
  witnesses: number;
}

const BLOCK = 8192;
/** A replay's work grows with the square of the steps, so a long formula gets a smaller sample. */
const sampleSize = (steps: number): number => Math.max(4, Math.min(32, Math.floor(2048 / steps ** 2)));

/** Of the results that are lost to 0, the one with the largest true answer shows the loss best. */
function findLargestLoss({ outputs: [{ kinds, truth }] }: Assessment): number {
  let found = { element: kinds.indexOf(KIND.lostToZero), size: 0 };
  for (let first = found.element; first < kinds.length; first += BLOCK) {
    const length = Math.min(BLOCK, kinds.length - first);
    const truths = partsAt(truth, first, length);
    for (let i = 0; i < length; i++) {
      const size = kinds[first + i] === KIND.lostToZero ? largestPart(truths, i, partsOf(truth.dtype)) : 0;
      if (size > found.size) found = { element: first + i, size };
    }
  }
  return found.element;
}

function listWitnesses(assessment: Assessment): number[] {
  const [output] = assessment.outputs;
  const worst = worstElementOn('digits', output) ?? output.kinds.findIndex((kind) => kind !== KIND.ordinary);
  if (worst < 0) return [];
  const faults = FAULTS.filter((fault) => output.accuracy.faults[fault] > 0).map((fault) =>
    fault === 'lostToZero' ? findLargestLoss(assessment) : output.kinds.indexOf(KIND[fault]),
  );
  return [worst, ...faults];
}

/** Each severity is sampled on its own, so that one fault among a million results is still seen. */
export function chooseElements(assessment: Assessment, steps: number): Choice {
  const severityAt = createSeverityTest(assessment);
  const severities = new Uint8Array(assessment.outputs[0].kinds.length);
  const counts = SEVERITIES.map(() => 0);
  for (let element = 0; element < severities.length; element++) {
    severities[element] = severityAt(element);
    counts[severities[element]]++;
  }
  const witnesses = listWitnesses(assessment);
  const chosen = witnesses.map((element) => ({ element, severity: severities[element], weight: 0 }));
  const strides = counts.map((count) => Math.ceil(count / sampleSize(steps)));
  const skips = strides.map((stride) => stride >> 1);
  for (let element = 0; element < severities.length; element++) {
    const severity = severities[element];
    if (severity === SEVERITY.unmeasured || skips[severity]-- > 0) continue;
    skips[severity] = strides[severity] - 1;
    chosen.push({ element, severity, weight: strides[severity] });
  }
  return { chosen, witnesses: witnesses.length };
}
