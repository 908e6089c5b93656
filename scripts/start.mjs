import { installAndBuild } from './tasks.mjs';

installAndBuild();
// In this process, so that Ctrl-C reaches the agent, and the arguments are the agent's.
await import('../dist/cli.js');
