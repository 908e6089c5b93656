import type { Inventory } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import type { Call, CallResult } from '@aclnn-playground/shared/device';
import { MAX_QUEUED_BYTES, MAX_QUEUED_JOBS } from '@aclnn-playground/shared/limits';
import { InputError, phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Host, JobContext } from '@aclnn-playground/shared/protocol/session';
import type { Discovery } from './discover.ts';
import type { Backend } from './ipc.ts';
import { Station } from './station.ts';

/** All of this machine's devices. */
export class Pool implements Host {
  readonly inventory: Inventory;
  private readonly stations = new Map<string, Station>();
  private jobs = 0;
  private bytes = 0;

  constructor({ inventory, install }: Discovery, timeoutSeconds: number) {
    this.inventory = inventory;
    for (const { id, kind, product } of inventory.devices) {
      const backend: Backend =
        install && kind !== 'simulated'
          ? { kind: 'cann', install, index: Number(id.slice('npu:'.length)) }
          : { kind: 'simulator', product: product as ProductId };
      this.stations.set(id, new Station(id, backend, timeoutSeconds));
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

  async run(device: string, call: Call, context: JobContext): Promise<CallResult> {
    return this.station(device).run(call, context);
  }

  async close(): Promise<void> {
    await Promise.all([...this.stations.values()].map((station) => station.close()));
  }

  private station(device: string): Station {
    const station = this.stations.get(device);
    if (station) return station;
    const { npu, devices } = this.inventory;
    const about = { device, devices: devices.map(({ id }) => id).join(', ') };
    if (!/^npu:\d+$/.test(device)) throw new InputError('device.unknown', about);
    if (npu.state === 'failed') throw new DeviceError(npu.failure);
    if (npu.state === 'found') throw new DeviceError(failure('failed', phrase('device.unknown', about)));
    const more = { detail: npu.reason.text, hint: phrase('hint.simulator') };
    throw new DeviceError(failure('failed', phrase('device.noNpu', about), more));
  }
}
