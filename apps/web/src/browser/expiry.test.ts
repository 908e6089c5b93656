import { expect, test } from 'vitest';
import { expiredKeys } from './expiry.ts';

const DAY_MS = 86_400_000;
const newest = Array.from({ length: 24 }, (_, i) => `new ${i}`);

test.each([
  [0.5, ['unlisted']],
  [2, ['earlier step', 'unlisted']],
  [91, ['earlier step', 'on screen', 'unlisted']],
])('after %s days, a tab has lost only %j', (days, expired) => {
  const tabs = [{ keys: ['earlier step', 'on screen'], usedAt: 0 }];
  expect(expiredKeys(['earlier step', 'on screen', 'unlisted', ...newest], tabs, days * DAY_MS)).toEqual(
    expired,
  );
});
