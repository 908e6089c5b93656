import type { Frame } from '@aclnn-playground/shared/protocol/chunks';
import { Client } from '@aclnn-playground/shared/protocol/client';

/** Returns a getter for the simulators in this browser. They speak the agent's protocol, and start on first use. */
export function createBrowserSimulators(): () => Client {
  let running: Client | undefined;

  function start(): Client {
    const worker = new Worker(new URL('../workers/simulators.worker.ts', import.meta.url), {
      type: 'module',
    });
    const client = new Client(
      async (frame) => worker.postMessage(frame),
      () => {},
      { hasNetwork: false },
    );
    worker.onmessage = ({ data }: MessageEvent<Frame>) => client.receive(data);
    worker.onerror = () => {
      client.close();
      running = undefined;
    };
    return client;
  }

  return () => {
    running ??= start();
    return running;
  };
}
