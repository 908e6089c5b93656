import { isTensor } from '../read/dump-call.ts';
import type { DiffRow } from './diff-row.ts';
import { isFiniteByStatistics } from './statistics.ts';

// The terminal and the page print a row's figures in the same way.

export function printDistance(distance?: number | null): string {
  if (distance === undefined || distance === null) return '–';
  return distance === 0 ? '0' : distance.toExponential(1).replace('Infinity', 'Inf').replace('e+', 'e');
}

/** msprobe writes N/A where Inf or NaN stands in other places. */
export function printRowCosine(row?: DiffRow): string {
  return row?.figures?.metrics.cosine?.toFixed(6) ?? (row?.figures ? 'N/A' : '–');
}

/** Gives the count of the side that is judged. Statistics only say whether there is any. */
export function printNonFinite(row?: DiffRow): string {
  if (row?.figures) return String(row.figures.counts.got.inf + row.figures.counts.got.nan);
  const statistics = isTensor(row?.got) && row.got.statistics;
  if (!statistics) return '–';
  return isFiniteByStatistics(statistics) ? '0' : '≥ 1';
}
