import { countFaults } from '@aclnn-playground/shared/analysis/accuracy';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { KIND, RESULT_KINDS, type ResultKind } from '@aclnn-playground/shared/analysis/faults';
import { UNJUDGED } from '@aclnn-playground/shared/analysis/flags';
import type { Dense } from '@aclnn-playground/shared/tensor/tensor';
import { findEdgeOfFault } from './fault-edge.ts';
import type { NamedInput } from './named-inputs.ts';
import { positionOn, type Range, type Scale } from './scale.ts';
import { realParts } from './thinning.ts';

/** A fault range is a stretch of inputs whose results are all of one kind. An end without a limit is infinite. */
export interface FaultRange {
  kind: Exclude<ResultKind, 'ordinary' | 'missed'>;
  from: number;
  to: number;
  /** The range ends where its fault does, between two inputs. Otherwise it ends at an input. */
  endsAtEdge: boolean;
}

interface Input {
  x: number;
  kind: number;
}

/** A narrower range than one column could not be seen. */
const COLUMNS = 512;
/** Finding an edge takes several runs, and only a few ranges can have a label. */
const MOST_FOLLOWED = 6;

/** Keeps the first and the last input of each kind in each column, and sorts them. */
function sampleInputs(
  { outputs: [{ kinds, flags }] }: Assessment,
  given: Dense,
  scale: Scale,
  [from, to]: Range,
): Input[] {
  const slots = (COLUMNS + 1) * RESULT_KINDS.length;
  const lowest = new Float64Array(slots).fill(Infinity);
  const highest = new Float64Array(slots).fill(-Infinity);
  realParts(given, (xs, first) => {
    for (let i = 0; i < xs.length; i++) {
      const x = xs[i];
      if (!Number.isFinite(x) || flags[first + i] & UNJUDGED) continue;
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

/** Lists each stretch of neighbouring inputs that have one fault, by the places of its first and last input. */
function listRuns(inputs: Input[]): { kind: FaultRange['kind']; first: number; last: number }[] {
  let next = 0;
  return inputs.flatMap((input, last) => {
    if (inputs[last + 1]?.kind === input.kind) return [];
    const first = next;
    next = last + 1;
    const kind = RESULT_KINDS[input.kind];
    return kind === 'ordinary' || kind === 'missed' ? [] : [{ kind, first, last }];
  });
}

/**
 * A range reaches past its own inputs to where the dtype's fault begins, so few inputs give the true edge too.
 * The results must depend on `input` alone.
 */
export async function findFaultRanges(
  assessment: Assessment,
  input: Pick<NamedInput, 'given' | 'stored'>,
  scale: Scale,
  range: Range,
): Promise<FaultRange[]> {
  const { accuracy } = assessment.outputs[0];
  if (countFaults(accuracy) + accuracy.alike === 0) return [];
  const inputs = sampleInputs(assessment, input.given, scale, range);
  async function findEdge(at: number, direction: 1 | -1): Promise<number> {
    const limit = inputs[at + direction]?.x ?? direction * Number.MAX_VALUE;
    const edge = await findEdgeOfFault(assessment, input.stored, inputs[at].x, limit);
    return Math.abs(edge) === Number.MAX_VALUE ? direction * Infinity : edge;
  }

  const runs = listRuns(inputs);
  const longest = runs.toSorted((a, b) => b.last - b.first - (a.last - a.first)).slice(0, MOST_FOLLOWED);
  const ranges: FaultRange[] = [];
  for (const run of runs) {
    const { kind, first, last } = run;
    const isFollowed = longest.includes(run);
    const from = isFollowed ? await findEdge(first, -1) : inputs[first].x;
    const to = isFollowed ? await findEdge(last, 1) : inputs[last].x;
    ranges.push({ kind, from, to, endsAtEdge: to !== inputs[last].x });
  }
  return ranges;
}
