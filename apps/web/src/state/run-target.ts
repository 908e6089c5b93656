import { markUndocumented } from '@aclnn-playground/shared/catalog/check';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { type Computation, operatorOf, type Target } from '@aclnn-playground/shared/experiment/experiment';
import type { Recording } from '@aclnn-playground/shared/experiment/saved';
import type { Client, RunResult } from '@aclnn-playground/shared/protocol/client';
import { toTensor } from '@aclnn-playground/shared/tensor/tensor';
import { proxy, transfer } from 'comlink';
import type { Place } from '../connection/places.ts';
import { problemOf } from '../locales/phrase-error.ts';
import type { Analyst } from '../workers/analyst.ts';
import { callRecipe } from './calls.ts';
import type { HeldInput } from './held-inputs.ts';
import type { Outcome, Progress } from './results.ts';

export interface RunRequest {
  key: string;
  computation: Computation;
  inputs: readonly HeldInput[];
  target: Target;
  recording?: Recording;
  signal: AbortSignal;
  onProgress(patch: Partial<Progress>): void;
}

export interface RunPorts {
  analyst: Analyst;
  clientFor(place: Place): Promise<Client>;
  originAt(place: Place): Origin;
}

async function getAnswer(request: RunRequest, { analyst, clientFor }: RunPorts): Promise<RunResult> {
  const { computation, target, recording, signal, onProgress } = request;
  if (recording && 'failure' in recording) throw new DeviceError(recording.failure);
  if (recording) return { ...recording, origin: markUndocumented(recording.origin, operatorOf(computation)) };
  if (target.kind === 'imported') {
    const origin = { kind: 'imported', device: target.output.name, product: 'unknown' } as const;
    return { outputs: [toTensor(target.output)], origin, timings: {} };
  }
  const [client, call] = await Promise.all([
    clientFor(target),
    analyst.buildCall(callRecipe(computation, target)),
  ]);
  let timings: Progress['timings'] = {};
  const answer = await client.run(target.device, call, {
    signal,
    onQueued: (ahead) => onProgress({ ahead }),
    onWorking: (simulated) => onProgress({ simulated }),
    onTiming(stage, ms) {
      timings = { ...timings, [stage]: ms };
      onProgress({ ahead: 0, timings });
    },
  });
  return transfer(answer, [...new Set(answer.outputs.map(({ bytes }) => bytes.buffer))]);
}

/** Gets one target's answer, and has the worker analyse it. It never rejects. */
export async function runTarget(request: RunRequest, ports: RunPorts): Promise<Outcome> {
  const { key, computation, target, signal, onProgress } = request;
  if (target.kind === 'imported' && target.belongsTo) return { state: 'otherCall' };
  try {
    await Promise.all(request.inputs.map(({ info }) => info));
    signal.throwIfAborted();
    const answer = await getAnswer(request, ports);
    // The worker would otherwise keep a result that nobody releases.
    signal.throwIfAborted();
    const onAnalysed = proxy((analysed: number) => onProgress({ analysed }));
    const report = await ports.analyst.analyse(key, callRecipe(computation, target), answer, onAnalysed);
    return { state: 'done', report };
  } catch (error) {
    if (!(error instanceof DeviceError))
      return { state: 'failed', failure: failure('invalid', problemOf(error)) };
    const wasAsked = !request.recording && target.kind === 'device' && error.failure.kind !== 'offline';
    const origin = wasAsked ? ports.originAt(target) : request.recording?.origin;
    return { state: 'failed', failure: error.failure, origin };
  }
}
