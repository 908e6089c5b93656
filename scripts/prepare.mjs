import { installAndBuild } from './tasks.mjs';

// `npm pack` and an install from a git URL need dist/. `pnpm install` does not, and npm's inner
// install of a git clone would build it a second time.
const { npm_config_user_agent: agent = '', npm_command: command, _PACOTE_NO_PREPARE_: inner } = process.env;
if (!inner && !(agent.startsWith('pnpm') && command === 'install')) installAndBuild();
