import { countFaults } from '@aclnn-playground/shared/analysis/accuracy';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { KIND, RESULT_KINDS, type ResultKind } from '@aclnn-playground/shared/analysis/faults';
import { FLAG } from '@aclnn-playground/shared/analysis/flags';
import { findEdgeOfFault } from '@aclnn-playground/shared/analysis/unary-edge';
import { firstInput } from '@aclnn-playground/shared/catalog/call';
import { positionOn, type Range, type Scale } from './scale.ts';
import { realParts } from './thinning.ts';

/** A fault range is a stretch of inputs whose results are all of one kind. An end without a limit is infinite. */
export interface FaultRange {
  kind: Exclude<ResultKind, 'ordinary' | 'missed'>;
  from: number;
  to: number;
}

interface Input {
  x: number;
  kind: number;
}

/** A narrower range than one column could not be seen. */
const COLUMNS = 512;

/** Keeps the first and the last input of each kind in each column, and sorts them. */
function sampleInputs(
  { given, outputs: [{ kinds, flags }] }: Assessment,
  scale: Scale,
  [from, to]: Range,
): Input[] {
  const slots = (COLUMNS + 1) * RESULT_KINDS.length;
  const lowest = new Float64Array(slots).fill(Infinity);
  const highest = new Float64Array(slots).fill(-Infinity);
  realParts(firstInput(given), (xs, first) => {
    for (let i = 0; i < xs.length; i++) {
      const x = xs[i];
      if (!Number.isFinite(x) || flags[first + i] & FLAG.notPrediction) continue;
      // Both kinds mean that there is no finite true answer.
      const kind = kinds[first + i] === KIND.missed ? KIND.alike : kinds[first + i];
      const column = Math.floor((COLUMNS * (positionOn(scale, x) - from)) / (to - from)) || 0;
      const slot = column * RESULT_KINDS.length + kind;
      if (x < lowest[slot]) lowest[slot] = x;
      if (x > highest[slot]) highest[slot] = x;
    }
  });
  return [lowest, highest]
    .flatMap((ends) => Array.from(ends, (x, slot) => ({ x, kind: slot % RESULT_KINDS.length })))
    .filter(({ x }) => Number.isFinite(x))
    .sort((a, b) => a.x - b.x);
}

/** A range reaches past its own inputs to where the dtype's fault begins, so few inputs give the true edge too. */
export function findFaultRanges(assessment: Assessment, scale: Scale, range: Range): FaultRange[] {
  const { accuracy } = assessment.outputs[0];
  if (countFaults(accuracy) + accuracy.alike === 0) return [];
  const inputs = sampleInputs(assessment, scale, range);
  function findEdge(faulty: Input, neighbour: Input | undefined, direction: 1 | -1): number {
    const edge = findEdgeOfFault(assessment, faulty.x, neighbour?.x ?? direction * Number.MAX_VALUE);
    return Math.abs(edge) === Number.MAX_VALUE ? direction * Infinity : edge;
  }

  const ranges: FaultRange[] = [];
  let first = 0;
  for (const [last, input] of inputs.entries()) {
    if (inputs[last + 1]?.kind === input.kind) continue;
    const kind = RESULT_KINDS[input.kind];
    if (kind !== 'ordinary' && kind !== 'missed') {
      const from = findEdge(inputs[first], inputs[first - 1], -1);
      ranges.push({ kind, from, to: findEdge(input, inputs[last + 1], 1) });
    }
    first = last + 1;
  }
  return ranges;
}
