import type { Entry } from '@aclnn-playground/shared/formats/entry';
import { outlineEntry } from '@aclnn-playground/shared/formats/outline';
import { LISTED_NAMES } from '@aclnn-playground/shared/formats/read-file';
import { MAX_ELEMENTS } from '@aclnn-playground/shared/limits';
import { escapeLine } from '../escape-controls.ts';
import { printTable } from './print-table.ts';

/** Lists the first tensors of a file. A refusal must be quick, so a tensor past the limit has no range. */
export async function printChoices(entries: readonly Entry[]): Promise<string> {
  const rows: string[][] = [];
  for (const entry of entries.slice(0, LISTED_NAMES)) {
    const { about, values } = await outlineEntry(entry, { most: MAX_ELEMENTS });
    rows.push(['', entry.name.slice(0, 200), about, values?.text ?? ''].map(escapeLine));
  }
  return printTable(rows, 3);
}
