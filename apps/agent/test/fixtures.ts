import { expect, onTestFinished } from 'vitest';
import { sandbox, startAgent } from './harness.ts';

export { connect, openSocket } from './client.ts';

/** The sandbox fails its test if the stand-in was misused. */
export function useSandbox(variables) {
  const box = sandbox(variables);
  onTestFinished(() => {
    const misuse = box.misuse();
    box.remove();
    expect(misuse).toEqual([]);
  });
  return box;
}

export async function useAgent(args = [], box = useSandbox()) {
  const agent = await startAgent(args, box);
  onTestFinished(() => agent.stop());
  return { ...agent, box };
}

export const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable('the run succeeded'),
    (error) => error.failure ?? Promise.reject(error),
  );

/** Polls a value, because another process changes it at an unknown time. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
