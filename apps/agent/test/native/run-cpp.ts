import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSandbox } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';

/** Links the libraries that the program's first lines name, so that those instructions are tested too. */
export function runCpp({ cpp, files }, version = '8.1', variables = {}) {
  const box = useSandbox(variables);
  writeFileSync(join(box.folder, 'main.cpp'), cpp);
  for (const { name, bytes } of files) writeFileSync(join(box.folder, name), bytes);
  const folder = join(STAND_IN[version], 'lib64');
  const libraries = cpp
    .match(/(-l\w+ ){3,}/g)
    [version === '8.1' ? 0 : 1].trim()
    .split(' ');
  const flags = [
    '-std=c++11',
    '-Wall',
    '-Werror',
    ...STAND_IN.include.map((path) => `-I${path}`),
    `-L${folder}`,
    `-Wl,-rpath-link,${folder}`,
  ];
  execFileSync('c++', ['main.cpp', ...flags, ...libraries, '-o', 'main'], { cwd: box.folder });
  const result = spawnSync('./main', {
    cwd: box.folder,
    env: { ...box.env, LD_LIBRARY_PATH: folder, ASCEND_OPP_PATH: folder },
    encoding: 'utf8',
    maxBuffer: 2 ** 24,
  });
  return { ...result, log: box.log() };
}

export const parsePrinted = (stdout) =>
  [...stdout.matchAll(/is: (\S+) +bits (.*)/g)].map(([, value, bits]) => ({ value, bits }));
