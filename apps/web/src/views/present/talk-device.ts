import { predictCall } from '@aclnn-playground/shared/catalog/check';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import { describeCall } from '@aclnn-playground/shared/jobs/job-call';
import type { BenchReport } from '@aclnn-playground/shared/jobs/schemas';
import type { AnySignature } from '@aclnn-playground/shared/jobs/signature';
import { listAclnnCalls } from '@aclnn-playground/shared/jobs/steps';
import type { RunCall } from '@aclnn-playground/shared/model/precisions';
import { npuAt, type Place } from '../../connection/places.ts';
import type { App } from '../../state/app.ts';

/** An audience is waiting, so each size is timed only briefly. */
const BENCH_BUDGET_MS = 100;

/** This is all that a talk asks of its device. */
export interface TalkDevice {
  product: DeviceProduct;
  run: RunCall;
  bench(signature: AnySignature, sizes: number[]): Promise<BenchReport>;
  /** Says whether the catalog and the installed CANN allow the call. */
  takes(signature: AnySignature): boolean;
}

export async function openDevice(app: App, place: Place, signal: AbortSignal): Promise<TalkDevice> {
  const { device, product } = place;
  const client = await app.clientFor(place);
  const missing = npuAt(app.store.getState().npus, place)?.info.missing ?? [];
  return {
    product,
    run: (call) => client.run(device, call, { signal }),
    bench: (signature, sizes) =>
      client.perform('bench', device, { ...signature, sizes, budgetMs: BENCH_BUDGET_MS }, { signal }),
    takes: (signature) =>
      listAclnnCalls(describeCall(signature)).every(
        (call) =>
          !missing.includes(symbolOf(call.operator, false)) &&
          predictCall(call, product).outcome !== 'refused',
      ),
  };
}
