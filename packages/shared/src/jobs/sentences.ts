import { phrase } from '../messages/any-phrase.ts';
import type { Phrase } from '../messages/phrase.ts';
import { printRounded } from '../numbers/print.ts';
import { type BenchReport, fractionDone, type JobName, type ReportOf, type SweepReport } from './schemas.ts';
import { findCrossoverSize } from './statistics.ts';

// The command line and the page both show these sentences beside a job's figures.

/** Says how far a job came. A finished job needs no such sentence. */
export function shortfallOf(report: ReportOf<JobName>): Phrase | undefined {
  const { total } = report;
  if (fractionDone(report) >= 1) return undefined;
  if ('summary' in report) return phrase('sweep.partial', { count: report.summary.count, total });
  if ('rows' in report) return phrase('probe.partial', { count: report.rows.length, total });
  if ('traits' in report) return phrase('fingerprint.partial', { done: report.traits.length, total });
  if ('lengths' in report) return phrase('growth.partial', { done: report.lengths.length, total });
  return phrase('bench.partial', { count: report.points.length, total });
}

export function coverageOf(report: SweepReport): Phrase {
  const { total, exhaustive } = report;
  return (
    shortfallOf(report) ?? phrase(exhaustive ? 'sweep.exhaustive' : 'sweep.sampled', { count: total, total })
  );
}

/** Says what the times mean, whether or not all the sizes were timed. */
export function timingNotes({ origin, firstCall, points, skipped, steps }: BenchReport): Phrase[] {
  const skippedNotes = skipped.length > 0 ? [phrase('bench.skipped', { count: skipped[0] })] : [];
  const stepNotes = steps === undefined ? [] : [phrase('bench.steps', { count: steps })];
  if (origin.kind === 'simulated') return [phrase('bench.simulated'), ...stepNotes, ...skippedNotes];
  const first = phrase(firstCall.cold ? 'bench.firstCall' : 'bench.warmCall', {
    ms: printRounded(firstCall.ms),
  });
  const launchNotes = points.some(({ launchBound }) => launchBound) ? [phrase('bench.launchBound')] : [];
  // A formula has run once before its first timed call, so that call says nothing about loading kernels.
  if (steps !== undefined) return [...stepNotes, ...launchNotes, ...skippedNotes];
  if (!points[0]?.cpu) return [first, ...launchNotes, ...skippedNotes];
  const crossings = (['device', 'endToEnd'] as const).map((time) => {
    const count = findCrossoverSize(points, time);
    return count === undefined
      ? phrase(`bench.behind.${time}`)
      : phrase(`bench.overtakes.${time}`, { count });
  });
  return [first, ...launchNotes, ...crossings, phrase('bench.baseline'), ...skippedNotes];
}

export function benchNotes(report: BenchReport): Phrase[] {
  const shortfall = shortfallOf(report);
  return [...(shortfall ? [shortfall] : []), ...timingNotes(report)];
}
