// This script serves the page with hot reload, and runs an agent that restarts when its source changes.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { createServer } from 'vite';
import { buildAgent } from '../apps/agent/build.mjs';
import { ROOT } from './tasks.mjs';

const AGENT_PORT = process.env.AGENT_PORT ?? '7910';
const token = randomBytes(24).toString('base64url');

await buildAgent({ watch: true });
const page = await createServer({
  root: `${ROOT}apps/web`,
  server: { proxy: { '/ws': { target: `http://127.0.0.1:${AGENT_PORT}`, ws: true } } },
});
await page.listen();

const agent = spawn(
  process.execPath,
  ['--watch', 'dist/cli.js', 'serve', '--no-open', '--port', AGENT_PORT, ...process.argv.slice(2)],
  {
    cwd: ROOT,
    env: { ...process.env, ACLNN_PLAYGROUND_TOKEN: token },
    stdio: ['ignore', 'ignore', 'inherit'],
  },
);
process.on('exit', () => agent.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
console.log(`Open ${page.resolvedUrls.local[0]}#token=${token}`);
