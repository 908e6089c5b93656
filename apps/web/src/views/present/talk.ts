import { analyse } from '@aclnn-playground/shared/analysis/analyse';
import { checkCall } from '@aclnn-playground/shared/catalog/check';
import { OPERATOR_IDS, type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { originSchema } from '@aclnn-playground/shared/catalog/origin';
import { buildInput } from '@aclnn-playground/shared/experiment/build';
import { defaultTensor } from '@aclnn-playground/shared/experiment/defaults';
import { valuesOf } from '@aclnn-playground/shared/experiment/values';
import { partsAt } from '@aclnn-playground/shared/numbers/codec';
import {
  DTYPES,
  type Dtype,
  defaultOutDtype,
  formatOf,
  REAL_FLOATS,
} from '@aclnn-playground/shared/numbers/dtypes';
import { ulpOf } from '@aclnn-playground/shared/numbers/float-format';
import * as z from 'zod';
import { useAgents } from '../../connection/agents.ts';
import { clientFor, npusOf, type Place, samePlace } from '../../connection/routes.ts';

export const TALK_FORMAT = 'aclnn-talk';
export const TALK_VERSION = 1;

const SPEED_SIZE = 2 ** 22;
const CURVE_STEP = 10;

/** All that the slides show, so that they play without an agent. */
export const talkSchema = z.object({
  format: z.literal(TALK_FORMAT),
  version: z.literal(TALK_VERSION),
  operator: z.enum(OPERATOR_IDS),
  origin: originSchema,
  count: z.number(),
  /** Input, device and reference, in float32. */
  curve: z.array(z.tuple([z.number(), z.number(), z.number()])).max(2000),
  digits: z
    .array(z.object({ dtype: z.enum(DTYPES), typical: z.number(), worst: z.number() }))
    .max(DTYPES.length),
  /** A simulator has none. */
  speed: z.object({ count: z.number(), deviceMs: z.number(), endToEndMs: z.number() }).optional(),
  support: z.array(z.object({ operator: z.enum(OPERATOR_IDS), supported: z.boolean() })).max(1000),
});
export type Talk = z.infer<typeof talkSchema>;

export async function gather(place: Place, operator: OperatorId, signal: AbortSignal): Promise<Talk> {
  const client = await clientFor(place);
  const missing = npusOf(useAgents.getState()).find((npu) => samePlace(npu.place, place))?.info.missing ?? [];
  const takes = (name: OperatorId, dtype: Dtype): boolean =>
    !missing.includes(symbolOf(name, false)) &&
    checkCall({ operator: name, dtype, outDtype: defaultOutDtype(dtype), inplace: false }, place.product, 1)
      .outcome !== 'refused';

  async function run(dtype: Dtype) {
    const spec = defaultTensor(operator, dtype);
    const call = {
      operator,
      input: (await buildInput(valuesOf(spec), spec, dtype)).tensor,
      outDtype: dtype,
      inplace: false,
    };
    const { input, output, reference, ulps, summary, origin } = await analyse({
      ...call,
      ...(await client.run(place.device, call, { signal })),
    });
    const [xs, ys, truths] = [input, output, reference].map((tensor) => [
      ...partsAt(tensor, 0, summary.count),
    ]);
    const most = (formatOf(dtype).mantissaBits + 2) * Math.log10(2);
    // A lucky hit does not show more digits than the dtype can promise.
    const digits = truths
      .flatMap((truth, i) =>
        truth !== 0 && Number.isFinite(truth)
          ? Math.max(
              0,
              Math.min(most, -Math.log10((ulps[i] * ulpOf(formatOf(dtype), truth)) / Math.abs(truth))),
            ) || 0
          : [],
      )
      .sort((a, b) => a - b);
    const curve = xs
      .map((x, i): [number, number, number] => [x, ys[i], truths[i]])
      .filter((point, i) => i % CURVE_STEP === 0 && point.every(Number.isFinite));
    return {
      origin,
      count: summary.count,
      curve,
      digits: { dtype, typical: digits[digits.length >> 1], worst: digits[0] },
    };
  }

  const { origin, count, curve, digits: single } = await run('float32');
  const digits = [];
  for (const dtype of REAL_FLOATS)
    if (takes(operator, dtype)) digits.push(dtype === 'float32' ? single : (await run(dtype)).digits);

  const request = {
    operator,
    dtype: 'float32',
    outDtype: 'float32',
    inplace: false,
    sizes: [SPEED_SIZE] as number[],
  } as const;
  const [point] =
    origin.kind === 'simulated'
      ? []
      : (await client.perform('bench', place.device, request, { signal })).points;
  const speed = point?.endToEnd && {
    count: point.count,
    deviceMs: point.device.medianMs,
    endToEndMs: point.endToEnd.medianMs,
  };
  const support = OPERATOR_IDS.map((name) => ({ operator: name, supported: takes(name, 'float32') }));
  return {
    format: TALK_FORMAT,
    version: TALK_VERSION,
    operator,
    origin,
    count,
    curve,
    digits: digits.sort((a, b) => a.typical - b.typical),
    speed,
    support,
  };
}
