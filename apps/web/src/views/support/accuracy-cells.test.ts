import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { performJob } from '@aclnn-playground/shared/jobs/jobs';
import { writeSurvey } from '@aclnn-playground/shared/jobs/survey-csv';
import { simulatorHost } from '@aclnn-playground/shared/protocol/simulator-host';
import { expect, test } from 'vitest';
import { simulatorOf } from '../../connection/places.ts';
import { createCellBuilder } from './accuracy-cells.ts';

test.each([
  ['310p', true],
  ['910', false],
])('tanh on the %s is marked as undocumented, in its cell and in the CSV: %s', async (product, isMarked) => {
  const place = simulatorOf(product);
  const request = { operator: 'tanh', dtype: 'float16', outDtype: 'float16', inplace: false, samples: 64 };
  const handle = simulatorHost().getDeviceHandle(place.device);
  const report = await performJob('sweep', handle, request, createSilentContext(), () => {});
  const task = { place, request, report };
  const { text, about } = createCellBuilder(undefined, 'digits')(task);
  expect(text).toMatch(isMarked ? /^\(≤ \d.*\)$/ : /^≤ \d/);
  expect(about.includes('Undocumented')).toBe(isMarked);
  expect(writeSurvey([task]).includes('Undocumented')).toBe(isMarked);
});
