// This file is the entry point of a sweep thread. The thread works on one slice at a time.
import { constants, setPriority } from 'node:os';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { type Call, firstInput, inferOutputs } from '@aclnn-playground/shared/catalog/call';
import { DeviceError, failureOf } from '@aclnn-playground/shared/catalog/failure';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import type { CallResult } from '@aclnn-playground/shared/device';
import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { sweepSlice } from '@aclnn-playground/shared/jobs/sweep-slice';
import { allocate } from '@aclnn-playground/shared/numbers/codec';
import { bytesOf } from '@aclnn-playground/shared/numbers/dtypes';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import { toTensor } from '@aclnn-playground/shared/tensor/tensor';
import type { FromSweepThread, ToSweepThread } from './sweep-thread-pool.ts';

// Sweeps use every core, so they get a lower priority than interactive runs. On Linux, each thread has its
// own priority.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const port = parentPort as MessagePort;
const post = (message: FromSweepThread): void => port.postMessage(message);
let pendingCall: { resolve(result: CallResult): void; reject(error: Error): void } | undefined;

/** A slice's input is a contiguous vector, so it can be run in parts. */
async function runOnNpu(call: Call, callSize: number): Promise<CallResult> {
  const { dtype, bytes, shape } = firstInput(call);
  const [{ dtype: outDtype }] = inferOutputs(OPERATORS[call.operator], call);
  const output = toTensor({ ...allocate(outDtype, shape[0]), shape });
  for (let first = 0; ; first += callSize) {
    const end = Math.min(shape[0], first + callSize);
    const input = toTensor({
      dtype,
      bytes: bytes.slice(first * bytesOf(dtype), end * bytesOf(dtype)),
      shape: [end - first],
    });
    const result = await new Promise<CallResult>((resolve, reject) => {
      pendingCall = { resolve, reject };
      post({ type: 'run', call: { ...call, inputs: [input] } });
    });
    output.bytes.set(result.outputs[0].bytes, first * bytesOf(outDtype));
    if (end === shape[0]) return { ...result, outputs: [output] };
  }
}

port.on('message', (message: ToSweepThread) => {
  if (message.type === 'result') return pendingCall?.resolve(message.result);
  if (message.type === 'failed') return pendingCall?.reject(new DeviceError(message.failure));
  const { request, slice, target } = message;
  sweepSlice(
    typeof target === 'string' ? new Simulator(target) : { run: (call) => runOnNpu(call, target.callSize) },
    request,
    slice,
    createSilentContext(),
  ).then(
    (part) => post({ type: 'part', part }),
    (error) => post({ type: 'failed', failure: failureOf(error) }),
  );
});
