import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkDriver } from '../../src/doctor/host-checks.ts';
import { useSandbox } from '../fixtures.ts';

test('the driver is known by its device files', () => {
  const { folder } = useSandbox();
  expect(checkDriver(folder)).toMatchObject({ state: 'failed', finding: { key: 'finding.noDriver' } });
  for (const name of ['davinci_manager', 'davinci0']) writeFileSync(join(folder, name), '');
  expect(checkDriver(folder).state).toBe('ok');
});
