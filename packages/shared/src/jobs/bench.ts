import { firstInput } from '../catalog/call.ts';
import { isUnary } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import { accumulates, FORMULA } from '../formula/formula.ts';
import { MAX_ELEMENTS } from '../limits.ts';
import { isComplex } from '../numbers/dtypes.ts';
import { sizeOf } from '../tensor/shape.ts';
import type { DeviceHandle, JobContext, OnProgress } from './job.ts';
import { checkSignature, describeCall } from './job-call.ts';
import { type BenchPoint, type BenchReport, type BenchRequest, DEFAULT_SIZES } from './schemas.ts';
import { statisticsOf } from './statistics.ts';
import { countFlops, listTraffic, type Trial } from './trial.ts';

// The method follows NVIDIA's nvbench. docs/performance.md gives the reasons.

/** A bench takes samples for about this long before other jobs can use the device. */
const TURN_MS = 40;
/** A sample should take this long, so that the cost and resolution of the timing events do not matter. */
const SAMPLE_MS = 1;
const MAX_BATCH = 64;
const MAX_BATCH_ELEMENTS = 2 ** 22;
const MIN_SAMPLES = 10;
const LOW_SPREAD = 0.005;
/** A longer call would keep other jobs waiting. */
const LONGEST_CALL_MS = 1000;

export async function bench(
  deviceHandle: DeviceHandle,
  request: BenchRequest,
  context: JobContext,
  onProgress: OnProgress<BenchReport>,
): Promise<BenchReport> {
  const { operator, dtype, budgetMs } = request;
  const checked = checkSignature(request);
  // A cube needs the largest matrices to come near its peak.
  const usual = countFlops(checked) > 0 ? [...DEFAULT_SIZES, MAX_ELEMENTS] : DEFAULT_SIZES;
  // A call with sums has whole rows, so two sizes can give the same call.
  const countElements = (size: number): number => sizeOf(firstInput(describeCall(request, size)).shape);
  const sizeOfCount = new Map((request.sizes ?? usual).map((size) => [countElements(size), size]));
  const sizes = [...sizeOfCount.values()].sort((a, b) => a - b);
  // The baseline is one `Math` function. Any other would be our own code, which nobody would run.
  const hasBaseline = isUnary(operator) && !isComplex(dtype);
  const start = performance.now();
  const first = await deviceHandle.measure(
    { call: describeCall(request, sizes[0]), what: 'endToEnd', batch: 1, ms: 0 },
    context,
  );
  const origin = first.origin as Origin;
  const points: BenchPoint[] = [];
  const skipped: number[] = [];
  const report = (): BenchReport => ({
    origin,
    firstCall: { ms: first.ms[0], cold: first.firstCall === true },
    points: [...points],
    ...(checked.operator === FORMULA && { steps: checked.formula.steps.length }),
    total: sizes.length,
    skipped,
    elapsedMs: performance.now() - start,
  });

  async function collectSamples(trial: Omit<Trial, 'ms'>, limitMs: number, minSamples: number) {
    const ms: number[] = [];
    const end = performance.now() + limitMs;
    let stable: boolean;
    let launchBound: boolean | undefined;
    do {
      context.signal.throwIfAborted();
      const samples = await deviceHandle.measure({ ...trial, ms: Math.min(TURN_MS, limitMs) }, context);
      ms.push(...samples.ms);
      launchBound ||= samples.launchBound;
      stable = ms.length >= minSamples && statisticsOf(ms).spread < LOW_SPREAD;
    } while (!stable && (performance.now() < end || (ms.length < 3 && minSamples < Infinity)));
    return { statistics: statisticsOf(ms), stable, launchBound };
  }

  /** The samples of the warm-up are used only to choose the batch size. */
  async function warmUpAndTime(count: number, what: Trial['what'], limitMs: number) {
    const call = describeCall(request, count);
    const warm = (await collectSamples({ call, what, batch: 1 }, limitMs / 4, Infinity)).statistics;
    const batch =
      what === 'endToEnd'
        ? 1
        : Math.max(1, Math.floor(Math.min(SAMPLE_MS / warm.medianMs, MAX_BATCH, MAX_BATCH_ELEMENTS / count)));
    return { batch, ...(await collectSamples({ call, what, batch }, limitMs, MIN_SAMPLES)) };
  }

  for (const count of sizes) {
    // An estimate from a very short call is far too high, because most of that call's time is fixed cost.
    const last = points.at(-1);
    const call = describeCall(request, count);
    const flops = countFlops(call);
    const growth = last?.flops ? flops / last.flops : count / (last?.count ?? count);
    if (last && last.device.medianMs > 10 && last.device.medianMs * growth > LONGEST_CALL_MS) {
      skipped.push(count);
      continue;
    }
    const { batch, statistics: device, stable, launchBound } = await warmUpAndTime(count, 'device', budgetMs);
    const { shape } = firstInput(call);
    const point: BenchPoint = {
      count: sizeOf(shape),
      ...(accumulates(call) && { shape }),
      ...(flops > 0 && { flops }),
      bytes: listTraffic(call).reduce((sum, bytes) => sum + bytes),
      batch,
      device,
      stoppedBy: stable ? 'noise' : 'budget',
    };
    if (origin.kind !== 'simulated') {
      point.launchBound = launchBound;
      // The steps would each cross to the device and back here, which no real program does.
      if (operator !== FORMULA)
        point.endToEnd = (await warmUpAndTime(count, 'endToEnd', budgetMs / 3)).statistics;
      if (hasBaseline) point.cpu = (await warmUpAndTime(count, 'cpu', budgetMs / 3)).statistics;
    }
    points.push(point);
    onProgress(report);
  }
  return report();
}
