import { expect, test } from 'vitest';
import { assessText } from '../../../../packages/shared/test/helpers.ts';
import { findFaultRanges } from './fault-ranges.ts';

const rangesOf = async (operator, text, options?) =>
  findFaultRanges(
    await assessText(operator, text, { dtype: 'float16', ...options }),
    { kind: 'linear' },
    [-40, 40],
  );

test('a few inputs in any order give the true edges of float16 exp', async () => {
  expect(await rangesOf('exp', '14, -30, 1, nan, 13, 2')).toEqual([
    { kind: 'lostToZero', from: -Infinity, to: expect.closeTo(-17.336, 3) },
    { kind: 'inf', from: expect.closeTo(11.09, 3), to: Infinity },
  ]);
  expect(await rangesOf('exp', '1, 2')).toEqual([]);
});

test('a range around a pole ends on both sides, also where the inputs do not', async () => {
  // 1 / x overflows float16 for sizes below 1 / 65520.
  const edge = (sign) => expect.closeTo(sign / 65520, 7);
  expect(await rangesOf('reciprocal', '1e-6, 1')).toEqual([{ kind: 'inf', from: edge(-1), to: edge(1) }]);
});

test('a kernel’s own fault covers only the inputs that show it', async () => {
  expect(await rangesOf('sqrt', '1, 4, 9, 16', { got: '1, nan, nan, 4' })).toEqual([
    { kind: 'nan', from: 4, to: 9 },
  ]);
});
