/** A cell of the strip is one step, or several harmless ones that are folded together. */
export interface StripCell {
  first: number;
  count: number;
}

/** A cell and its arrow need this many pixels. A phone's cells break their lines sooner. */
const CELL_WIDTH = 138;
const PHONE_CELL_WIDTH = 112;
const PHONE_WIDTH = 420;
/** More rows would push the plot off the screen. */
const MOST_ROWS = 2;

function foldHarmless(mustShow: readonly boolean[]): StripCell[] {
  const cells: StripCell[] = [];
  for (const [step, isShown] of mustShow.entries()) {
    if (step > 0 && !isShown && !mustShow[step - 1]) cells[cells.length - 1].count++;
    else cells.push({ first: step, count: 1 });
  }
  return cells;
}

/** A long strip folds each run of the steps that need not show. Its rows are about equally full. */
export function arrangeSteps(mustShow: readonly boolean[], width: number, showsAll: boolean) {
  const perRow = Math.max(1, Math.floor(width / (width < PHONE_WIDTH ? PHONE_CELL_WIDTH : CELL_WIDTH)));
  const folded = foldHarmless(mustShow);
  const isLong = mustShow.length > MOST_ROWS * perRow && folded.length < mustShow.length;
  const cells = isLong && !showsAll ? folded : mustShow.map((_, first) => ({ first, count: 1 }));
  return { cells, isLong, columns: Math.ceil(cells.length / Math.ceil(cells.length / perRow)) };
}
