import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

async function doctorOn310p(call, status, ...more) {
  const box = useSandbox({ STAND_IN_SOC: 'Ascend310P3', STAND_IN_OVERFLOW: 'saturation' });
  box.inject(call, status, { times: 99 });
  return runCli(['doctor', '--cann', STAND_IN['8.5'], ...more], box);
}

test.each([161002, 561103])('a device may answer an undocumented operator with %d', async (status) => {
  const { code, json } = await doctorOn310p('aclnnExpGetWorkspaceSize', status, '--json');
  const { probe, verdict } = json();
  expect(probe.rows.find(({ operator }) => operator === 'exp').failure.status).toBe(status);
  expect(probe.rows.filter(({ departs }) => departs)).toEqual([]);
  expect([code, verdict.calls.failed]).toEqual([0, 0]);
});

test('a missing kernel of a documented operator is a failure, and the report lists the undocumented ones', async () => {
  const { code, stdout } = await doctorOn310p('aclnnSinGetWorkspaceSize', 561103);
  expect(code).toBe(1);
  expect(stdout).toMatch(/does not document for this product:\n {2}aclnnTanh: ran\n {2}aclnnExp: ran/);
});
