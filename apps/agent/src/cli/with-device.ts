import { parseDeviceId } from '@aclnn-playground/shared/catalog/device-id';
import { defaultDevice } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError } from '@aclnn-playground/shared/catalog/failure';
import { deviceReport } from '@aclnn-playground/shared/formats/report';
import type { DeviceHandle } from '@aclnn-playground/shared/jobs/job';
import type { Command } from 'commander';
import { DevicePool } from '../devices/device-pool.ts';
import { discover, discoverSimulatorsOnly } from '../devices/discover.ts';
import type { GlobalOptions } from './options.ts';

export interface DeviceOptions extends GlobalOptions {
  device?: string;
  json?: boolean;
}

export function addDeviceOptions(command: Command): Command {
  return command
    .option('--device <id>', 'such as npu:0 or sim:310p (default: npu:0, or sim:a2 without an NPU)')
    .option('--json', 'write one JSON object to standard output');
}

/** Gives `work` the chosen device and releases it afterwards. With --json, a failure is reported as JSON too. */
export async function withDevice<Result>(
  options: DeviceOptions,
  work: (handle: DeviceHandle) => Promise<Result>,
): Promise<Result> {
  const simulated = parseDeviceId(options.device ?? '')?.kind === 'simulator';
  const pool = new DevicePool(simulated ? discoverSimulatorsOnly() : await discover(options), options);
  const device = options.device ?? defaultDevice(pool.inventory);
  try {
    return await work(pool.getDeviceHandle(device));
  } catch (error) {
    if (options.json && error instanceof DeviceError) {
      const { kind = 'npu', product = 'unknown' } =
        pool.inventory.devices.find(({ id }) => id === device) ?? {};
      const { status, statusName, detail, hint, signal } = error.failure;
      const failure = { status, statusName, message: error.message, detail, hint: hint?.text, signal };
      console.log(
        JSON.stringify({ ...failure, device: deviceReport({ kind, device, product }), timings: {} }),
      );
    }
    throw error;
  } finally {
    await pool.close();
  }
}
