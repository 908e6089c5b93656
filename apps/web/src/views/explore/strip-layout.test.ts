import { expect, test } from 'vitest';
import { arrangeSteps } from './strip-layout.ts';

test.each([
  ['..!', 700, false, '1 1 1', 3],
  ['.....!!.', 700, false, '1 1 1 1 1 1 1 1', 4],
  ['.....!!.', 350, false, '5 1 1 1', 2],
  ['.....!!.', 350, true, '1 1 1 1 1 1 1 1', 3],
  ['!..........!........', 700, false, '1 10 1 8', 4],
])('the steps %s in %d px keep each harmful one in sight', (steps, width, showsAll, counts, columns) => {
  const strip = arrangeSteps(
    [...steps].map((step) => step === '!'),
    width,
    showsAll,
  );
  expect([strip.cells.map(({ count }) => count).join(' '), strip.columns]).toEqual([counts, columns]);
});
