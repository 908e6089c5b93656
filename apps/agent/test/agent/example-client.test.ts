import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { useAgent } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const DOC = readFileSync(new URL('../../../../docs/protocol.md', import.meta.url), 'utf8');
const blockOf = (language) => DOC.split(`\`\`\`${language}\n`)[1].split('```')[0];

/** The client runs in a folder that has only `ws`, so it can import nothing from this project. */
async function runClient(source) {
  const { link, box } = await useAgent();
  mkdirSync(join(box.folder, 'node_modules'));
  const ws = dirname(createRequire(import.meta.url).resolve('ws/package.json'));
  symlinkSync(ws, join(box.folder, 'node_modules', 'ws'), 'junction');
  writeFileSync(join(box.folder, 'client.mjs'), source);
  return runCli([link], box, [process.execPath, 'client.mjs']);
}

test('the example client prints what the document says', async () => {
  expect(await runClient(blockOf('js'))).toMatchObject({ code: 0, stdout: blockOf('text'), stderr: '' });
});

test('the example client also sends an empty tensor, and one of several chunks', async () => {
  const more = `
    for (const length of [0, 2 ** 19 + 1]) {
      const roots = Array.from({ length }, (_, i) => i % 4093);
      const { values } = await call(device, 'sqrt', roots.map((root) => root * root));
      console.log(values.length, values.every((value, i) => value === roots[i]));
    }
    socket.close();`;
  const { stdout } = await runClient(blockOf('js').replace('socket.close();', more));
  expect(stdout).toBe(`${blockOf('text')}0 true\n524289 true\n`);
});
