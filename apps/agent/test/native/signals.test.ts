import { numbersOf } from '@aclnn-playground/shared/test/helpers';
import { expect, onTestFinished, test } from 'vitest';
import { connect, eventually, useSandbox } from '../fixtures.ts';
import { startInTerminal, TOKEN } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

async function useOpenNpu() {
  const box = useSandbox();
  const args = ['--port', '0', '--no-open', '--token', TOKEN, '--cann', STAND_IN['8.5']];
  const terminal = startInTerminal(args, box);
  onTestFinished(terminal.pressCtrlC);
  await eventually(terminal.output).toMatch(/Open \S+\n/);
  const { run } = await connect(new URL(/Open (\S+)/.exec(terminal.output())[1]));
  await run('npu:0', 'asin', '0');
  return { box, terminal, run };
}

test("Ctrl-C in the agent's terminal releases the device, and CANN dumps no stack", async () => {
  const { box, terminal } = await useOpenNpu();
  expect((await terminal.pressCtrlC()).code).toBe(0);
  expect(box.log('stack dump')).toEqual([]);
  expect(box.log().slice(-2)).toEqual(['aclrtResetDevice 0', 'aclFinalize leaks=0']);
});

test.each(['SIGINT', 'SIGTERM'])(
  "%s to the device's own process makes CANN dump a stack, and the device works on",
  async (signal) => {
    const { box, run } = await useOpenNpu();
    process.kill(Number(box.log('aclInit').at(-1).split(' ')[1]), signal);
    await eventually(() => box.log('stack dump')).toHaveLength(1);
    expect(numbersOf((await run('npu:0', 'asin', '0')).output)).toEqual([0]);
    expect(box.log('aclrtSetDevice')).toHaveLength(1);
  },
);
