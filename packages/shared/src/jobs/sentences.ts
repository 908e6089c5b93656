import { type Phrase, phrase } from '../messages/phrase.ts';
import { printRounded } from '../numbers/print.ts';
import type { BenchReport, SweepReport } from './schemas.ts';
import { findCrossoverSize } from './statistics.ts';

// The command line and the page both show these sentences beside a job's figures.

export function coverageOf({ summary: { count }, total, exhaustive }: SweepReport): Phrase {
  if (count < total) return phrase('sweep.partial', { count, total });
  return phrase(exhaustive ? 'sweep.exhaustive' : 'sweep.sampled', { count, total });
}

export function benchNotes({ origin, firstCall, points, skipped }: BenchReport): Phrase[] {
  const skippedNotes = skipped.length > 0 ? [phrase('bench.skipped', { count: skipped[0] })] : [];
  if (origin.kind === 'simulated') return [phrase('bench.simulated'), ...skippedNotes];
  const first = phrase(firstCall.cold ? 'bench.firstCall' : 'bench.warmCall', {
    ms: printRounded(firstCall.ms),
  });
  if (!points[0]?.cpu) return [first, ...skippedNotes];
  const crossings = (['device', 'endToEnd'] as const).map((time) => {
    const count = findCrossoverSize(points, time);
    return count === undefined
      ? phrase(`bench.behind.${time}`)
      : phrase(`bench.overtakes.${time}`, { count });
  });
  return [first, ...crossings, phrase('bench.baseline'), ...skippedNotes];
}
