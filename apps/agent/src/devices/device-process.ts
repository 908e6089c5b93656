// The entry point of a device's own process. It takes one task at a time.
import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { CallContext, Device } from '@aclnn-playground/shared/device';
import { aligned } from '@aclnn-playground/shared/numbers/codec';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import type { Cann } from '../cann/cann.ts';
import { listNpus } from '../cann/list-npus.ts';
import type { Answers, Backend, FromChild, Task, ToChild } from './ipc.ts';

const backend: Backend = JSON.parse(process.argv[2]);
let cann: Cann | undefined;
let device: Device | undefined;
let running = new AbortController();

function send(message: FromChild): void {
  // A send fails only when the agent has gone, and then 'disconnect' follows.
  process.send?.(message, undefined, undefined, () => {});
}

/** Imported late, so that the simulator runs where koffi has no binary. */
async function loadCann(): Promise<Cann> {
  if (backend.kind !== 'cann') throw new Error('the simulator has no CANN');
  cann ??= new (await import('../cann/cann.ts')).Cann(backend.install);
  return cann;
}

async function openDevice({ onTiming }: CallContext): Promise<Device> {
  if (backend.kind === 'simulator') return new Simulator(backend.product);
  const start = performance.now();
  const npu = new (await import('../cann/npu.ts')).Npu(await loadCann(), backend.index);
  onTiming('openMs', performance.now() - start);
  return npu;
}

async function perform(task: Task, context: CallContext): Promise<Answers[Task['type']]> {
  if (task.type === 'list') return listNpus(await loadCann());
  device ??= await openDevice(context);
  const { input } = task.call;
  return device.run({ ...task.call, input: { ...input, bytes: aligned(input.bytes) } }, context);
}

process.on('message', (message: ToChild) => {
  if (message.type === 'cancel') return running.abort();
  running = new AbortController();
  perform(message, {
    signal: running.signal,
    onTiming: (stage, ms) => send({ type: 'timing', stage, ms }),
  }).then(
    (answer) => send({ type: 'answer', answer }),
    (error) => send({ type: 'failed', failure: failureOf(error) }),
  );
});

process.on('disconnect', () => {
  try {
    device?.close();
  } finally {
    cann?.api.aclFinalize();
    process.exit();
  }
});

// Ctrl-C and service managers signal the whole group. The agent then closes the devices in order.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
