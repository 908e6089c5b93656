import { printDigits } from '@aclnn-playground/shared/analysis/digits';
import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { outcomeOf } from '@aclnn-playground/shared/jobs/attempt';
import type { SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import { accuracyOf, type SweepAccuracy } from '@aclnn-playground/shared/jobs/sweep-accuracy';
import { listSafeRanges, longestOf } from '@aclnn-playground/shared/jobs/sweep-headline';
import { LinkButton, Term, type TermName } from '../../components/buttons.tsx';
import { Dot, SidewaysScroll } from '../../components/card.tsx';
import { printError } from '../../components/print-error.ts';
import { shortenNumber } from '../../components/shorten-number.ts';
import { figuresOf } from '../../components/summary-figures.tsx';
import { shorten } from '../../components/target-name.ts';
import { taskName } from '../../components/task-list.tsx';
import { type TextKey, t } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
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

const digitsColumn = (name: 'typicalDigits' | 'worstDigits'): Column => ({
  name: `compare.${name}`,
  term: 'sweptDigits',
  print: (_, accuracy) => printDigits(accuracy?.[name] ?? null),
});

const WORST_NORMAL: Column = {
  name: 'sweep.worstNormal',
  term: 'worstNormal',
  print: (_, accuracy) => printDigits(accuracy?.worstNormalDigits ?? null),
};

const errorColumn = (name: 'typicalRelError' | 'maxRelError' | 'maxAbsError', term: TermName): Column => ({
  name: `compare.${name}`,
  term,
  print: (_, accuracy) => printError('relative', accuracy?.[name] ?? null),
});

const kernelColumn = (name: keyof ReturnType<typeof figuresOf>, term: TermName): Column => ({
  name: `compare.${name}`,
  term,
  print: ({ summary }) => figuresOf(summary)[name],
});

const COLUMNS: Record<ErrorScale, Column[]> = {
  digits: [SAFE_RANGE, digitsColumn('typicalDigits'), digitsColumn('worstDigits'), WORST_NORMAL],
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
  const { targets: colours } = usePalette();
  const { names, shared } = shorten(tasks.map(taskName));
  const accuracies = tasks.map(({ request, report }) => report?.answer && accuracyOf(request, report.answer));
  const ranked = [...tasks.keys()].sort((a, b) => mostExactFirst(accuracies[a], accuracies[b]));
  const hasRanges = tasks.some(({ report }) => report?.answer?.ranges.length);
  const isWorstSubnormal = accuracies.some(
    (accuracy) => accuracy && printDigits(accuracy.worstDigits) !== printDigits(accuracy.worstNormalDigits),
  );
  const columns = COLUMNS[scale].filter(
    (column) => (column !== SAFE_RANGE || hasRanges) && (column !== WORST_NORMAL || isWorstSubnormal),
  );
  const isSeveral = tasks.length > 1;

  function cellsOf(index: number) {
    const task = tasks[index];
    const { report } = task;
    if (report)
      return columns.map(({ name, print }) => <td key={name}>{print(report, accuracies[index])}</td>);
    return (
      <td colSpan={columns.length} className="text muted">
        {t(`outcome.${outcomeOf(task)}`)}
      </td>
    );
  }

  return (
    <>
      <SidewaysScroll label={t('compare.title')}>
        <table className="table comparison mono">
          <thead>
            <tr>
              <th className="text">{shared || t('compare.target')}</th>
              {columns.map(({ name, term }) => (
                <th key={name}>
                  <Term name={term}>{t(name)}</Term>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ranked.map((index) => (
              <tr key={index} data-selected={(isSeveral && index === active) || undefined}>
                <td className="text">
                  <LinkButton
                    aria-label={taskName(tasks[index])}
                    aria-pressed={index === active}
                    onClick={() => onPick(index)}
                  >
                    <Dot colour={colours[index]} />
                    {names[index]}
                  </LinkButton>
                </td>
                {cellsOf(index)}
              </tr>
            ))}
          </tbody>
        </table>
      </SidewaysScroll>
      {isSeveral && scale === 'ulp' && <p className="note">{t('scale.ulpNote')}</p>}
    </>
  );
}
