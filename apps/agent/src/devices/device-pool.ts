import { setMaxListeners } from 'node:events';
import { hostname } from 'node:os';
import { npuIndexOf, parseDeviceId } from '@aclnn-playground/shared/catalog/device-id';
import type { Activity, Inventory } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceProduct, ProductId } from '@aclnn-playground/shared/catalog/products';
import type { DeviceHandle, JobContext } from '@aclnn-playground/shared/jobs/job';
import { trialBytes } from '@aclnn-playground/shared/jobs/trial';
import { MAX_QUEUED_BYTES, MAX_QUEUED_JOBS } from '@aclnn-playground/shared/limits';
import { InputError, phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Host } from '@aclnn-playground/shared/protocol/session';
import { workingBytes } from '@aclnn-playground/shared/simulator/working-bytes';
import { DeviceSupervisor, type Timeouts } from './device-supervisor.ts';
import type { Discovery } from './discover.ts';
import type { Backend, Task } from './ipc.ts';
import { NpuSweeper } from './npu-sweeper.ts';
import { SimulationMemory } from './simulation-memory.ts';
import { SweepThreadPool } from './sweep-thread-pool.ts';

type Tasks = Pick<DeviceHandle, 'run' | 'measure' | 'sweepSlice'>;

/** The pool holds all of this machine's devices, both NPUs and simulators. */
export class DevicePool implements Host {
  readonly inventory: Inventory;
  readonly catalog = OPERATORS;
  private readonly devices = new Map<string, { supervisor: DeviceSupervisor; handle: DeviceHandle }>();
  private readonly simulationMemory = new SimulationMemory();
  private readonly sweepThreads: SweepThreadPool;
  private jobs = 0;
  private bytes = 0;

  constructor({ inventory, install }: Discovery, options: Timeouts & { threads: number }) {
    this.inventory = { ...inventory, host: hostname() };
    this.sweepThreads = new SweepThreadPool(options.threads);
    for (const { id, kind, product } of inventory.devices) {
      const backend: Backend =
        install && kind !== 'simulated'
          ? { kind: 'cann', install, index: npuIndexOf(id) }
          : { kind: 'simulator', product: product as ProductId };
      const supervisor = new DeviceSupervisor(id, backend, options);
      const tasks =
        backend.kind === 'cann'
          ? this.createNpuTasks(supervisor)
          : this.createSimulatorTasks(supervisor, backend.product);
      this.devices.set(id, { supervisor, handle: this.createHandle(product, tasks) });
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
    if (!entry) throw this.missingDeviceError(device);
    return entry.handle;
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

  private createHandle(product: DeviceProduct, { run, measure, sweepSlice }: Tasks): DeviceHandle {
    return {
      product,
      parallelSlices: this.sweepThreads.lanes,
      run: (call, context) => {
        this.sweepThreads.throttle.noteInteractiveRun();
        return run(call, context);
      },
      measure,
      sweepSlice: (request, slice, context) => {
        // Every lane listens to the job's signal, so Node's limit on listeners is removed.
        setMaxListeners(0, context.signal);
        return sweepSlice(request, slice, context);
      },
    };
  }

  private createNpuTasks(supervisor: DeviceSupervisor): Tasks {
    const sweeper = new NpuSweeper(supervisor, this.sweepThreads);
    return {
      run(call, context) {
        sweeper.throttle.noteInteractiveRun();
        return supervisor.perform({ type: 'run', call }, context);
      },
      measure: (trial, context) => supervisor.perform({ type: 'measure', trial }, context),
      sweepSlice: (request, slice, context) => sweeper.sweepSlice(request, slice, context),
    };
  }

  private createSimulatorTasks(supervisor: DeviceSupervisor, product: ProductId): Tasks {
    const simulate = <Type extends Task['type']>(
      task: Task & { type: Type },
      bytes: number,
      context: JobContext,
    ) => {
      const queuedAt = performance.now();
      return this.simulationMemory.use(bytes, context, () =>
        supervisor.perform<Type>(task, context, queuedAt),
      );
    };
    return {
      run: async (call, context) => simulate({ type: 'run', call }, workingBytes(call), context),
      measure: (trial, context) => simulate({ type: 'measure', trial }, trialBytes(trial), context),
      sweepSlice: (request, slice, context) =>
        this.sweepThreads.perform({ type: 'simulate', request, slice, product }, context),
    };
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
