import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Client } from '@aclnn-playground/shared/protocol/client';
import { callOf, numbersOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { build } from 'esbuild';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildEnvironment, findInstall } from '../../src/cann/install.ts';
import { useSandbox } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const BUNDLE = pathOf('../../../../node_modules/.cache/test-catalog-process.mjs');

beforeAll(async () => {
  await build({
    entryPoints: [pathOf('./test-catalog-process.ts')],
    outfile: BUNDLE,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['koffi', 'gmp-wasm'],
  });
});

/** Each call goes through the client, the framing, a session and koffi. */
function useTestCatalog() {
  const box = useSandbox();
  const install = findInstall(STAND_IN['8.5']);
  const child = fork(BUNDLE, [JSON.stringify(install)], {
    env: buildEnvironment(install, box.env),
    execArgv: [],
    serialization: 'advanced',
  });
  const exited = once(child, 'exit');
  const client = new Client(
    (frame) => new Promise((sent) => child.send(frame, () => sent())),
    () => {},
  );
  child.on('message', (frame) => client.receive(frame));
  child.on('exit', () => client.close());
  onTestFinished(async () => {
    if (child.connected) child.disconnect();
    await exited;
    expect(box.log('aclFinalize')).toEqual(['aclFinalize leaks=0']);
  });
  return { box, run: (...args) => client.run('npu:0', callOf(...args)) };
}

test('an optional input is passed or null, and attributes take their defaults', async () => {
  const { run } = useTestCatalog();
  const self = await tensorOfText('1, 2, 3');
  const bias = await tensorOfText('0.5, 0.25, 0');
  const attributes = { shift: '100', negate: true, scale: '-3' };
  expect(numbersOf((await run('affine', [self, bias], { attributes })).outputs[0])).toEqual([
    -97.5, -94.25, -91,
  ]);
  expect(numbersOf((await run('affine', [self, null])).outputs[0])).toEqual([1, 2, 3]);
});

test('integers arrive exactly, up to the ends of their C types', async () => {
  const { box, run } = useTestCatalog();
  const inputs = [await tensorOfText('1'), null];
  await run('affine', inputs, { attributes: { shift: '9223372036854775807', scale: '-128' } });
  await run('affine', inputs, { attributes: { shift: '-9007199254740993', scale: '127', negate: true } });
  expect(box.log('aclnnAffine')).toEqual([
    'aclnnAffine bias=0 shift=9223372036854775807 negate=0 scale=-128',
    'aclnnAffine bias=0 shift=-9007199254740993 negate=1 scale=127',
  ]);
});

test('the in-place form drops the output from the middle of the prototype', async () => {
  const { run } = useTestCatalog();
  const inputs = [await tensorOfText('7, 1, 7, 2', 'float32', '[1::2]'), await tensorOfText('10, 20')];
  const { outputs } = await run('affine', inputs, { inplace: true, attributes: { scale: '2' } });
  expect(outputs.map(numbersOf)).toEqual([[7, 12, 7, 24]]);
});
