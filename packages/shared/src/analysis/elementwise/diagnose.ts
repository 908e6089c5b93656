import { presentInputs } from '../../catalog/call.ts';
import { formatOf, isComplex, isInteger, partsOf } from '../../numbers/dtypes.ts';
import { createValueDiagnoser, ILL_CONDITIONED } from '../diagnose-value.ts';
import type { Block, Diagnoser } from '../family.ts';
import { DEVICE_DIAGNOSES, FLAG } from '../flags.ts';
import { largestPart } from '../meter.ts';
import type { Observation } from '../observation.ts';
import { createResultCast, findHostCall, type HostCall } from './host.ts';
import { conditionOf, factorOfSum, isSum, secondScalarOf } from './operands.ts';
import { findElementwiseDoubts } from './prediction.ts';

/** Returns one part of an operand of the block's element `i`. A real operand has the imaginary part 0. */
type ReadOperand = (block: Block, i: number, part: number) => number;

function readOperand(host: HostCall, index: 0 | 1): ReadOperand {
  const input = host.call.inputs[index];
  if (!input) {
    const scalar = secondScalarOf(host) ?? 0;
    return (_block, _i, part) => (part === 0 ? scalar : 0);
  }
  if (isComplex(input.dtype)) return ({ inputs }, i, part) => inputs[index][2 * i + part];
  return ({ inputs }, i, part) => (part === 0 ? inputs[index][i] : 0);
}

/** Says why an exact result is Inf or NaN, unless an operand is the reason. */
function createSingularityDiagnoser(host: HostCall): Diagnoser {
  const readX = readOperand(host, 0);
  const readY = readOperand(host, 1);
  const parts = partsOf(host.outDtype);
  const divides = host.operator === 'div' || host.operator === 'divs';
  const raises = host.operator === 'pow' || host.operator === 'pows';
  return (block, i) => {
    const x = Math.max(Math.abs(readX(block, i, 0)), Math.abs(readX(block, i, 1)));
    const y = Math.max(Math.abs(readY(block, i, 0)), Math.abs(readY(block, i, 1)));
    if (Number.isNaN(x + y)) return 0;
    const dividesByZero = divides ? y === 0 && x > 0 : raises && x === 0 && readY(block, i, 0) < 0;
    if (dividesByZero && x < Infinity && y < Infinity) return FLAG.pole;
    return Number.isNaN(largestPart(block.exact, i, parts)) ? FLAG.outsideDomain : 0;
  };
}

function createSumDiagnoser(host: HostCall): Diagnoser {
  const readX = readOperand(host, 0);
  const readY = readOperand(host, 1);
  const factor = factorOfSum(host);
  const parts = partsOf(host.outDtype);
  const castResult = createResultCast(host);
  const formats = [formatOf(host.compute), formatOf(host.outDtype)];
  // No term is absorbed unless it is this small beside the result, which spares most elements the exact test.
  const widestGap = Math.max(...formats.map(({ mantissaBits }) => 2 ** -mantissaBits));

  function isAbsorbed(x: number, term: number, result: number): boolean {
    const isFirstLarger = Math.abs(x) > Math.abs(term);
    const small = Math.abs(isFirstLarger ? term : x);
    if (small === 0 || small > widestGap * Math.abs(result)) return false;
    return result === castResult(isFirstLarger ? x : term) && Number.isFinite(result);
  }

  return (block, i) => {
    let flags = 0;
    let first = 0;
    for (let part = 0; part < parts; part++) {
      const x = readX(block, i, part);
      if (isAbsorbed(x, factor * readY(block, i, part), block.device[i * parts + part]))
        flags = FLAG.absorbed;
      first = Math.max(first, Math.abs(x));
    }
    // Terms that cancel are of one size, so the first speaks for both.
    const cancels = first > 0 && first >= ILL_CONDITIONED * largestPart(block.exact, i, parts);
    return cancels ? flags | FLAG.cancellation : flags;
  };
}

/** Names what the operator does to the errors of its operands, where the exact result is finite. */
function createConditionDiagnoser(host: HostCall): Diagnoser | undefined {
  if (isInteger(host.compute) || isInteger(host.outDtype)) return undefined;
  if (isSum(host.operator)) return createSumDiagnoser(host);
  const condition = conditionOf(host);
  if (!condition || isComplex(host.compute) || isComplex(host.outDtype)) return undefined;
  const readX = readOperand(host, 0);
  const readY = readOperand(host, 1);
  return (block, i) => {
    const exact = block.exact[i];
    const figure = exact === 0 ? 0 : condition(readX(block, i, 0), readY(block, i, 0), exact);
    return figure >= ILL_CONDITIONED && figure < Infinity ? FLAG.illConditioned : 0;
  };
}

/** Both zeros are the same here, and so are all NaNs. */
const isSame = (a: number, b: number): boolean => a === b || Object.is(a, b);

/** Names the host's cast that made a result differ from its reference. */
function createCastDiagnoser(host: HostCall): Diagnoser {
  const { compute, outDtype, lossyCasts, roundedScalars } = host;
  const parts = partsOf(outDtype);
  const castResult = createResultCast(host);
  const inputs = presentInputs(host.call);
  const castIntegers = lossyCasts.flatMap((dtype, index) =>
    dtype && isInteger(inputs[index].dtype) ? [{ index, round: formatOf(dtype).round }] : [],
  );
  const truncates = isInteger(outDtype) && !isInteger(compute) && isInteger(inputs[0].dtype);
  // A saturating chip gives this in the place of Inf.
  const largest = formatOf(compute).max;
  const isRoundedOnce = compute === outDtype || isInteger(compute);

  function isIntegerRounded(block: Block, i: number): boolean {
    return castIntegers.some(({ index, round }) => {
      const value = block.inputs[index][i];
      return round(value) !== value || !Number.isSafeInteger(value);
    });
  }

  return (block, i) => {
    const { device, rounded, exact, perfect } = block;
    if (!perfect) return 0;
    let flags = 0;
    let isChanged = false;
    for (let at = i * parts; at < (i + 1) * parts; at++) {
      // A real device, or an imported output, need not have made the cast.
      const saturates = Math.abs(device[at]) === largest && perfect[at] === device[at] * Infinity;
      const isNearer = Math.abs(device[at] - perfect[at]) < Math.abs(device[at] - rounded[at]);
      const follows = saturates || isNearer || isSame(device[at], perfect[at]);
      if (saturates) flags |= FLAG.saturation;
      if (!follows) return 0;
      const without = isRoundedOnce ? rounded[at] : castResult(exact[at]);
      isChanged ||= !isSame(perfect[at], without);
    }
    const isScalarRounded = isChanged && roundedScalars.length > 0;
    if (isScalarRounded) flags |= FLAG.scalarRounded;
    if ((truncates && !isScalarRounded) || (isChanged && isIntegerRounded(block, i)))
      flags |= FLAG.integerRounded;
    return flags;
  };
}

export function createElementwiseDiagnoser(observation: Observation): Diagnoser {
  const host = findHostCall(observation);
  const parts = partsOf(host.outDtype);
  const diagnoseValue = createValueDiagnoser(observation, host.compute);
  const diagnoseSingularity = createSingularityDiagnoser(host);
  const diagnoseCondition = createConditionDiagnoser(host);
  const diagnoseCasts = createCastDiagnoser(host);
  const findDoubt = findElementwiseDoubts(observation);
  const { round } = formatOf(host.compute);

  /** A kernel has flushed nothing if the host's casts alone give 0. */
  function diagnoseMismatch(block: Block, i: number, flags: number): number {
    const casts = diagnoseCasts(block, i);
    if (casts !== 0) return (flags & ~FLAG.flushed) | casts;
    const underflows = flags & FLAG.flushed && round(largestPart(block.exact, i, parts)) === 0;
    return underflows ? (flags & ~FLAG.flushed) | FLAG.underflow : flags;
  }

  return (block, i) => {
    let flags = diagnoseValue(block, i);
    if (flags & FLAG.notCorrectlyRounded) flags = diagnoseMismatch(block, i, flags);
    if (!(largestPart(block.exact, i, parts) < Infinity)) flags |= diagnoseSingularity(block, i);
    else if (diagnoseCondition) flags |= diagnoseCondition(block, i);
    const doubt = findDoubt?.(block, i);
    return doubt ? (flags & ~DEVICE_DIAGNOSES) | doubt.flags : flags;
  };
}
