import { bestFirst } from '@aclnn-playground/shared/analysis/accuracy';
import { assess } from '@aclnn-playground/shared/analysis/assess';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { writeHeadline } from '@aclnn-playground/shared/analysis/headline';
import { observe } from '@aclnn-playground/shared/analysis/observation';
import { firstInput } from '@aclnn-playground/shared/catalog/call';
import { predictChoice } from '@aclnn-playground/shared/catalog/check';
import { createUnaryCall } from '@aclnn-playground/shared/catalog/create-call';
import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { OPERATOR_IDS, type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { buildGiven, buildInput } from '@aclnn-playground/shared/experiment/build';
import { defaultTensor } from '@aclnn-playground/shared/experiment/defaults';
import { valuesOf } from '@aclnn-playground/shared/experiment/values';
import { countOf, type Elements, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { type Dtype, REAL_FLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import type { Client } from '@aclnn-playground/shared/protocol/client';
import { npuAt, type Place } from '../../connection/places.ts';
import type { App } from '../../state/app.ts';
import { type NewTalk, TALK_FORMAT, type Talk } from '../../state/formats/talk.ts';

const SPEED_SIZE = 2 ** 22;
/** Nobody has asked for a timing, so it holds the NPU only briefly. */
const SPEED_BUDGET_MS = 100;
const CURVE_STEP = 10;

interface Subject {
  client: Client;
  device: string;
  operator: OperatorId;
  signal: AbortSignal;
}

const numbersOf = (elements: Elements): number[] => [...partsAt(elements, 0, countOf(elements))];

async function runUsualInput(
  { client, device, operator, signal }: Subject,
  dtype: Dtype,
): Promise<Assessment> {
  // Every dtype gets the same numbers, so that their digits compare.
  const spec = defaultTensor(operator, 'float32');
  const values = valuesOf(spec);
  const choice = { operator, outDtype: dtype, inplace: false };
  const call = createUnaryCall(choice, (await buildInput(values, spec, dtype)).tensor);
  const given = createUnaryCall(choice, await buildGiven(values, spec, dtype));
  return assess(observe(call, await client.run(device, call, { signal })), given);
}

function summarise(assessment: Assessment): NewTalk['digits'][number] {
  const [{ accuracy, output }] = assessment.outputs;
  return {
    dtype: output.dtype,
    typical: accuracy.typicalDigits ?? 0,
    worst: accuracy.worstDigits ?? 0,
    headline: writeHeadline(assessment),
  };
}

function traceCurve({ given, outputs: [{ output, truth }] }: Assessment): Pick<NewTalk, 'curve' | 'range'> {
  const inputs = numbersOf(firstInput(given));
  const results = numbersOf(output);
  const truths = numbersOf(truth);
  const curve = inputs
    .map((x, i): Talk['curve'][number] => [x, results[i], truths[i]])
    .filter((point, i) => i % CURVE_STEP === 0 && point.every(Number.isFinite));
  return { curve, range: [Math.min(...inputs), Math.max(...inputs)] };
}

async function measureSpeed({ client, device, operator, signal }: Subject): Promise<Talk['speed']> {
  const signature = { operator, dtype: 'float32', outDtype: 'float32', inplace: false } as const;
  const request = { ...signature, sizes: [SPEED_SIZE], budgetMs: SPEED_BUDGET_MS };
  const { points } = await client.perform('bench', device, request, { signal });
  const point = points.at(0);
  return (
    point?.endToEnd && {
      count: point.count,
      deviceMs: point.device.medianMs,
      launchBound: point.launchBound || undefined,
      endToEndMs: point.endToEnd.medianMs,
    }
  );
}

/** The talk leads with the dtype that is `picked`, if it is among those that are compared. */
export async function measureTalk(
  app: App,
  place: Place,
  operator: OperatorId,
  picked: Dtype,
  signal: AbortSignal,
): Promise<NewTalk> {
  const subject = { client: await app.clientFor(place), device: place.device, operator, signal };
  const missing = npuAt(app.store.getState().npus, place)?.info.missing ?? [];
  const takes = (name: OperatorId, dtype: Dtype): boolean =>
    !missing.includes(symbolOf(name, false)) &&
    predictChoice({ operator: name, dtype, outDtype: null, inplace: false }, place.product).outcome !==
      'refused';

  const first = await runUsualInput(subject, 'float32');
  const { origin } = first;

  // A later failure costs only its own part of the talk.
  const gaps: NonNullable<Talk['gaps']> = [];
  const noteGap = (part: Dtype | 'speed') => (error: unknown) =>
    void gaps.push({ part, failure: failureOf(error) });
  const runs = [first];
  for (const dtype of REAL_FLOATS.filter((one) => one !== 'float32' && takes(operator, one))) {
    const run = await runUsualInput(subject, dtype).catch(noteGap(dtype));
    if (run) runs.push(run);
  }
  const speed = origin.kind === 'simulated' ? undefined : await measureSpeed(subject).catch(noteGap('speed'));
  const digits = runs.sort((a, b) => bestFirst(a.outputs[0].accuracy, b.outputs[0].accuracy)).map(summarise);

  return {
    format: TALK_FORMAT,
    version: 3,
    operator,
    dtype: digits.some(({ dtype }) => dtype === picked) ? picked : 'float32',
    origin,
    count: first.outputs[0].summary.count,
    ...traceCurve(first),
    digits,
    speed,
    gaps: gaps.length > 0 ? gaps : undefined,
    support: OPERATOR_IDS.map((name) => ({ operator: name, supported: takes(name, 'float32') })),
  };
}
