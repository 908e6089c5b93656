import { expect, test } from 'vitest';
import { planTests } from './test-plan.mjs';

const WITHOUT_NATIVE = ['--project=unit', '--project=isolated', '--project=agent'];
const EVERYTHING = {
  vitestArgs: [...WITHOUT_NATIVE, '--project=native'],
  runsBrowser: true,
  browserTagsLeftOut: [],
  notes: [],
};

test.each([true, false])('every test runs when nothing is missing, with CI %s', (isCi) => {
  expect(planTests({}, { isCi })).toEqual(EVERYTHING);
});

const CHANGES = [
  ['Linux', { vitestArgs: WITHOUT_NATIVE, browserTagsLeftOut: ['native'] }],
  ['cc', { vitestArgs: WITHOUT_NATIVE, browserTagsLeftOut: ['native'] }],
  ['c++', { vitestArgs: WITHOUT_NATIVE, browserTagsLeftOut: ['native'] }],
  ['openssl', { vitestArgs: [...EVERYTHING.vitestArgs, '--tagsFilter=!openssl'] }],
  ['NumPy', { vitestArgs: [...EVERYTHING.vitestArgs, '--tagsFilter=!python'] }],
  ['nginx', { browserTagsLeftOut: ['nginx'] }],
  ['Chromium', { runsBrowser: false }],
];

test.each(CHANGES)('without %s the other tests run, and a note gives the reason', (need, changes) => {
  expect(planTests({ [need]: 'The reason.' }, { isCi: false })).toEqual({
    ...EVERYTHING,
    ...changes,
    notes: [expect.stringMatching(/did not run\.\n {2}The reason\.$/)],
  });
});

test.each(CHANGES)('without %s CI fails', (need) => {
  expect(planTests({ [need]: 'The reason.' }, { isCi: true })).toEqual({
    error: expect.stringContaining('The reason.'),
  });
});
