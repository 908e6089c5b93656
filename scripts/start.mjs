import { installAndBuild } from './tasks.mjs';

installAndBuild();
// The agent runs in this process, so that it gets Ctrl-C and this script's arguments.
await import('../dist/cli.js');
