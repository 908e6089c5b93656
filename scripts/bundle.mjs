// This script packs the built package and its dependencies, for a Linux host that has no internet.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execute, installAndBuild, PACKAGE, ROOT } from './tasks.mjs';

/** Each number is the CPU's value of e_machine in an ELF header. */
const MACHINES = { arm64: 183, x64: 62 };

const { values } = parseArgs({
  options: { cpu: { type: 'string', default: 'arm64' }, built: { type: 'boolean' } },
});
const { cpu, built } = values;
if (!Object.hasOwn(MACHINES, cpu)) {
  console.error('--cpu is arm64 or x64.');
  process.exit(2);
}
if (!built) installAndBuild();

const { name, version, license, type, bin, engines, files, dependencies } = PACKAGE;
const stage = mkdtempSync(join(tmpdir(), 'aclnn-bundle-'));
process.on('exit', () => rmSync(stage, { recursive: true }));
const folder = join(stage, name);
for (const file of [...files, 'README.md', 'LICENSE'])
  cpSync(join(ROOT, file), join(folder, file), { recursive: true });
writeFileSync(
  join(folder, 'package.json'),
  JSON.stringify({ name, version, license, type, bin, engines, dependencies }, null, 2),
);
execute(
  'npm',
  [
    'install',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--no-package-lock',
    '--os=linux',
    `--cpu=${cpu}`,
    '--libc=glibc',
  ],
  { cwd: folder },
);

const binary = join(folder, `node_modules/@koromix/koffi-linux-${cpu}/linux_${cpu}/koffi.node`);
if (!existsSync(binary) || readFileSync(binary).readUInt16LE(18) !== MACHINES[cpu]) {
  console.error(`npm did not install koffi's binary for ${cpu}, so the bundle could not reach an NPU.`);
  process.exit(1);
}
// This file names the registry that the builder used, so it stays out of the archive.
rmSync(join(folder, 'node_modules/.package-lock.json'), { force: true });
const archive = resolve(process.env.INIT_CWD ?? '.', `${name}-${version}-linux-${cpu}.tar.gz`);
execute('tar', ['-czf', archive, '-C', stage, name]);
console.log(archive);
