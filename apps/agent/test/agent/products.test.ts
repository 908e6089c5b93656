import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const cli = (command) => runCli(command.split(' '), useSandbox());

test.each([
  ['run exp --values 1 --device sim:Ascend910B4', 'sim:a2', undefined],
  ['run exp --values 1 --device SIM:310p3', 'sim:310p', true],
  ['sweep log --dtype float16 --device sim:910A', 'sim:910', true],
])('%s runs on %s', async (command, id, undocumented) => {
  const { code, json } = await cli(`${command} --json`);
  expect([code, json().device.id, json().origin.undocumented]).toEqual([0, id, undocumented]);
});

test('the terminal names the chip and the mark', async () => {
  const { stdout } = await cli('run tanh --values 1 --device sim:310p');
  expect(stdout).toMatch(/Atlas inference series.*310P.*Undocumented/);
});

test.each([
  ['sim:910B', /two meanings.*sim:a2.*sim:910/],
  ['sim:H100', /sim:310p \(310P\).*sim:a2 \(910B1 to B4\)/],
])('--device %s is bad input', async (name, message) => {
  const { code, stdout, stderr } = await cli(`run exp --values 1 --device ${name}`);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});
