// The entry point of a thread that works on one slice of a sweep at a time.
import { constants, setPriority } from 'node:os';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { DeviceError, failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { Call, CallResult } from '@aclnn-playground/shared/device';
import { quietContext } from '@aclnn-playground/shared/jobs/job';
import { sweepSlice } from '@aclnn-playground/shared/jobs/sweep-slice';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import type { FromSweeper, ToSweeper } from './sweepers.ts';

// Sweeps take every core, and must give way to interactive runs. On Linux a priority is the thread's own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const port = parentPort as MessagePort;
const post = (message: FromSweeper): void => port.postMessage(message);
let waiting: { resolve(result: CallResult): void; reject(error: Error): void } | undefined;

const npu = {
  run: (call: Call) =>
    new Promise<CallResult>((resolve, reject) => {
      waiting = { resolve, reject };
      post({ type: 'run', call });
    }),
};

port.on('message', (message: ToSweeper) => {
  if (message.type === 'ran') return waiting?.resolve(message.result);
  if (message.type === 'failed') return waiting?.reject(new DeviceError(message.failure));
  const { request, slice, product } = message;
  sweepSlice(product ? new Simulator(product) : npu, request, slice, quietContext()).then(
    (part) => post({ type: 'part', part }),
    (error) => post({ type: 'failed', failure: failureOf(error) }),
  );
});
