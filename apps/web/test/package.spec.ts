import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runCli, sandbox, startAgent } from '../../agent/test/harness.ts';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { asinLink, expect, test } from './fixtures.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

test('the packed package installs elsewhere and does its main job', { tag: '@native' }, async ({ app }) => {
  const box = sandbox();
  // The other tests are using dist/, so it must not be built again.
  const npm = (...args) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--silent'], {
      cwd: box.folder,
      env: { ...process.env, _PACOTE_NO_PREPARE_: '1' },
      encoding: 'utf8',
    });
  npm('install', '--prefix', '.', '--no-audit', `./${npm('pack', ROOT).trim()}`);
  const bin = [join(box.folder, 'node_modules/.bin/aclnn-playground')];

  const run = await runCli(
    ['run', 'asin', '--values', '0.74', '--cann', STAND_IN['8.1'], '--json'],
    box,
    bin,
  );
  expect(run.json()).toMatchObject({ status: 0, output: { bits: ['3f55441a'] } });

  const agent = await startAgent([], box, bin);
  try {
    await app.page.goto(asinLink(agent));
    // float64 needs MPFR, which is a file of its own.
    await app.pickDtype('float64');
    await app.enter('0.5');
    await app.click('ULP');
    await expect(app.column(3)).toHaveText(['0.5235987755982989']);
    const web = (path) => readFileSync(join(box.folder, 'node_modules', path), 'utf8');
    expect(
      web('aclnn-playground/dist/web/assets/gmp-wasm.js') === web('gmp-wasm/dist/index.esm.min.js'),
    ).toBe(true);
    expect(web('aclnn-playground/dist/web/THIRD-PARTY-NOTICES.txt')).toMatch(/^plotly\.js .*\(MIT\)$/m);
  } finally {
    await agent.stop();
    box.remove();
  }
});

test('the bundle for an aarch64 host holds koffi’s arm64 binary, and runs with nothing installed', async () => {
  const box = sandbox();
  const options = {
    cwd: box.folder,
    env: { ...process.env, INIT_CWD: box.folder },
    encoding: 'utf8',
    stdio: 'pipe',
  };
  const archive = execFileSync(
    process.execPath,
    [join(ROOT, 'scripts/bundle.mjs'), '--built'],
    options,
  ).trim();
  const files = execFileSync('tar', ['-xvzf', archive], options).split('\n');
  expect(files.filter((name) => name.endsWith('koffi.node') && !name.includes('musl'))).toEqual([
    'aclnn-playground/node_modules/@koromix/koffi-linux-arm64/linux_arm64/koffi.node',
  ]);
  const run = await runCli(['run', 'asin', '--values', '0.5', '--dtype', 'float64', '--json'], box, [
    process.execPath,
    'aclnn-playground/dist/cli.js',
  ]);
  expect(run.json().reference.bits).toEqual(['3fe0c152382d7366']);
  box.remove();
});
