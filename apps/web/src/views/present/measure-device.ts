import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { OPERATOR_IDS, UNARY_IDS } from '@aclnn-playground/shared/catalog/operators';
import { findThroughput, rateIn } from '@aclnn-playground/shared/jobs/peak';
import { usualSignature } from '@aclnn-playground/shared/jobs/usual-call';
import { storeNumbers } from '@aclnn-playground/shared/model/network';
import { runText } from '@aclnn-playground/shared/model/precisions';
import { originWith950 } from '../../state/formats/talk.ts';
import type { MatmulFigures, Talk } from '../../state/formats/talk-versions.ts';
import type { TalkDevice } from './talk-device.ts';

/** A cube needs large matrices to come near its peak. After the first size, a bench skips one that would take too long. */
const MATMUL_SIZES = [2 ** 16, 2 ** 22, 2 ** 24];

/** Only an answer says what a device is, so this makes one small call. No operator is on every product. */
export async function askOrigin({ run, takes }: TalkDevice): Promise<Talk['origin']> {
  const operator = UNARY_IDS.find((one) => takes(usualSignature(one, 'float32'))) ?? UNARY_IDS[0];
  const { origin } = await runText(`${operator}(x)`, { x: storeNumbers([1], 'float32', [1]) }, run);
  // The trust is that of the one call, and not of the device.
  return originWith950.omit({ trust: true }).parse(origin);
}

export const listSupport = async ({ takes }: TalkDevice): Promise<Talk['figures']['support']> =>
  OPERATOR_IDS.map((operator) => ({ operator, supported: takes(usualSignature(operator, 'float32')) }));

export async function timeMatmul({ bench }: TalkDevice): Promise<MatmulFigures[]> {
  const figures: MatmulFigures[] = [];
  for (const dtype of ['float16', 'bfloat16', 'float32'] as const) {
    const signature = usualSignature('matmul', dtype);
    const report = await bench(signature, MATMUL_SIZES).catch((error) => {
      // A chip that multiplies matrices at all takes float16. It may lack the others.
      if (dtype === 'float16' || failureOf(error).kind !== 'refused') throw error;
    });
    if (!report) continue;
    const throughput = findThroughput(signature, report);
    const point = report.points.find((one) => rateIn('TFLOPS', one) === throughput?.best);
    if (!throughput || !point) continue;
    figures.push({
      dtype,
      side: Math.round(Math.sqrt(point.count)),
      teraflops: throughput.best,
      peak: throughput.peak?.value,
      launchBound: point.launchBound || undefined,
    });
  }
  return figures;
}
