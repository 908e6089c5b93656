import { printDigits, printTypicalDigits } from '@aclnn-playground/shared/analysis/digits';
import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { outcomeOf } from '@aclnn-playground/shared/jobs/attempt';
import type { SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import { accuracyOf, type SweepAccuracy } from '@aclnn-playground/shared/jobs/sweep-accuracy';
import { listSafeRanges, longestOf } from '@aclnn-playground/shared/jobs/sweep-headline';
import type { TermName } from '../../components/buttons.tsx';
import { printError } from '../../components/print-error.ts';
import { shortenNumber } from '../../components/shorten-number.ts';
import { figuresOf } from '../../components/summary-figures.tsx';
import { shorten } from '../../components/target-name.ts';
import { TargetTable } from '../../components/target-table.tsx';
import { nameTasks } from '../../components/task-list.tsx';
import { type TextKey, t } from '../../locales/i18n.ts';
import type { SweepTask } from './sweeps.ts';

interface Column {
  name: TextKey;
  term: TermName;
  print(report: SweepReport, accuracy?: SweepAccuracy): string;
}

/** The list of ranges has every digit of the ends. */
const shortenEnd = (end: string): string => shortenNumber(end, 13);

function printSafeRange({ answer }: SweepReport): string {
  const safe = answer ? listSafeRanges(answer) : [];
  if (safe.length === 0) return '–';
  const { from, to } = longestOf(safe);
  const range = t('sweep.fromTo', { from: shortenEnd(from), to: shortenEnd(to) });
  return safe.length > 1 ? t('sweep.andMore', { range, more: safe.length - 1 }) : range;
}

const SAFE_RANGE: Column = { name: 'sweep.safeRange', term: 'safeRange', print: printSafeRange };

const TYPICAL_DIGITS: Column = {
  name: 'compare.typicalDigits',
  term: 'sweptDigits',
  print: (_, accuracy) => printTypicalDigits(accuracy ?? { typicalDigits: null }),
};

const WORST_DIGITS: Column = {
  name: 'compare.worstDigits',
  term: 'sweptDigits',
  print: (_, accuracy) => printDigits(accuracy?.worstDigits ?? null),
};

const WORST_NORMAL: Column = {
  name: 'sweep.worstNormal',
  term: 'worstNormal',
  print: (_, accuracy) => printDigits(accuracy?.worstNormalDigits ?? null),
};

const errorColumn = (name: 'typicalRelError' | 'maxRelError' | 'maxAbsError', term: TermName): Column => ({
  name: `compare.${name}`,
  term,
  print: (_, accuracy) =>
    `${name === 'typicalRelError' && accuracy?.atCeiling ? '≤ ' : ''}${printError('relative', accuracy?.[name] ?? null)}`,
});

const kernelColumn = (name: keyof ReturnType<typeof figuresOf>, term: TermName): Column => ({
  name: `compare.${name}`,
  term,
  print: ({ summary }) => figuresOf(summary)[name],
});

const COLUMNS: Record<ErrorScale, Column[]> = {
  digits: [SAFE_RANGE, TYPICAL_DIGITS, WORST_DIGITS, WORST_NORMAL],
  relative: [SAFE_RANGE, errorColumn('typicalRelError', 'relative'), errorColumn('maxRelError', 'relative')],
  absolute: [SAFE_RANGE, errorColumn('maxAbsError', 'absolute')],
  ulp: [
    kernelColumn('max', 'ulp'),
    kernelColumn('mean', 'ulp'),
    kernelColumn('correct', 'correctlyRounded'),
    kernelColumn('mismatches', 'mismatch'),
  ],
};

/** Each dtype has inputs of its own, so the counts of faults do not compare, and the digits decide. */
function mostExactFirst(a?: SweepAccuracy, b?: SweepAccuracy): number {
  const typical = (accuracy?: SweepAccuracy): number => accuracy?.typicalDigits ?? -1;
  return typical(b) - typical(a) || (b?.worstDigits ?? 0) - (a?.worstDigits ?? 0);
}

interface SweepTableProps {
  tasks: readonly SweepTask[];
  active: number;
  scale: ErrorScale;
  onPick(index: number): void;
}

/** Gives each target's figures on the scale on show, and picks the target that the details are about. */
export function SweepTable({ tasks, active, scale, onPick }: SweepTableProps) {
  const fullNames = nameTasks(tasks);
  const accuracies = tasks.map(({ request, report }) => report?.answer && accuracyOf(request, report.answer));
  const ranked = [...tasks.keys()].sort((a, b) => mostExactFirst(accuracies[a], accuracies[b]));
  const hasRanges = tasks.some(({ report }) => report?.answer?.ranges.length);
  const isWorstSubnormal = accuracies.some(
    (accuracy) => accuracy && printDigits(accuracy.worstDigits) !== printDigits(accuracy.worstNormalDigits),
  );
  const columns = COLUMNS[scale].filter(
    (column) => (column !== SAFE_RANGE || hasRanges) && (column !== WORST_NORMAL || isWorstSubnormal),
  );

  function cellsOf(index: number) {
    const task = tasks[index];
    const { report } = task;
    if (report)
      return columns.map(({ name, print }) => (
        <td key={name} className={name === SAFE_RANGE.name ? 'wrap' : undefined}>
          {print(report, accuracies[index])}
        </td>
      ));
    return (
      <td colSpan={columns.length} className="text muted">
        {t(`outcome.${outcomeOf(task)}`)}
      </td>
    );
  }

  return (
    <TargetTable
      columns={columns}
      ranked={ranked}
      fullNames={fullNames}
      shortened={shorten(fullNames)}
      selected={active}
      onSelect={onPick}
      cellsOf={cellsOf}
    />
  );
}
