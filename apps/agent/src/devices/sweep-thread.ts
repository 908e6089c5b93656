// This file is the entry point of a sweep thread. The thread works on one step at a time, and never waits for a
// device.
import { type MessagePort, parentPort } from 'node:worker_threads';
import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { buildSliceCall, reduceSlice, sweepSlice } from '@aclnn-playground/shared/jobs/sweep-slice';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import type { FromSweepThread, StepResults, SweepStep } from './sweep-thread-pool.ts';

const port = parentPort as MessagePort;
const post = (message: FromSweepThread): void => port.postMessage(message);

async function perform(step: SweepStep): Promise<StepResults[SweepStep['type']]> {
  const { request, slice } = step;
  if (step.type === 'build') return buildSliceCall(request, slice);
  if (step.type === 'reduce') return reduceSlice(request, slice, step.call, step.result);
  return sweepSlice(new Simulator(step.product), request, slice, createSilentContext());
}

port.on('message', (step: SweepStep) => {
  perform(step).then(
    (result) => post({ result }),
    (error) => post({ failure: failureOf(error) }),
  );
});
