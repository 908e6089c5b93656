import { printCosine, printDigits, printShareOfBound } from '@aclnn-playground/shared/analysis/digits';
import { FAULT_GROUPS, type FaultGroup } from '@aclnn-playground/shared/analysis/faults';
import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { TermName } from '../../components/buttons.tsx';
import { printError } from '../../components/print-error.ts';
import { figuresOf } from '../../components/summary-figures.tsx';
import { printCount } from '../../locales/i18n.ts';
import type { Filter } from '../../state/setup.ts';
import type { Report } from '../../workers/result.ts';

type FigureName = keyof typeof FIGURES;

/** A column either prints a figure, or counts the wrong results that `filter` lists. */
export type ComparisonColumn = { name: FigureName | FaultGroup | 'mismatches'; term: TermName } & (
  | { print(report: Report): string }
  | { count(report: Report): number; filter: Filter }
);

const printIfAny = (value: number | null | undefined, print: (value: number) => string): string =>
  typeof value === 'number' ? print(value) : '–';

const FIGURES = {
  typicalDigits: { term: 'digits', print: ({ accuracy }) => printDigits(accuracy.typicalDigits) },
  worstDigits: { term: 'digits', print: ({ accuracy }) => printDigits(accuracy.worstDigits) },
  typicalRelError: {
    term: 'relative',
    print: ({ accuracy }) => printError('relative', accuracy.typicalRelError),
  },
  maxRelError: { term: 'relative', print: ({ accuracy }) => printError('relative', accuracy.maxRelError) },
  meanAbsError: { term: 'absolute', print: ({ accuracy }) => printError('absolute', accuracy.meanAbsError) },
  maxAbsError: { term: 'absolute', print: ({ accuracy }) => printError('absolute', accuracy.maxAbsError) },
  relativeL2: { term: 'relativeL2', print: ({ accuracy }) => printError('relative', accuracy.relativeL2) },
  cosine: { term: 'cosine', print: ({ accuracy }) => printCosine(accuracy.cosine) },
  alike: { term: 'alike', print: ({ accuracy }) => printCount(accuracy.alike) },
  max: { term: 'ulp', print: ({ summary }) => figuresOf(summary).max },
  mean: { term: 'ulp', print: ({ summary }) => figuresOf(summary).mean },
  correct: { term: 'correctlyRounded', print: ({ summary }) => figuresOf(summary).correct },
  condition: { term: 'sumCondition', print: ({ sums }) => printIfAny(sums?.typicalCondition, printRounded) },
  share: { term: 'boundShare', print: ({ sums }) => printIfAny(sums?.worstShare, printShareOfBound) },
} satisfies Record<string, { term: TermName; print(report: Report): string }>;

const FIGURES_BY_SCALE: Record<ErrorScale, FigureName[]> = {
  digits: ['typicalDigits', 'worstDigits', 'relativeL2', 'cosine'],
  relative: ['typicalRelError', 'maxRelError', 'relativeL2', 'cosine'],
  absolute: ['meanAbsError', 'maxAbsError', 'relativeL2', 'cosine'],
  ulp: ['max', 'mean', 'correct'],
};

const MISMATCHES: ComparisonColumn = {
  name: 'mismatches',
  term: 'mismatch',
  count: ({ summary }) => summary.nonFiniteMismatch,
  filter: { mark: 'nonFiniteMismatch' },
};

export const GROUPS = Object.keys(FAULT_GROUPS) as FaultGroup[];

export const countGroup = ({ accuracy }: Report, fault: FaultGroup): number =>
  FAULT_GROUPS[fault].reduce((sum, one) => sum + accuracy.faults[one], 0);

/** The rare kinds of result get a column only while a result has them. */
export function listColumns(scale: ErrorScale, reports: readonly Report[]): ComparisonColumn[] {
  const hasAlike = scale !== 'ulp' && reports.some(({ accuracy }) => accuracy.alike > 0);
  const hasBound = reports.some(({ sums }) => sums?.bounded);
  const hasCancelling = reports.some(({ sums }) => (sums?.worstCondition ?? 1) > 1);
  const names: FigureName[] = [
    ...(hasAlike ? (['alike'] as const) : []),
    // Beside a sum's figures there is no room for the cosine, which says the least.
    ...FIGURES_BY_SCALE[scale].filter((name) => !hasBound || name !== 'cosine'),
    ...(hasCancelling ? (['condition'] as const) : []),
    ...(hasBound ? (['share'] as const) : []),
  ];
  const figures = names.map((name) => ({ name, ...FIGURES[name] }));
  if (scale === 'ulp') return [...figures, MISMATCHES];
  const areIntegers = reports.length > 0 && reports.every(({ outDtype }) => isInteger(outDtype));
  const usual: FaultGroup[] = areIntegers ? ['wrapped'] : ['nonFinite', 'lostToZero'];
  const groups = GROUPS.filter(
    (fault) => usual.includes(fault) || reports.some((report) => countGroup(report, fault) > 0),
  );
  const faults = groups.map((fault) => ({
    name: fault,
    term: fault,
    count: (report: Report) => countGroup(report, fault),
    filter: { fault },
  }));
  return [...faults, ...figures];
}
