import { connect, useAgent, useSandbox } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';

/** Starts an agent on the stand-in for one test, and connects to it. */
export async function useNpu(variables = {}, args = [], cann = STAND_IN['8.1']) {
  const agent = await useAgent(['--cann', cann, ...args], useSandbox(variables));
  return { ...agent, ...(await connect(agent)) };
}
