import { cpSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeNpy } from '@aclnn-playground/shared/formats/npy';
import { casePath } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const MANUAL = readFileSync(new URL('../../../../docs/dumps.md', import.meta.url), 'utf8');

/** The sandbox has a copy of each of these samples. */
function useSamples(...names) {
  const box = useSandbox();
  for (const name of names) cpSync(casePath(`dumps/${name}`), join(box.folder, name), { recursive: true });
  const at = (path) => join(box.folder, path);
  return { at, read: (path) => readFileSync(at(path), 'utf8'), run: (line) => runCli(line.split(' '), box) };
}

test('diff prints what the manual shows, and writes CSV and JUnit', async () => {
  const { run, read } = useSamples('npu', 'bench');
  const [, command, shown] = /```sh\naclnn-playground (diff .*)\n```\n\n```text\n([^`]*)```/.exec(MANUAL);
  const { code, stdout } = await run(`${command} --output rows.csv --junit report.xml`);
  expect(code).toBe(0);
  for (const stretch of shown.split('…\n')) expect(stdout).toContain(stretch);
  expect(read('rows.csv').trim().split('\r\n')).toHaveLength(1 + 35);
  expect(read('report.xml').match(/<testcase /g)).toHaveLength(31);
  expect(read('report.xml').match(/<testcase [^>]*>\s*<failure/g)).toEqual([
    expect.stringContaining('Tensor.__mul__.0.forward.output.0'),
  ]);
});

test('a gate fails a fault and a row that is missing, and no link leads out of a dump', async () => {
  const { run, at } = useSamples('npu', 'bench');
  const fault = await run('diff npu bench --json --require explained --require digits:0');
  expect([fault.code, fault.json().firstDivergence]).toEqual([3, 'Tensor.__mul__.0.forward']);
  expect((await run('diff bench/step0/rank0/dump.json bench/ --require ulp:0 --require finite')).code).toBe(
    0,
  );

  cpSync(at('bench'), at('linked'), { recursive: true });
  const file = 'step0/rank0/dump_tensor_data/Torch.rsqrt.0.forward.output.0.pt';
  rmSync(at(`linked/${file}`));
  symlinkSync(at(`bench/${file}`), at(`linked/${file}`));
  const linked = await run('diff linked bench --require torch');
  expect([linked.code, linked.stderr]).toEqual([3, 'Required, and without a verdict: torch.\n']);
  expect(linked.stdout).toMatch(
    /Of 31 rows, pass: 30; without a verdict: 1\.\n.*leads out of its dump's folder/,
  );
});

test('check passes no unknown call unless it is told to, and runs the calls again on a simulator', async () => {
  const { run, read } = useSamples('calls.zip', 'npu');
  const strict = await run('check calls.zip --require explained');
  expect([strict.code, strict.stderr]).toEqual([3, expect.stringContaining('--skip-unknown')]);
  expect(strict.stdout).toContain('Not known: Torch.div (1), Torch.addmm (1), Torch.max (1)');
  expect((await run('check calls.zip --require explained --skip-unknown --junit report.xml')).code).toBe(0);
  expect(read('report.xml').match(/<skipped/g)).toHaveLength(5);

  const { code, json } = await run('check npu --device sim:a2 --json --require finite');
  expect([code, json().device.simulated, json().firstWrong]).toEqual([3, true, 'Tensor.__mul__.0.forward']);
  expect(json().rows[1]).toMatchObject({
    operator: 'mul',
    accuracy: { nonFinite: 1 },
    verdicts: [{ pass: false }],
  });
});

test.each([
  ['diff nowhere pt', 'Cannot read nowhere: no such file'],
  ['diff pt/module.pt pt/tensor.pt', 'module.pt holds torch.nn.modules.linear.Linear'],
  ['diff pt/tensor.pt pt/tensor.pt --junit pt/tensor.pt', '--junit would replace'],
  ['check pt', 'pt has no dump.json'],
  ['run exp --input pt/nested.pt', 'model.w          float32 [2]  -2.26 to 0.897, no Inf or NaN'],
])('%s is refused', async (line, message) => {
  const { code, stderr } = await useSamples('pt').run(line);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('--view opens the same part of each file that is past the limit, beside a tensor of a .pt file', async () => {
  const { run, at } = useSamples('pt');
  const header = writeNpy({ dtype: 'float32', shape: [2 ** 13, 2 ** 13], bytes: new Uint8Array() });
  // The rest of the file is a hole, which reads as zeros.
  writeFileSync(at('big.npy'), Buffer.concat([header, new Uint8Array(Float32Array.of(7, 8).buffer)]));
  truncateSync(at('big.npy'), header.length + 2 ** 28);
  const refused = await run('run exp --input big.npy');
  expect([refused.code, refused.stderr]).toEqual([
    2,
    expect.stringMatching(/such as \[:128\].*Give it with --view/),
  ]);
  const line =
    'formula x+y*w --input big.npy --arg y=@big.npy --arg w=@pt/state_dict.pt#norm.weight --view [:2,1] --json';
  // 8 + 8 × 1 is 16.
  expect((await run(line)).json().output).toEqual({
    dtype: 'float32',
    shape: [2],
    bits: ['41800000', '00000000'],
  });
});
