import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildStandIn } from './stand-in/build.ts';

/** The tests drive the bundled agent, as users get it. */
export default function setup() {
  execFileSync(process.execPath, [fileURLToPath(new URL('../build.mjs', import.meta.url))], {
    stdio: 'inherit',
  });
  buildStandIn();
}
