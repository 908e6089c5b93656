import { analyse } from '@aclnn-playground/shared/analysis/analyse';
import { type OutputAnalysis, observe } from '@aclnn-playground/shared/analysis/observation';
import { predictChoice } from '@aclnn-playground/shared/catalog/check';
import { createUnaryCall } from '@aclnn-playground/shared/catalog/create-call';
import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { OPERATOR_IDS, type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { buildInput } from '@aclnn-playground/shared/experiment/build';
import { defaultTensor } from '@aclnn-playground/shared/experiment/defaults';
import { valuesOf } from '@aclnn-playground/shared/experiment/values';
import { countOf, type Elements, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { type Dtype, formatOf, REAL_FLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import type { Client } from '@aclnn-playground/shared/protocol/client';
import { npuAt, type Place } from '../../connection/places.ts';
import type { App } from '../../state/app.ts';
import { oldestTalkVersion, TALK_FORMAT, type Talk } from '../../state/formats/talk.ts';

const SPEED_SIZE = 2 ** 22;
const CURVE_STEP = 10;

interface Subject {
  client: Client;
  device: string;
  operator: OperatorId;
  signal: AbortSignal;
}

const numbersOf = (elements: Elements): number[] => [...partsAt(elements, 0, countOf(elements))];

async function runUsualInput({ client, device, operator, signal }: Subject, dtype: Dtype) {
  const spec = defaultTensor(operator, dtype);
  const { tensor: input } = await buildInput(valuesOf(spec), spec, dtype);
  const call = createUnaryCall({ operator, outDtype: dtype, inplace: false }, input);
  const { origin, outputs } = await analyse(observe(call, await client.run(device, call, { signal })));
  return { origin, input, analysed: outputs[0] };
}

function countDigits({ reference, ulps }: OutputAnalysis): Talk['digits'][number] {
  const { dtype } = reference;
  const format = formatOf(dtype);
  // A lucky hit must not show more digits than the dtype can promise.
  const most = (format.mantissaBits + 2) * Math.log10(2);
  const digits = numbersOf(reference)
    .flatMap((truth, i) => {
      if (truth === 0 || !Number.isFinite(truth)) return [];
      const relativeError = (ulps[i] * format.ulpAt(truth)) / Math.abs(truth);
      return Math.max(0, Math.min(most, -Math.log10(relativeError))) || 0;
    })
    .sort((a, b) => a - b);
  return { dtype, typical: digits[digits.length >> 1], worst: digits[0] };
}

function curveOf(input: Elements, { output, reference }: OutputAnalysis): Talk['curve'] {
  const results = numbersOf(output);
  const truths = numbersOf(reference);
  return numbersOf(input)
    .map((x, i): Talk['curve'][number] => [x, results[i], truths[i]])
    .filter((point, i) => i % CURVE_STEP === 0 && point.every(Number.isFinite));
}

async function measureSpeed({ client, device, operator, signal }: Subject): Promise<Talk['speed']> {
  const signature = { operator, dtype: 'float32', outDtype: 'float32', inplace: false } as const;
  const { points } = await client.perform('bench', device, { ...signature, sizes: [SPEED_SIZE] }, { signal });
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

export async function measureTalk(
  app: App,
  place: Place,
  operator: OperatorId,
  signal: AbortSignal,
): Promise<Talk> {
  const subject = { client: await app.clientFor(place), device: place.device, operator, signal };
  const missing = npuAt(app.store.getState().npus, place)?.info.missing ?? [];
  const takes = (name: OperatorId, dtype: Dtype): boolean =>
    !missing.includes(symbolOf(name, false)) &&
    predictChoice({ operator: name, dtype, outDtype: null, inplace: false }, place.product).outcome !==
      'refused';

  const { origin, input, analysed } = await runUsualInput(subject, 'float32');

  // A later failure costs only its own part of the talk.
  const gaps: NonNullable<Talk['gaps']> = [];
  const noteGap = (part: Dtype | 'speed') => (error: unknown) =>
    void gaps.push({ part, failure: failureOf(error) });
  const digits = [countDigits(analysed)];
  for (const dtype of REAL_FLOATS.filter((one) => one !== 'float32' && takes(operator, one))) {
    const run = await runUsualInput(subject, dtype).catch(noteGap(dtype));
    if (run) digits.push(countDigits(run.analysed));
  }
  const speed = origin.kind === 'simulated' ? undefined : await measureSpeed(subject).catch(noteGap('speed'));
  const found = { origin, speed, gaps: gaps.length > 0 ? gaps : undefined };

  return {
    format: TALK_FORMAT,
    version: oldestTalkVersion(found),
    operator,
    ...found,
    count: analysed.summary.count,
    curve: curveOf(input, analysed),
    digits: digits.sort((a, b) => a.typical - b.typical),
    support: OPERATOR_IDS.map((name) => ({ operator: name, supported: takes(name, 'float32') })),
  };
}
