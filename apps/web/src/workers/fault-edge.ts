import { familyAnalysisOf } from '@aclnn-playground/shared/analysis/analyse';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { type Call, mapInputs } from '@aclnn-playground/shared/catalog/call';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { inferSteps } from '@aclnn-playground/shared/formula/infer';
import { createStepCall } from '@aclnn-playground/shared/formula/step-call';
import { allocate, countOf, partsAt, writeParts } from '@aclnn-playground/shared/numbers/codec';
import { type Dtype, formatOf, isInteger, rangeOf } from '@aclnn-playground/shared/numbers/dtypes';
import { atOrdinal, atOrdinals, ordinalOfBits } from '@aclnn-playground/shared/numbers/ordinal';
import { broadcastShapes } from '@aclnn-playground/shared/tensor/broadcast';
import { sizeOf } from '@aclnn-playground/shared/tensor/shape';
import type { Dense } from '@aclnn-playground/shared/tensor/tensor';

/** Each round of the search tries this many inputs at once. */
const PROBES = 16;

interface PerfectResult {
  output: Dense;
  /** These are the exact results of the last call, before it rounds them. */
  exact: Float64Array;
}

/** Returns what a correctly rounding kernel gives. It computes in `compute`, and the host casts that to `dtype`. */
async function runPerfectly(call: Call<Dense>, dtype: Dtype, compute = dtype): Promise<PerfectResult> {
  const shape = broadcastShapes(call.inputs.map((input) => input?.shape ?? []));
  const count = sizeOf(shape);
  const isCast = compute !== dtype && !isInteger(compute) && !isInteger(dtype);
  const reference = familyAnalysisOf(call).reference.open(call, 0, isCast ? compute : dtype);
  const { rounded, exact } = await reference.expect(0, count);
  const output = { ...allocate(dtype, count), shape };
  writeParts(output, 0, rounded);
  return { output, exact: exact.slice(0, count) };
}

async function runWithInput(
  { call, outputs }: Assessment,
  stored: Dense,
  probes: Dense,
): Promise<PerfectResult> {
  const swap = (input: Dense): Dense => (input === stored ? probes : input);
  if (call.operator !== FORMULA)
    return runPerfectly(mapInputs(call, swap), outputs[0].output.dtype, outputs[0].compute);
  const probed = mapInputs(call, swap);
  const results: PerfectResult[] = [];
  for (const [index, { dtype }] of inferSteps(call).entries()) {
    const earlier = results.map(({ output }) => output);
    results.push(await runPerfectly(createStepCall(probed, call.formula.steps[index], earlier), dtype));
  }
  return results[results.length - 1];
}

const ORDINARY = 'ordinary';

function listKinds({ output, exact }: PerfectResult): string[] {
  return Array.from(partsAt(output, 0, countOf(output)), (result, i) => {
    if (isInteger(output.dtype)) return Math.abs(result - exact[i]) >= 1 ? 'outOfRange' : ORDINARY;
    const size = Math.abs(result);
    return size > 0 && size < Infinity ? ORDINARY : String(size);
  });
}

function ordinalNear(dtype: Dtype, value: number): bigint {
  if (!isInteger(dtype)) return ordinalOfBits(dtype, formatOf(dtype).encode(value));
  const [min, max] = rangeOf(dtype);
  const ordinal = BigInt(Math.round(value));
  if (ordinal < min) return min;
  return ordinal > max ? max : ordinal;
}

/** A given value is stored as `inside` up to this point, and as its neighbour `outside` from there on. */
function findRoundingPoint(dtype: Dtype, inside: bigint, outside: bigint): number {
  const [first, second] = [inside, outside].map((ordinal) => partsAt(atOrdinal(dtype, ordinal), 0)[0]);
  if (isInteger(dtype)) return first;
  if (Number.isFinite(first) && Number.isFinite(second)) return first / 2 + second / 2;
  const format = formatOf(dtype);
  return Math.sign(first) * (format.max + format.ulpAt(format.max) / 2);
}

/**
 * Follows the fault of a real input towards `limit`, and returns the last value that has it. `stored` is that input,
 * and any other has one element. It follows perfect kernels, so it returns `faulty` itself for a kernel's own fault.
 */
export async function findEdgeOfFault(
  assessment: Assessment,
  stored: Dense,
  faulty: number,
  limit: number,
): Promise<number> {
  const { dtype } = stored;
  async function kindsAt(ordinals: bigint[]): Promise<string[]> {
    const probes = { ...atOrdinals(dtype, ordinals.length, (i) => ordinals[i]), shape: [ordinals.length] };
    return listKinds(await runWithInput(assessment, stored, probes));
  }

  let inside = ordinalNear(dtype, faulty);
  let outside = ordinalNear(dtype, limit);
  let fault: string | undefined;
  do {
    const gap = outside - inside;
    const ordinals = Array.from(
      { length: PROBES + 1 },
      (_, i) => inside + (gap * BigInt(i)) / BigInt(PROBES),
    );
    const kinds = await kindsAt(ordinals);
    fault ??= kinds[0];
    if (fault === ORDINARY) return faulty;
    const past = kinds.findIndex((kind) => kind !== fault);
    if (past < 0) return limit;
    inside = ordinals[past - 1];
    outside = ordinals[past];
  } while ((outside - inside) ** 2n > 1n);
  return findRoundingPoint(dtype, inside, outside);
}
