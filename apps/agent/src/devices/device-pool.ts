import { setMaxListeners } from 'node:events';
import type { Call } from '@aclnn-playground/shared/catalog/call';
import { npuIndexOf, parseDeviceId } from '@aclnn-playground/shared/catalog/device-id';
import type { Activity, Inventory } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import type { DeviceHandle } from '@aclnn-playground/shared/jobs/job';
import { MAX_QUEUED_BYTES, MAX_QUEUED_JOBS } from '@aclnn-playground/shared/limits';
import { InputError, phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Host } from '@aclnn-playground/shared/protocol/session';
import { DeviceSupervisor, type Timeouts } from './device-supervisor.ts';
import type { Discovery } from './discover.ts';
import type { Backend } from './ipc.ts';
import { SweepThreadPool } from './sweep-thread-pool.ts';
import { SweepThrottle } from './sweep-throttle.ts';

/** The pool holds all of this machine's devices, both NPUs and simulators. */
export class DevicePool implements Host {
  readonly inventory: Inventory;
  readonly catalog = OPERATORS;
  private readonly devices = new Map<string, { supervisor: DeviceSupervisor; throttle: SweepThrottle }>();
  private readonly sweepThreads: SweepThreadPool;
  private jobs = 0;
  private bytes = 0;

  constructor({ inventory, install }: Discovery, options: Timeouts & { threads: number }) {
    this.inventory = inventory;
    this.sweepThreads = new SweepThreadPool(options.threads);
    for (const { id, kind, product } of inventory.devices) {
      const backend: Backend =
        install && kind !== 'simulated'
          ? { kind: 'cann', install, index: npuIndexOf(id) }
          : { kind: 'simulator', product: product as ProductId };
      this.devices.set(id, {
        supervisor: new DeviceSupervisor(id, backend, options),
        throttle: new SweepThrottle(),
      });
    }
  }

  reserve(bytes: number): () => void {
    if (this.jobs >= MAX_QUEUED_JOBS || this.bytes + bytes > MAX_QUEUED_BYTES) {
      throw new DeviceError(failure('busy', phrase('job.busy')));
    }
    this.jobs++;
    this.bytes += bytes;
    return () => {
      this.jobs--;
      this.bytes -= bytes;
    };
  }

  getDeviceHandle(device: string): DeviceHandle {
    const entry = this.devices.get(device);
    const info = this.inventory.devices.find(({ id }) => id === device);
    if (!entry || !info) throw this.missingDeviceError(device);
    const { supervisor, throttle } = entry;
    return {
      product: info.product,
      // There is one more lane than there are threads, so that a free thread always finds a slice waiting.
      parallelSlices: this.sweepThreads.threads + 1,
      run: (call, context) => {
        throttle.noteInteractiveRun();
        return supervisor.perform({ type: 'run', call }, context);
      },
      measure: (trial, context) => supervisor.perform({ type: 'measure', trial }, context),
      sweepSlice: (request, slice, context) => {
        // Every lane listens to the job's signal, so Node's limit on listeners is removed.
        setMaxListeners(0, context.signal);
        const npu = {
          callSize: throttle.callSize,
          async run(call: Call) {
            await throttle.waitBeforeCall();
            return supervisor.perform({ type: 'run', call }, context);
          },
        };
        return this.sweepThreads.sweepSlice(
          request,
          slice,
          info.kind === 'simulated' ? (info.product as ProductId) : npu,
          context,
        );
      },
    };
  }

  activity(): Activity[] {
    return [...this.devices.values()]
      .map(({ supervisor }) => supervisor.activity)
      .filter(({ id }) => parseDeviceId(id)?.kind === 'npu');
  }

  /** A device that is busy has `graceMs` to end its turn, and is then killed. The default is short. */
  async close(graceMs?: number): Promise<void> {
    this.sweepThreads.close();
    await Promise.all([...this.devices.values()].map(({ supervisor }) => supervisor.close(graceMs)));
  }

  private missingDeviceError(device: string): Error {
    const { npu, devices } = this.inventory;
    const params = { device, devices: devices.map(({ id }) => id).join(', ') };
    if (parseDeviceId(device)?.kind !== 'npu') return new InputError('device.unknown', params);
    if (npu.state === 'failed') return new DeviceError(npu.failure);
    if (npu.state === 'found') return new DeviceError(failure('failed', phrase('device.unknown', params)));
    const details = { detail: npu.reason.text, hint: phrase('hint.simulator') };
    return new DeviceError(failure('failed', phrase('device.noNpu', params), details));
  }
}
