import type { BenchPoint, Statistics } from './schemas.ts';

export function statisticsOf(ms: readonly number[]): Statistics {
  const sorted = Float64Array.from(ms).sort();
  const quantilesMs = Array.from({ length: 21 }, (_, step) => {
    const at = (step * (sorted.length - 1)) / 20;
    return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
  });
  const medianMs = quantilesMs[10];
  return {
    samples: ms.length,
    medianMs,
    spread: medianMs && (quantilesMs[15] - quantilesMs[5]) / 2 / medianMs,
    quantilesMs,
  };
}

/** Returns the smallest size from which the device is faster than the CPU at every measured size. */
export function findCrossoverSize(
  points: readonly BenchPoint[],
  time: 'device' | 'endToEnd',
): number | undefined {
  const lastSlower = points.findLastIndex(
    (point) => !((point[time]?.medianMs ?? Infinity) < (point.cpu?.medianMs ?? 0)),
  );
  return points[lastSlower + 1]?.count;
}

export function ratesOf({ count, bytes, flops, device }: BenchPoint): {
  elementsPerSecond: number;
  gigabytesPerSecond: number;
  teraflops?: number;
} {
  return {
    elementsPerSecond: (1e3 * count) / device.medianMs,
    gigabytesPerSecond: bytes / 1e6 / device.medianMs,
    ...(flops && { teraflops: flops / 1e9 / device.medianMs }),
  };
}

/** Lists the times that a bench has beside the device's own. */
export const listOtherTimes = (points: readonly BenchPoint[]) =>
  (['endToEnd', 'cpu'] as const).filter((time) => points.some((point) => point[time]));
