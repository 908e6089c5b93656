import { type DeviceReport, deviceReportSchema } from '@aclnn-playground/shared/device-report/schema';
import * as z from 'zod';
import type { TextStorage } from '../ports.ts';
import { readEntry, writeEntry } from './storage-entry.ts';

const KEY = 'aclnn-playground/reports';
/** The tab's other findings need most of its storage. */
const MOST_KEPT = 3;

/** The entry has the version of the reports that it holds. Their keys are the names that the address uses. */
const entryV1 = z.object({ reports: z.array(z.tuple([z.string(), deviceReportSchema])) });

export type KeptReports = [side: string, report: DeviceReport][];

export const readKeptReports = (storage: TextStorage): KeptReports =>
  readEntry(storage, KEY, [entryV1])?.reports ?? [];

/** Keeps as many of the last reports as there is room for. Returns whether the very last is among them. */
export function writeKeptReports(storage: TextStorage, reports: KeptReports): boolean {
  for (let count = Math.min(MOST_KEPT, reports.length); count > 0; count--)
    if (writeEntry(storage, KEY, 1, { reports: reports.slice(-count) })) return true;
  return false;
}
