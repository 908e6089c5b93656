import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawBands, estimateTextWidth, measureLabels } from './bands.ts';
import { PALETTES } from './palette.ts';

const area = { range: [-20, 20], width: 400 } as const;

test('a band is cut to the plot, and shades every panel', () => {
  const { shapes, annotations } = drawBands(
    [
      { kind: 'notFinite', from: 10, to: Infinity, label: '<b>' },
      { kind: 'lostToZero', from: -50, to: -30, label: 'out of sight' },
    ],
    PALETTES.light,
    {
      ...area,
      panels: [
        [0.6, 1],
        [0, 0.4],
      ],
    },
  );
  expect(shapes).toMatchObject([
    { x0: 10, x1: 20, y0: 0.6, y1: 1 },
    { x0: 10, x1: 20, y0: 0, y1: 0.4 },
  ]);
  expect(annotations).toMatchObject([{ text: '&#60;b&#62;', x: 10.5, y: 0.6 }]);
});

test('a band of one input is visible, also at the edge', () => {
  const { shapes } = drawBands([{ kind: 'notFinite', from: 20, to: 20 }], PALETTES.dark, area);
  expect(shapes).toMatchObject([{ x0: expect.closeTo(19.7), x1: 20 }]);
});

test('the label of a narrow band stays out of the middle', () => {
  const label = 'lost to 0';
  const [left, right] = drawBands(
    [
      { kind: 'lostToZero', from: -6, to: -5, label },
      { kind: 'notFinite', from: 5, to: 6, label: 'Inf from 5' },
    ],
    PALETTES.light,
    area,
  ).annotations;
  // One unit of the axis is ten pixels.
  expect(Number(left.x) + estimateTextWidth(label) / 10).toBeCloseTo(-5.5);
  expect(right.x).toBeCloseTo(5.5);
});

test('the strip for the labels is as high as their rows', () => {
  const band = (label) => ({ kind: 'notFinite', from: 10, to: 20, label }) as const;
  expect([[], [band('a')], [band('a'), band('b')]].map((bands) => measureLabels(bands, area))).toEqual([
    0, 22, 39,
  ]);
});

test('labels stay inside the plot and apart', () => {
  const band = fc
    .tuple(fc.integer({ min: -20, max: 20 }), fc.nat(30), fc.stringMatching(/^[a-z溢出]{1,30}$/))
    .map(([from, size, label]) => ({ kind: 'notFinite' as const, from, to: from + size, label }));
  fc.assert(
    fc.property(fc.array(band, { minLength: 1, maxLength: 12 }), (bands) => {
      const boxes = drawBands(bands, PALETTES.light, area).annotations.map(({ x, xanchor, text, yshift }) => {
        const size = estimateTextWidth(text ?? '');
        const left = (Number(x) + 20) * 10 - (xanchor === 'right' ? size : 0);
        return { left, right: left + size, yshift };
      });
      expect(boxes.length).toBeGreaterThan(0);
      for (const box of boxes) {
        expect(box.left).toBeGreaterThanOrEqual(0);
        expect(box.right).toBeLessThanOrEqual(400);
        const covered = boxes.filter(
          (other) => other.yshift === box.yshift && other.left < box.right && box.left < other.right,
        );
        expect(covered).toEqual([box]);
      }
    }),
  );
});
