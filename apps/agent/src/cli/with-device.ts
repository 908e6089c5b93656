import { readDeviceName } from '@aclnn-playground/shared/catalog/chip-names';
import { parseDeviceId } from '@aclnn-playground/shared/catalog/device-id';
import { defaultDevice } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { deviceReport, failureReport } from '@aclnn-playground/shared/formats/report';
import { createSilentContext, type DeviceHandle, type JobContext } from '@aclnn-playground/shared/jobs/job';
import { messageOf } from '@aclnn-playground/shared/messages/phrase';
import type { Command } from 'commander';
import { DevicePool } from '../devices/device-pool.ts';
import { discover, discoverSimulatorsOnly } from '../devices/discover.ts';
import { catchInterrupt, InterruptedError, rejectOnAbort } from './interrupt.ts';
import type { GlobalOptions } from './options.ts';

export interface DeviceOptions extends GlobalOptions {
  device?: string;
  json?: boolean;
}

export function addDeviceOptions(command: Command): Command {
  return command
    .option(
      '--device <id>',
      'an NPU, or the simulator of a product or a chip: npu:0, sim:310p, sim:910B4 (default: npu:0, or sim:a2 without an NPU)',
      readDeviceName,
    )
    .option('--json', 'write one JSON object to standard output');
}

/** Returns the keys that say, in JSON, why a command ended early. */
const errorReport = (error: unknown) => ({ ...failureReport(failureOf(error)), message: messageOf(error) });

/** Findings are what a long job has found, in both of the forms that a command prints. */
export interface Findings {
  json: object;
  text: string;
}

function printUnfinished({ json, text }: Findings, error: unknown, options: DeviceOptions): string {
  if (!options.json) return `${text}\n\nStopped early. ${messageOf(error).split('\n')[0]}`;
  // An interrupted job keeps its status of 0, because no call failed.
  const cause = error instanceof InterruptedError ? { message: error.message } : errorReport(error);
  return JSON.stringify({ ...json, ...cause });
}

/**
 * Gives `work` the chosen device, and what is known of it before it has answered. It releases the device afterwards.
 * After a fault or Ctrl-C it prints the findings so far. With --json, it prints one object also when there are none.
 */
export async function withDevice<Result>(
  options: DeviceOptions,
  work: (handle: DeviceHandle, context: JobContext, asked: Origin) => Promise<Result>,
  getFindings?: () => Findings | undefined,
): Promise<Result> {
  const simulated = parseDeviceId(options.device ?? '')?.kind === 'simulator';
  const pool = new DevicePool(simulated ? discoverSimulatorsOnly() : await discover(options), options);
  const device = options.device ?? defaultDevice(pool.inventory);
  const { kind = 'npu', product = 'unknown' } = pool.inventory.devices.find(({ id }) => id === device) ?? {};
  const asked = { kind, device, product };
  return catchInterrupt(async (signal) => {
    try {
      // A native call cannot be cancelled, so Ctrl-C does not wait for the work to end.
      return await Promise.race([
        work(pool.getDeviceHandle(device), createSilentContext(signal), asked),
        rejectOnAbort(signal),
      ]);
    } catch (error) {
      const findings = getFindings?.();
      if (findings) console.log(printUnfinished(findings, error, options));
      else if (options.json && (error instanceof DeviceError || error instanceof InterruptedError)) {
        console.log(JSON.stringify({ ...errorReport(error), device: deviceReport(asked), timings: {} }));
      }
      throw error;
    } finally {
      await pool.close();
    }
  });
}
