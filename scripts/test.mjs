import { delimiter } from 'node:path';
import { execute, installAndBuild } from './tasks.mjs';
import { planTests } from './test-plan.mjs';

installAndBuild();
// This module imports packages, so it can load only after the install.
const { installTestTools } = await import('./test-tools.mjs');

// Debian keeps nginx in a folder that is not on a user's PATH.
process.env.PATH += `${delimiter}/usr/sbin`;

const plan = planTests(installTestTools(), { isCi: Boolean(process.env.CI) });
if (plan.error) {
  console.error(plan.error);
  process.exit(1);
}
// The notes come last, also when a failed step ends the script.
process.on('exit', () => {
  if (plan.notes.length > 0) console.error(['\nSome tests were left out.', ...plan.notes].join('\n'));
});

execute('npm', ['run', 'lint']);
execute('npm', ['run', 'typecheck']);
execute('npx', ['vitest', 'run', ...plan.vitestArgs]);
process.env.LEAVE_OUT = plan.browserTagsLeftOut.join(',');
if (plan.runsBrowser) execute('npx', ['playwright', 'test']);
