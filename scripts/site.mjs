// This script copies the page for a static host. It works under any path, with the simulators in the browser.
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { installAndBuild, ROOT } from './tasks.mjs';

const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? 'site');
installAndBuild();
cpSync(`${ROOT}dist/web`, folder, { recursive: true });
console.log(folder);
