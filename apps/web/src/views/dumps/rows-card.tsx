import { printDistance, printRowCosine } from '@aclnn-playground/shared/dumps/diff/cells';
import type { DiffCall } from '@aclnn-playground/shared/dumps/diff/diff';
import { type DiffRow, dtypeOf, shapeOf } from '@aclnn-playground/shared/dumps/diff/diff-row';
import { describeGap, isGap, printScalar } from '@aclnn-playground/shared/dumps/diff/explain';
import { statisticErrorsOf } from '@aclnn-playground/shared/dumps/diff/statistics';
import { isTensor, STATISTICS } from '@aclnn-playground/shared/dumps/read/dump-call';
import type { Sides } from '@aclnn-playground/shared/dumps/read/parts';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { printShape } from '@aclnn-playground/shared/tensor/shape';
import { useState } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { Card, SidewaysScroll } from '../../components/card.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { ElementTable } from './element-table.tsx';

/** These are msprobe's own headings, which its users know in either language. */
const METRICS = ['Cosine', 'EucDist', 'MaxAbsErr', 'MaxRelativeErr', '< 0.001', '< 0.005'];
/** A call such as a fused optimiser's can have thousands of tensors. */
const LISTED = 200;

const printPair = (got = '', expected = ''): string =>
  got === expected ? got : `${got || '–'} / ${expected || '–'}`;

function printType({ got, expected }: DiffRow): string {
  const shape = shapeOf(got ?? expected);
  return shape ? `${printPair(dtypeOf(got), dtypeOf(expected))} ${printShape(shape)}` : '';
}

function listMetrics(row: DiffRow): string[] {
  if (!row.figures) return [];
  const { counts, relativeL2, metrics } = row.figures;
  const print = (figure: number | null): string => (figure === null ? 'N/A' : printRounded(figure, 4));
  return [
    ...(['inf', 'nan'] as const).map((kind) =>
      printPair(String(counts.got[kind]), String(counts.expected[kind])),
    ),
    printDistance(relativeL2),
    printRowCosine(row),
    ...[metrics.euclideanDistance, metrics.maxAbsError, metrics.maxRelativeError].map(print),
    ...[metrics.oneThousandthRatio, metrics.fiveThousandthsRatio].map(print),
  ];
}

function listStatistics(row: DiffRow): string[] {
  const errors = statisticErrorsOf(row);
  const printPercent = (error: number | null): string => (error === null ? '–' : `${printRounded(error)}%`);
  return errors ? STATISTICS.map((figure) => printPercent(errors[figure])) : [];
}

function describeOtherwise(row: DiffRow): string {
  if (isGap(row)) return translate(describeGap(row));
  return row.status === 'scalar'
    ? printPair(printScalar(row.got), printScalar(row.expected))
    : t('dump.noElements');
}

/** Lists a call's inputs and outputs, and the elements of one. Give it a key for each call. */
export function RowsCard({ call, dumps }: { call: DiffCall; dumps: Sides<number> }) {
  const { rows, name } = call;
  const hasElements = ({ status }: DiffRow): boolean => status === 'compared';
  const [opened, setOpened] = useState(() =>
    [rows[call.row ?? -1], ...rows.toReversed()].find((row) => row && hasElements(row)),
  );
  const isStatistics = !rows.some(hasElements) && rows.some(statisticErrorsOf);
  const headings = isStatistics
    ? STATISTICS.map((figure) => t(`dumps.statistic.${figure}`))
    : ['Inf', 'NaN', t('dumps.relativeL2'), ...METRICS];
  const { got, expected, difference } = opened ?? {};
  if (rows.length === 0) return null;
  return (
    <Card title={t('dumps.rows')} aside={<span className="note">{t('dumps.pairs')}</span>}>
      <SidewaysScroll label={t('dumps.rows')}>
        <table className="table mono dump-rows">
          <thead>
            <tr>
              <th className="text">{t('dumps.row')}</th>
              <th className="text">{t('dumps.type')}</th>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, LISTED).map((row) => {
              const cells = isGap(row) ? [] : (isStatistics ? listStatistics : listMetrics)(row);
              const short = (row.name.startsWith(name) && row.name.slice(name.length + 1)) || row.name;
              return (
                <tr key={row.name} data-selected={row === opened || undefined}>
                  <td className="name">
                    {hasElements(row) ? (
                      <LinkButton onClick={() => setOpened(row)}>{short}</LinkButton>
                    ) : (
                      short
                    )}
                  </td>
                  <td className="name muted">{printType(row)}</td>
                  {cells.map((cell, column) => (
                    <td key={headings[column]}>{cell}</td>
                  ))}
                  {cells.length === 0 && (
                    <td colSpan={headings.length} className={isGap(row) ? 'text remark bad' : 'name remark'}>
                      {describeOtherwise(row)}
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </SidewaysScroll>
      {rows.length > LISTED && <p className="note">{t('dumps.moreRows', { rows: rows.length - LISTED })}</p>}
      {isTensor(got) && isTensor(expected) && (
        <ElementTable
          key={got.name}
          dumps={dumps}
          tensors={{ got, expected }}
          differs={difference?.witness !== undefined}
        />
      )}
    </Card>
  );
}
