import type { Requirement } from '../analysis/requirements.ts';
import { failureReport, headlineReport, reportHead, verdictReport } from '../formats/report.ts';
import { FORMULA } from '../formula/formula.ts';
import { type Attempt, outcomeOf } from './attempt.ts';
import { printOriginOf } from './attempt-columns.ts';
import { fingerprintJson } from './fingerprint/describe.ts';
import { growthJson } from './growth-answer.ts';
import { describeThroughput, findThroughput } from './peak.ts';
import {
  type BenchReport,
  fractionDone,
  type JobName,
  type SweepReport,
  type SweepRequest,
} from './schemas.ts';
import { benchNotes } from './sentences.ts';
import type { AnySignature } from './signature.ts';
import { findCrossoverSize, ratesOf } from './statistics.ts';
import { accuracyOf } from './sweep-accuracy.ts';
import { findBlame, listSafeRanges, writeSweepHeadline } from './sweep-headline.ts';
import { judgeSweep, USUAL_SWEEP_REQUIREMENTS } from './sweep-verdicts.ts';

// `sweep --json`, `bench --json` and the page's exports are all these objects.

export function sweepJson(
  request: SweepRequest,
  report: SweepReport,
  requirements: readonly Requirement[] = USUAL_SWEEP_REQUIREMENTS,
) {
  const { origin, elapsedMs, ...found } = report;
  const { answer } = report;
  return {
    ...reportHead(request, origin),
    ...request,
    complete: fractionDone(report) >= 1,
    headline: headlineReport(writeSweepHeadline(request, report)),
    safeRanges: answer && listSafeRanges(answer).map(({ from, to }) => ({ from, to })),
    accuracy: answer && accuracyOf(request, answer),
    ...(request.operator === FORMULA && { blame: (answer && findBlame(answer)) ?? null }),
    verdicts: requirements.map((one) => verdictReport(one, judgeSweep(request, report, one))),
    ...found,
    timings: { elapsedMs },
  };
}

export function benchJson(call: AnySignature, report: BenchReport) {
  const { origin, points, skipped, firstCall, elapsedMs, total, steps } = report;
  const throughput = findThroughput(call, report);
  return {
    ...reportHead(call, origin),
    ...call,
    complete: fractionDone(report) >= 1,
    total,
    steps,
    points: points.map((point) => ({
      ...point,
      ...ratesOf(point),
      ...(origin.kind === 'simulated' && { teraflops: undefined }),
    })),
    throughput: throughput && {
      ...throughput,
      text: describeThroughput(throughput, origin)
        .map(({ text }) => text)
        .join(' '),
    },
    skipped,
    overtakesAt: {
      device: findCrossoverSize(points, 'device') ?? null,
      endToEnd: findCrossoverSize(points, 'endToEnd') ?? null,
    },
    notes: benchNotes(report).map(({ text }) => text),
    timings: { firstCallMs: firstCall.ms, elapsedMs },
  };
}

/** Returns the fields that say what became of a job. They go last, since a failure replaces `status`. */
export function outcomeJson(attempt: Attempt) {
  const { failure, isEarlier = false } = attempt;
  return { outcome: outcomeOf(attempt), earlier: isEarlier, ...(failure && failureReport(failure)) };
}

export type JobWithFile = Exclude<JobName, 'probe'>;

function findingsJson(attempt: Attempt<JobWithFile>): object {
  const { request, report, asked } = attempt;
  if (report && 'traits' in report) return fingerprintJson(report, asked);
  if (!request.operator) return fingerprintJson({ total: 1, traits: [], elapsedMs: 0 }, asked);
  if (report && 'lengths' in report) return growthJson(request, report);
  if (report) return 'summary' in report ? sweepJson(request, report) : benchJson(request, report);
  const head = asked && {
    ...reportHead(request, asked),
    origin: { ...asked, description: printOriginOf(attempt) },
  };
  return { ...head, ...request, status: null, complete: false, timings: {} };
}

/** The object describes the attempt at `index`. `targets` is added if there are several, and holds them all. */
export function writeAttemptsJson(attempts: readonly Attempt<JobWithFile>[], index: number): string {
  const all = attempts.map((attempt) => ({ ...findingsJson(attempt), ...outcomeJson(attempt) }));
  return `${JSON.stringify({ ...all[index], targets: all.length > 1 ? all : undefined })}\n`;
}
