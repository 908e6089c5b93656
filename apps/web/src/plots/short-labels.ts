import type { LayoutAxis } from 'plotly.js';
import type { Range } from '../workers/scale.ts';

// Plotly measures every tick label that has moved, and lays the page out again for each, which is a fifth of its
// time. A label of a few characters fits without that.

/** Says that no tick of a linear axis needs more than six characters. */
export function hasShortLabels([from, to]: Range): boolean {
  const largest = Math.max(Math.abs(from), Math.abs(to));
  return largest < 1e4 && to - from > Math.max(largest, 1) / 20;
}

/** With these settings, Plotly measures no label. A title on the axis would make it measure them again. */
export const UNMEASURED: Partial<LayoutAxis> = {
  automargin: false,
  ticklabeloverflow: 'allow',
  tickangle: 0,
};

const TICK_DISTANCE = 80;
const HALF_A_CHARACTER = 3.6;

/** Lists round values for an x axis of `width` pixels, without a label that would pass its end by more than `margin`. */
export function listShortTicks([from, to]: Range, width: number, margin: number): number[] {
  const least = (to - from) / (Math.max(4, Math.min(9, width / TICK_DISTANCE)) + 1);
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * ([2, 5].find((factor) => factor * decade >= least) ?? 10);
  const ticks: number[] = [];
  for (let multiple = Math.ceil(from / step); multiple * step <= to; multiple++) {
    const tick = Number((multiple * step).toPrecision(10));
    const room = margin + (width * (to - tick)) / (to - from);
    if (room >= HALF_A_CHARACTER * String(tick).length) ticks.push(tick);
  }
  return ticks;
}
