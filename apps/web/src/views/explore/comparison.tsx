import { bestFirst } from '@aclnn-playground/shared/analysis/accuracy';
import { sameShape } from '@aclnn-playground/shared/tensor/shape';
import type { ReactNode } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { resultName, shortenNames } from '../../components/target-name.ts';
import { TargetTable } from '../../components/target-table.tsx';
import { useQuery } from '../../components/use-query.ts';
import { printCount, t, translate } from '../../locales/i18n.ts';
import { filterTarget, selectTarget, setFilter } from '../../state/edits/selection.ts';
import { type Outcome, type ResultSet, reportOf, type TargetResult } from '../../state/results.ts';
import { useApp } from '../../state/use-app.ts';
import type { Report } from '../../workers/result.ts';
import { type ComparisonColumn, listColumns } from './comparison-columns.ts';
import { SampleNote } from './sample-note.tsx';
import { useScaleFor, useSelectedIndex } from './use-results.ts';

function WhyNoFigures({ outcome, columns }: { outcome: Outcome; columns: number }) {
  const isFailure = outcome.state === 'failed';
  return (
    <td colSpan={columns} className={isFailure ? 'text wrap bad' : 'text wrap muted'}>
      {isFailure
        ? translate(outcome.failure.reason)
        : t(outcome.state === 'otherCall' ? 'import.otherCall' : 'answer.running')}
    </td>
  );
}

function Differences({
  result: { key, target },
  selectedKey,
}: {
  result: TargetResult;
  selectedKey: string;
}) {
  const { analyst, edit } = useApp();
  const count = useQuery([key, selectedKey], () => analyst.countDifferences(selectedKey, key));
  if (!count) return count;
  return (
    <LinkButton title={t('compare.list')} onClick={() => edit(setFilter({ differsFrom: target }))}>
      {printCount(count)}
    </LinkButton>
  );
}

/** A count of wrong results lists them in the table of elements. */
function Cell({ column, report, target }: { column: ComparisonColumn; report: Report; target: number }) {
  const { edit } = useApp();
  if ('print' in column) return <td>{column.print(report)}</td>;
  const count = column.count(report);
  if (count === 0) return <td>0</td>;
  return (
    <td className="faulty">
      <LinkButton title={t('compare.listFaults')} onClick={() => edit(filterTarget(target, column.filter))}>
        {printCount(count)}
      </LinkButton>
    </td>
  );
}

/** Returns the targets' indexes, from the best answer to the worst. Those without an answer come last. */
function rankTargets(reports: (Report | undefined)[]): number[] {
  return [...reports.keys()].sort((a, b) => {
    const first = reports[a];
    const second = reports[b];
    return first && second ? bestFirst(first.accuracy, second.accuracy) : Number(!first) - Number(!second);
  });
}

const haveSameType = (a: Report | undefined, b: Report | undefined): boolean =>
  !!a && !!b && a.outDtype === b.outDtype && sameShape(a.shape, b.shape);

export function Comparison({ set }: { set: ResultSet }) {
  const { edit } = useApp();
  const selected = useSelectedIndex(set);
  const reports = set.results.map(reportOf);
  const columns = listColumns(
    useScaleFor(reports[selected]),
    reports.filter((report) => report !== undefined),
  );
  // Results of different dtypes differ nearly everywhere, so only those of one dtype and shape are compared bit for bit.
  const isTwin = (index: number): boolean =>
    index !== selected && haveSameType(reports[index], reports[selected]);
  const hasTwins = reports.some((_, index) => isTwin(index));
  const headings = [...columns, ...(hasTwins ? [{ name: 'differs', term: 'differs' } as const] : [])];

  function cellsOf(index: number): ReactNode {
    const result = set.results[index];
    const report = reports[index];
    if (!report) return <WhyNoFigures outcome={result.outcome} columns={headings.length} />;
    return (
      <>
        {columns.map((column) => (
          <Cell key={column.name} column={column} report={report} target={index} />
        ))}
        {hasTwins && (
          <td>{isTwin(index) && <Differences result={result} selectedKey={set.results[selected].key} />}</td>
        )}
      </>
    );
  }

  const sampled = reports.find((report) => report?.summary.unsampled)?.summary;
  return (
    <>
      <TargetTable
        columns={headings.map(({ name, term }) => ({ name: `compare.${name}`, term }))}
        ranked={rankTargets(reports)}
        fullNames={set.results.map((_, index) => resultName(set, index))}
        shortened={shortenNames(set)}
        selected={selected}
        onSelect={(index) => edit(selectTarget(index))}
        cellsOf={cellsOf}
      />
      <SampleNote summary={sampled} />
    </>
  );
}
