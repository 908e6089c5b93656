import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../apps/agent/test/client.ts';
import { sandbox, startAgent } from '../apps/agent/test/harness.ts';
import { STAND_IN } from '../apps/agent/test/stand-in/build.ts';
import type { Call } from '../packages/shared/src/catalog/call.ts';
import { toTensor } from '../packages/shared/src/tensor/tensor.ts';
import { memoryOf, percentile, report, round } from './report.ts';

const CLIENTS = 100;
/** The interval models a person who never stops typing, with the page's pause after each key. */
const EDIT_INTERVAL_MS = 500;
const EDITS = 10;

const createSqrtCall = (value: number, count = 1001): Call => ({
  operator: 'sqrt',
  inplace: false,
  outDtype: 'float32',
  attributes: {},
  inputs: [
    toTensor({
      dtype: 'float32',
      shape: [count],
      bytes: new Uint8Array(new Float32Array(count).fill(value).buffer),
    }),
  ],
});

async function withAgent(
  variables: object,
  work: (agent: Awaited<ReturnType<typeof startAgent>>) => Promise<void>,
): Promise<string[]> {
  const box = sandbox(variables);
  const agent = await startAgent(['--cann', STAND_IN['8.5'], '--log-level', 'silent'], box);
  await work(agent).finally(() => agent.stop());
  const finalLogLines = [...box.misuse(), ...box.log('aclFinalize')];
  box.remove();
  return finalLogLines;
}

export async function load(): Promise<void> {
  await withAgent({ STAND_IN_LOG: '/dev/null' }, async (agent) => {
    const clients = await Promise.all(Array.from({ length: CLIENTS + 1 }, () => connect(agent)));
    let sent = 0;
    let correct = 0;

    /** Every edit has its own value, so that an answer that reaches the wrong client is noticed. */
    async function measureEdits(device: string): Promise<number[]> {
      const latencies: number[] = [];
      const edit = async ({ client }: (typeof clients)[number], i: number): Promise<void> => {
        for (let n = 0; n < EDITS; n++) {
          // The golden ratio spreads the edits evenly, so that the clients do not send at the same time.
          await sleep(2 * EDIT_INTERVAL_MS * (((i * EDITS + n) * 0.618034) % 1));
          sent++;
          const value = sent;
          const start = performance.now();
          const { outputs } = await client.run(device, createSqrtCall(value));
          latencies.push(performance.now() - start);
          if (
            new Float32Array(outputs[0].bytes.buffer).every((root) => root === Math.fround(Math.sqrt(value)))
          )
            correct++;
        }
      };
      await Promise.all(clients.slice(1).map(edit));
      return latencies;
    }

    for (const device of ['npu:0', 'sim:a2']) {
      await measureEdits(device);
      const withoutSweep: number[] = [];
      const withSweep: number[] = [];
      for (let turn = 0; turn < 2; turn++) {
        withoutSweep.push(...(await measureEdits(device)));
        const controller = new AbortController();
        const request = { operator: 'asin', dtype: 'float32', outDtype: 'float32', inplace: false } as const;
        let sweep: Promise<unknown> | undefined;
        await new Promise((onProgress) => {
          sweep = clients[0].client
            .perform('sweep', device, request, { signal: controller.signal, onProgress })
            .catch((error) => error.failure.kind);
        });
        withSweep.push(...(await measureEdits(device)));
        controller.abort();
        if ((await sweep) !== 'cancelled') throw new Error('The sweep did not last.');
      }
      const quiet = percentile(withoutSweep, 0.95);
      const busy = percentile(withSweep, 0.95);
      report(
        `${CLIENTS} clients on ${device}: 95th percentile during a sweep there, over that without`,
        busy / quiet,
        { atMost: 3 },
        `${round(busy)} ms against ${round(quiet)}.`,
      );
    }
    report('Answers lost or misdelivered', sent - correct, { atMost: 0 }, `Of ${sent}.`);
  });
}

export async function soak(): Promise<void> {
  const kinds: Call[] = [
    createSqrtCall(2),
    { ...createSqrtCall(2), inplace: true },
    { ...createSqrtCall(2), outDtype: 'float64' },
    createSqrtCall(2, 0),
    { ...createSqrtCall(2), outDtype: 'int8' },
    createSqrtCall(2, 20_000),
  ];
  const finalLogLines = await withAgent({ STAND_IN_MEMORY: '100000' }, async (agent) => {
    const { client } = await connect(agent);
    const memory: number[] = [];
    const outcomes: Record<string, number> = {};
    for (let i = 1; i <= 20_000; i++) {
      const outcome = await client.run('npu:0', kinds[i % kinds.length]).then(
        () => 'ran',
        (error) => error.failure.statusName,
      );
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      if (i % 100 === 0) memory.push(memoryOf(agent.pid));
    }
    // Memory rises and falls with garbage collection, so the peaks of the two halves are compared.
    const before = Math.max(...memory.slice(0, 100));
    const after = Math.max(...memory.slice(100));
    report(
      'Peak memory over 10,000 mixed runs, over that of the 10,000 before',
      after / before,
      { atMost: 1.1 },
      `${round(after)} MiB against ${round(before)}; ${JSON.stringify(outcomes)}.`,
    );
  });
  report(
    'Leaks and violations in the stand-in',
    Number(finalLogLines.some((line) => line !== 'aclFinalize leaks=0') || finalLogLines.length < 2),
    { atMost: 0 },
    finalLogLines.join(', '),
  );
}
