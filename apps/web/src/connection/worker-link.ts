import type { Frame } from '@aclnn-playground/shared/protocol/chunks';
import { Client } from '@aclnn-playground/shared/protocol/client';

let client: Client | undefined;

/** The simulators in this browser, behind the agent's own protocol. They start on first use. */
export function browserClient(): Client {
  if (client) return client;
  const worker = new Worker(new URL('../workers/simulators.worker.ts', import.meta.url), { type: 'module' });
  const opened = new Client(
    async (frame) => worker.postMessage(frame),
    () => {},
  );
  worker.onmessage = ({ data }: MessageEvent<Frame>) => opened.receive(data);
  worker.onerror = () => {
    opened.close();
    client = undefined;
  };
  client = opened;
  return opened;
}
