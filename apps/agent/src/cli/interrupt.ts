import { once } from 'node:events';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export class InterruptedError extends Error {
  constructor() {
    super('The command was interrupted.');
  }
}

/**
 * While `work` runs, the first Ctrl-C aborts its signal, so that it can clean up. At any other time the system
 * ends the process itself, which works even in the middle of a long computation.
 */
export async function catchInterrupt<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  function stopListening(): void {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
  function interrupt(): void {
    controller.abort(new InterruptedError());
    stopListening();
  }
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    stopListening();
    // The interruption is the cause of whatever `work` threw after it.
    controller.signal.throwIfAborted();
  }
}

export async function rejectOnAbort(signal: AbortSignal): Promise<never> {
  await once(signal, 'abort');
  throw signal.reason;
}
