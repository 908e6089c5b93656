import { analyse } from '../analysis/analyse.ts';
import { findDifferences } from '../analysis/compare.ts';
import { FLAG } from '../analysis/flags.ts';
import { observe } from '../analysis/observation.ts';
import { usualShape } from '../catalog/accumulating/usual-shapes.ts';
import type { Call } from '../catalog/call.ts';
import { type CallSignature, isUndocumented, predictCall } from '../catalog/check.ts';
import { DeviceError } from '../catalog/failure.ts';
import { listForms, listInputs } from '../catalog/operator.ts';
import { OPERATORS } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import type { DeviceProduct } from '../catalog/products.ts';
import { isMissingKernel } from '../catalog/status.ts';
import { defaultRange, defaultTensor, scatterRange } from '../experiment/defaults.ts';
import { isInteger, isPacked } from '../numbers/dtypes.ts';
import { Simulator } from '../simulator/simulator.ts';
import { sizeOf } from '../tensor/shape.ts';
import type { Tensor } from '../tensor/tensor.ts';
import type { DeviceHandle, JobContext, OnProgress } from './job.ts';
import type { ProbeReport, ProbeRequest, ProbeRow } from './schemas.ts';
import { usualSignature } from './usual-call.ts';
import { buildVector, usualVector } from './usual-inputs.ts';

const VALUE_COUNT = 33;
const SUM_ROWS = 2;

async function buildProbeCall(signature: CallSignature): Promise<Call> {
  const { operator, dtype, attributes = {}, outDtype, inplace } = signature;
  const rules = OPERATORS[operator];
  // Integers have few usual values, and each is tried once.
  const usualCount = isInteger(dtype) ? sizeOf(defaultTensor(operator, dtype).shape ?? []) : VALUE_COUNT;
  // 4-bit values come in pairs.
  const count = isPacked(dtype) ? usualCount - 1 : usualCount;
  const inputs = await Promise.all(
    listInputs(rules).map((_, input) =>
      buildVector(
        rules.family === 'accumulating'
          ? scatterRange(
              defaultRange(operator, dtype, input),
              input,
              usualShape(rules, input, SUM_ROWS, VALUE_COUNT),
            )
          : usualVector(operator, dtype, input, count),
        dtype,
      ),
    ),
  );
  return { operator, inputs, attributes, outDtype, inplace };
}

/** Returns null when the simulator has no prediction. */
async function countSimulatorDifferences(
  call: Call,
  output: Tensor,
  product: DeviceProduct,
  context: JobContext,
): Promise<number | null> {
  if (product === 'unknown') return null;
  const predicted = await new Simulator(product).run(call, context).catch(() => undefined);
  if (!predicted) return null;
  const differences = findDifferences(predicted.outputs[0], output);
  if (differences.length === 0) return 0;
  const [{ flags }] = (await analyse(observe(call, predicted))).outputs;
  return differences.filter((element) => !(flags[element] & FLAG.notPrediction)).length;
}

/** Tries every operator in every dtype, in place and not, on a few usual values. */
export async function probe(
  deviceHandle: DeviceHandle,
  { operators, dtypes }: ProbeRequest,
  context: JobContext,
  onProgress: OnProgress<ProbeReport>,
): Promise<ProbeReport> {
  const start = performance.now();
  const calls = operators.flatMap((operator) =>
    dtypes.flatMap((dtype) =>
      listForms(OPERATORS[operator]).map((inplace) => ({ operator, dtype, inplace })),
    ),
  );
  const rows: ProbeRow[] = [];
  let origin: Origin | undefined;
  const report = (): ProbeReport => ({
    origin,
    total: calls.length,
    rows: [...rows],
    elapsedMs: performance.now() - start,
  });

  for (const { operator, dtype, inplace } of calls) {
    context.signal.throwIfAborted();
    const call = await buildProbeCall(usualSignature(operator, dtype, inplace));
    const predicted = predictCall(call, deviceHandle.product).outcome;
    const row = { operator, dtype, inplace, predicted };
    try {
      const result = await deviceHandle.run(call, context);
      // The report's origin stands for every operator, so it has no mark of one of them.
      origin = { ...result.origin, undocumented: undefined };
      const [{ summary, sumFigures }] = (await analyse(observe(call, result))).outputs;
      const { count, maxUlp, notCorrectlyRounded, nonFiniteMismatch } = summary;
      const ran = {
        count,
        maxUlp,
        notCorrectlyRounded,
        nonFiniteMismatch,
        beyondBound: sumFigures?.bounded ? sumFigures.beyondBound : undefined,
        unlikeSimulator: await countSimulatorDifferences(
          call,
          result.outputs[0],
          deviceHandle.product,
          context,
        ),
      };
      rows.push({ ...row, departs: predicted === 'refused', ran });
    } catch (error) {
      if (!(error instanceof DeviceError) || error.failure.kind === 'cancelled') throw error;
      const { failure } = error;
      const isRefusal =
        failure.kind === 'refused' ||
        (isUndocumented(operator, deviceHandle.product, inplace) && isMissingKernel(failure.status));
      rows.push({ ...row, departs: !isRefusal || predicted === 'accepted', failure });
      // Three failures in a row, before any call has worked, mean a broken device. It is reported only once.
      if (
        rows.length >= 3 &&
        rows
          .slice(-3)
          .every((earlier) => earlier.departs && earlier.failure && earlier.failure.kind !== 'refused') &&
        !origin
      )
        throw error;
    }
    onProgress(report);
  }
  return report();
}
