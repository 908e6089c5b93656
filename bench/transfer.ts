import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { build } from 'esbuild';
import { WebSocketServer } from 'ws';
import { sandbox, startAgent, TOKEN } from '../apps/agent/test/harness.ts';
import { STAND_IN } from '../apps/agent/test/stand-in/build.ts';
import type { Client as ClientClass } from '../packages/shared/src/protocol/client.ts';
import { evaluateInChromium } from './browser.ts';
import { median, medianRatio, report, round } from './report.ts';

/** This function executes in the browser. */
async function measureRoundTrips(Client: typeof ClientClass, agentUrl: string, echoUrl: string) {
  const open = (url: string) =>
    new Promise<WebSocket>((resolve, reject) => {
      const socket = Object.assign(new WebSocket(url), { binaryType: 'arraybuffer' });
      socket.onopen = () => resolve(socket);
      socket.onerror = () => reject(new Error(`${location.href} cannot open ${url}`));
    });
  const [agent, echo] = await Promise.all([open(agentUrl), open(echoUrl)]);
  const client = new Client(
    async (frame) => agent.send(frame),
    () => {},
  );
  agent.onmessage = ({ data }) => client.receive(typeof data === 'string' ? data : new Uint8Array(data));
  const bytes = new Uint8Array(new Float32Array(2 ** 20).fill(0.25).buffer);
  const input = { dtype: 'float32', shape: [2 ** 20], strides: [1], offset: 0, bytes } as const;
  const echoMs: number[] = [];
  const roundTripMs: number[] = [];
  for (let i = 0; i < 41; i++) {
    let start = performance.now();
    await new Promise((resolve) => Object.assign(echo, { onmessage: resolve }).send(bytes));
    echoMs.push(performance.now() - start);
    start = performance.now();
    const { timings } = await client.run('npu:0', {
      operator: 'asin',
      inputs: [input],
      attributes: {},
      outDtype: 'float32',
      inplace: false,
    });
    roundTripMs.push(performance.now() - start - (timings.deviceMs ?? 0));
  }
  return { echoMs, roundTripMs };
}

export async function transfer(): Promise<void> {
  const box = sandbox();
  const agent = await startAgent(['--cann', STAND_IN['8.5']], box);
  const echo = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) =>
    socket.on('message', (data) => socket.send(data)),
  );
  await once(echo, 'listening');
  try {
    const { outputFiles } = await build({
      stdin: {
        contents:
          "import './apps/web/src/no-eval.ts'; export * from './packages/shared/src/protocol/client.ts';",
        resolveDir: '.',
      },
      bundle: true,
      write: false,
      globalName: 'protocol',
    });
    const urls = [
      `ws://127.0.0.1:${agent.port}/ws?token=${TOKEN}`,
      `ws://127.0.0.1:${(echo.address() as AddressInfo).port}`,
    ];
    const script = `${outputFiles[0].text}; (${measureRoundTrips})(protocol.Client, ...${JSON.stringify(urls)})`;
    const { echoMs, roundTripMs } = await evaluateInChromium<Awaited<ReturnType<typeof measureRoundTrips>>>(
      `http://127.0.0.1:${agent.port}/healthz`,
      script,
    );
    report(
      "4 MiB round trip, less the stand-in's device time, over a bare echo",
      medianRatio(roundTripMs, echoMs),
      { atMost: 1.5 },
      `${round(median(roundTripMs))} ms against ${round(median(echoMs))}.`,
    );
  } finally {
    echo.close();
    await agent.stop();
    box.remove();
  }
}
