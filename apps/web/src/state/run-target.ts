import type { Call } from '@aclnn-playground/shared/catalog/call';
import { markUndocumented } from '@aclnn-playground/shared/catalog/check';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { importedFrom, type Origin } from '@aclnn-playground/shared/catalog/origin';
import type { Computation, DeviceTarget, Target } from '@aclnn-playground/shared/experiment/experiment';
import { type Answer, type Recording, toAnswer } from '@aclnn-playground/shared/experiment/saved';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import type { Client } from '@aclnn-playground/shared/protocol/client';
import { toTensor } from '@aclnn-playground/shared/tensor/tensor';
import { proxy, transfer } from 'comlink';
import type { Place } from '../connection/places.ts';
import { problemOf } from '../locales/phrase-error.ts';
import type { Analyst } from '../workers/analyst.ts';
import { callRecipe, choiceOf } from './calls.ts';
import type { HeldInput } from './held-inputs.ts';
import { loadFormulaTools } from './load-formula-tools.ts';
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

async function askDevice(request: RunRequest, target: DeviceTarget, ports: RunPorts): Promise<Answer> {
  const { computation, signal, onProgress } = request;
  const [client, call] = await Promise.all([
    ports.clientFor(target),
    ports.analyst.buildCall(callRecipe(computation, target)),
  ]);
  function run(oneCall: Call, step?: Progress['step']): Promise<Answer> {
    signal.throwIfAborted();
    let timings: Progress['timings'] = {};
    if (step) onProgress({ step, timings, simulated: undefined });
    return client.run(target.device, oneCall, {
      signal,
      onQueued: (ahead) => onProgress({ ahead }),
      onWorking: (simulated) => onProgress({ simulated }),
      onTiming(stage, ms) {
        timings = { ...timings, [stage]: ms };
        onProgress({ ahead: 0, timings });
      },
    });
  }
  if (call.operator !== FORMULA) return run(call);
  const { runFormula } = await loadFormulaTools();
  const total = call.formula.steps.length;
  return runFormula(call, (stepCall, index) => run(stepCall, { number: index + 1, total }));
}

async function getAnswer(request: RunRequest, ports: RunPorts): Promise<Answer> {
  const { computation, target, recording } = request;
  const { operator, inplace } = choiceOf(computation, target);
  // The views predict a formula's steps with these tools, also when its result is not from a device.
  if (operator === FORMULA) await loadFormulaTools();
  if (recording && 'failure' in recording) throw new DeviceError(recording.failure);
  if (recording) {
    const origin =
      operator === FORMULA ? recording.origin : markUndocumented(recording.origin, operator, inplace);
    return toAnswer({ ...recording, origin });
  }
  if (target.kind === 'imported') {
    return { outputs: [toTensor(target.output)], origin: importedFrom(target.output.name), timings: {} };
  }
  const answer = await askDevice(request, target, ports);
  const tensors = [answer, ...(answer.steps ?? [])].flatMap(({ outputs }) => outputs);
  return transfer(answer, [...new Set(tensors.map(({ bytes }) => bytes.buffer))]);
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
