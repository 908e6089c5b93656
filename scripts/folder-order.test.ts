import { expect, test } from 'vitest';
import { findViolations } from './folder-order.mjs';

const TENSOR = 'packages/shared/src/tensor/view.ts';
const STATE = 'apps/web/src/state/store.ts';

test.each([
  [TENSOR, "import { a } from './shape.ts';"],
  [TENSOR, "import { a } from '../numbers/dtypes.ts';"],
  [TENSOR, "import { a } from '../limits.ts';"],
  ['packages/shared/src/tensor/view.test.ts', "import { a } from '../jobs/job.ts';"],
  [STATE, "import { a } from '@aclnn-playground/shared/jobs/job';"],
  ['apps/web/src/main.tsx', "import { A } from './app.tsx';\nimport './views/views.tsx';"],
  ['apps/agent/src/cann/npu.ts', "import koffi from 'koffi';"],
])('%s may hold %s', (path, source) => {
  expect(findViolations(path, source)).toEqual([]);
});

test.each([
  [TENSOR, "\nimport { a } from '../jobs/job.ts';", ":2 imports '../jobs/job.ts'. tensor may not use jobs"],
  [TENSOR, "import type {\n  A,\n} from '../device.ts';", 'tensor may not use device.ts'],
  [TENSOR, "export * from '../jobs/job.ts';", 'tensor may not use jobs'],
  [TENSOR, "await import('../jobs/job.ts');", 'tensor may not use jobs'],
  [TENSOR, "import { a } from '@aclnn-playground/shared/jobs/job';", 'Only the apps'],
  [STATE, "import '../views/slides.css';", 'state may not use views'],
  [STATE, "import { A } from '../app.tsx';", 'state may not use app.tsx'],
  [STATE, "new Worker(new URL('../plots/a.ts', import.meta.url));", 'state may not use plots'],
  [STATE, "import { a } from '../../../agent/src/log.ts';", 'must stay inside apps/web/src'],
  [STATE, "import { a } from '@aclnn-playground/agent';", 'only the shared one'],
  ['apps/agent/src/devices/device-pool.ts', "import type { A } from 'koffi';", 'Only apps/agent/src/cann/'],
  ['apps/web/src/utils/a.ts', '', 'utils is not listed'],
  ['packages/shared/src/utils.ts', '', 'utils.ts is not listed'],
])('%s may not hold %j', (path, source, message) => {
  expect(findViolations(path, source)).toEqual([expect.stringContaining(message)]);
});
