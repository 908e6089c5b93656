import { findChipPeaks } from '../catalog/chip-peaks.ts';
import type { Origin } from '../catalog/origin.ts';
import { FORMULA } from '../formula/formula.ts';
import { type Phrase, phrase } from '../messages/phrase.ts';
import { printRounded } from '../numbers/print.ts';
import { planSums } from '../simulator/accumulating/plan.ts';
import { describeCall } from './job-call.ts';
import type { BenchPoint, BenchReport } from './schemas.ts';
import type { AnySignature } from './signature.ts';
import { ratesOf } from './statistics.ts';

/** A throughput is a bench's best rate, in TFLOPS where it multiplies matrices and otherwise in GB/s. */
export interface Throughput {
  unit: 'TFLOPS' | 'GB/s';
  best: number;
  /** The peak is computed from the chip's configuration. It is absent for a chip that is not in the table. */
  peak?: { value: number; aiCores: number; megahertz: number };
}

export const rateIn = (unit: Throughput['unit'], point: BenchPoint): number =>
  unit === 'TFLOPS' ? (ratesOf(point).teraflops ?? 0) : ratesOf(point).gigabytesPerSecond;

/** A formula mixes work on the cube with other work, so it has no one peak in TFLOPS. */
function findPeak(
  signature: AnySignature,
  { chip = '', product }: Origin,
  unit: Throughput['unit'],
): Throughput['peak'] {
  const peaks = findChipPeaks(chip);
  if (!peaks) return undefined;
  const { aiCores, megahertz } = peaks;
  if (unit === 'GB/s') return { value: peaks.gigabytesPerSecond, aiCores, megahertz };
  const call = describeCall(signature, 2 ** 8);
  const block = call.operator === FORMULA ? undefined : planSums(call, product).block;
  return block ? { value: peaks.teraflops(block), aiCores, megahertz } : undefined;
}

/** A simulator claims no speed, so it has no throughput. */
export function findThroughput(
  signature: AnySignature,
  { origin, points }: BenchReport,
): Throughput | undefined {
  if (origin.kind === 'simulated' || points.length === 0) return undefined;
  const unit = points[0].flops ? 'TFLOPS' : 'GB/s';
  return {
    unit,
    best: Math.max(...points.map((point) => rateIn(unit, point))),
    peak: findPeak(signature, origin, unit),
  };
}

export function describeThroughput({ unit, best, peak }: Throughput, { chip = '?' }: Origin): Phrase[] {
  const rate = printRounded(best);
  if (!peak) return [phrase('bench.noPeak', { rate, unit, chip })];
  const { value, aiCores, megahertz } = peak;
  const params = {
    rate,
    unit,
    chip,
    aiCores,
    megahertz,
    peak: printRounded(value),
    percent: printRounded((100 * best) / value, 2),
  };
  return [phrase('bench.peak', params), ...(unit === 'GB/s' && best > value ? [phrase('bench.cached')] : [])];
}
