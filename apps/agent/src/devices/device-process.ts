// This file is the entry point of a device's process. The process works on one task at a time, and keeps
// the others paused.

import { presentInputs, replaceInputs } from '@aclnn-playground/shared/catalog/call';
import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import type { CallContext, Device } from '@aclnn-playground/shared/device';
import { measure } from '@aclnn-playground/shared/jobs/trial';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import type { Cann } from '../cann/cann.ts';
import { listNpus } from '../cann/list-npus.ts';
import type { Npu } from '../cann/npu.ts';
import '../heap-growth.ts';
import type { Backend, FromDeviceProcess, StartedTask, Task, TaskResults, ToDeviceProcess } from './ipc.ts';
import { IpcChunkReceiver, sendIpcChunks } from './ipc-chunks.ts';

const MEMORY_INTERVAL_MS = 1000;

const backend: Backend = JSON.parse(process.argv[2]);
let cann: Cann | undefined;
let npu: Npu | undefined;
let nextMemoryReportAt = 0;
const pausedTasks = new Map<number, { resume(): void; controller: AbortController }>();

const chunkReceiver = new IpcChunkReceiver();

/** A send fails only when the agent has ended. The 'disconnect' event then follows. */
const send = (message: FromDeviceProcess): Promise<void> =>
  new Promise((sent) => process.send?.(message, undefined, undefined, () => sent()));

/** Imports CANN only when it is needed, so that the simulator works where koffi has no binary. */
async function loadCann(): Promise<Cann> {
  if (backend.kind !== 'cann') throw new Error('the simulator has no CANN');
  cann ??= new (await import('../cann/cann.ts')).Cann(backend.install);
  return cann;
}

async function openNpu({ onTiming }: CallContext): Promise<Npu> {
  if (!npu) {
    const start = performance.now();
    npu = new (await import('../cann/npu.ts')).Npu(
      await loadCann(),
      backend.kind === 'cann' ? backend.index : 0,
      OPERATORS,
    );
    onTiming('openMs', performance.now() - start);
  }
  if (performance.now() > nextMemoryReportAt) {
    send({ type: 'memory', memory: npu.readMemory() });
    nextMemoryReportAt = performance.now() + MEMORY_INTERVAL_MS;
  }
  return npu;
}

async function openDevice(context: CallContext): Promise<Device> {
  return backend.kind === 'simulator' ? new Simulator(backend.product) : openNpu(context);
}

async function perform(task: Task, context: CallContext): Promise<TaskResults[Task['type']]> {
  if (task.type === 'load')
    return { version: (await loadCann()).version, libraries: (await loadCann()).listLoadedLibraries() };
  if (task.type === 'list') return listNpus(await loadCann());
  if (task.type === 'open') return (await openNpu(context)).origin;
  if (task.type === 'measure') return measure(await openDevice(context), task.trial, context);
  // The inputs are taken first, so that a failure to open the device leaves no chunks for the next task.
  const call = replaceInputs(task.call, chunkReceiver.takeTensors(presentInputs(task.call)));
  const result = await (await openDevice(context)).run(call, context);
  return { ...result, outputs: await sendIpcChunks(result.outputs, send) };
}

function close(): void {
  try {
    npu?.close();
  } finally {
    cann?.api.aclFinalize();
    process.exit();
  }
}

function start(task: StartedTask): void {
  const controller = new AbortController();
  perform(task, {
    signal: controller.signal,
    untimed: task.untimed,
    onTiming: (stage, ms) => send({ type: 'timing', stage, ms }),
    onProgress: (fraction) => send({ type: 'progress', fraction }),
    endTurn: () =>
      new Promise((resume) => {
        pausedTasks.set(task.id, { resume, controller });
        void send({ type: 'paused' });
      }),
  }).then(
    (result) => send({ type: 'result', result }),
    (error) => {
      if (!controller.signal.aborted) void send({ type: 'failed', failure: failureOf(error) });
    },
  );
}

function wake(id: number, isCancelled: boolean): void {
  const task = pausedTasks.get(id);
  pausedTasks.delete(id);
  if (isCancelled) task?.controller.abort();
  task?.resume();
}

process.on('message', (message: ToDeviceProcess) => {
  if (message.type === 'close') return void send({ type: 'releasing' }).then(close);
  if (message.type === 'chunk') return chunkReceiver.add(message);
  if (message.type === 'resume' || message.type === 'cancel')
    return wake(message.id, message.type === 'cancel');
  start(message);
});

// The channel closes however the agent ends. A process that hangs in CANN cannot notice that, so `Cann` also
// asks the kernel to end it.
process.on('disconnect', close);

// A service manager may signal every process of the service, and so does Ctrl-C on Windows. This process
// ignores the signal, because the agent closes each device cleanly.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
