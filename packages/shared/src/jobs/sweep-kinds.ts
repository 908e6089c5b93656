import { FAULTS } from '../analysis/faults.ts';

/**
 * Each swept input is of one kind, and the gravest kinds come first. A `safe` result is finite like its true
 * answer, and neither saturated nor lost to 0.
 */
export const RANGE_KINDS = [
  ...FAULTS,
  'notPrediction',
  'undecided',
  'pole',
  'outsideDomain',
  'inputNonFinite',
  'safe',
] as const;
export type RangeKind = (typeof RANGE_KINDS)[number];

/** An array of kinds holds these numbers. */
export const RANGE_KIND = Object.fromEntries(RANGE_KINDS.map((kind, code) => [kind, code])) as Record<
  RangeKind,
  number
>;

/** Released pages and stored findings know exactly these kinds, so this list never changes. */
export const FIRST_RANGE_KINDS = [
  'inf',
  'nan',
  'saturated',
  'lostToZero',
  'missed',
  'notPrediction',
  'pole',
  'outsideDomain',
  'inputNonFinite',
  'safe',
] as const;
