import { printShareOfBound } from '@aclnn-playground/shared/analysis/digits';
import { outcomeOf } from '@aclnn-playground/shared/jobs/attempt';
import type { GrowthPoint } from '@aclnn-playground/shared/jobs/schemas';
import { useElementSize } from '@mantine/hooks';
import { LinkButton, Term } from '../../components/buttons.tsx';
import { Card, SidewaysScroll } from '../../components/card.tsx';
import { PictureLinks } from '../../components/picture-links.tsx';
import { printError } from '../../components/print-error.ts';
import { ScaleSwitch, useScale } from '../../components/scale-switch.tsx';
import { shorten } from '../../components/target-name.ts';
import { TargetTable } from '../../components/target-table.tsx';
import { nameTasks } from '../../components/task-list.tsx';
import { printCount, t } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { Plot } from '../../plots/plot.tsx';
import { useApp } from '../../state/use-app.ts';
import { growthFigure } from './growth-figure.ts';
import { type GrowthTask, inspectLength } from './growths.ts';

const SCALES = ['digits', 'relative'] as const;

/** Sums of different lengths have results of different sizes, so only relative errors compare. */
const useGrowthScale = (): (typeof SCALES)[number] => (useScale() === 'relative' ? 'relative' : 'digits');

const COLUMNS = {
  digits: [
    { name: 'compare.typicalDigits', term: 'digits' },
    { name: 'compare.worstDigits', term: 'digits' },
  ],
  relative: [
    { name: 'compare.typicalRelError', term: 'relative' },
    { name: 'compare.maxRelError', term: 'relative' },
  ],
} as const;

function useColumns() {
  return [
    ...COLUMNS[useGrowthScale()],
    { name: 'growth.faultCount', term: 'faults' },
    { name: 'compare.share', term: 'boundShare' },
  ] as const;
}

function Figures({ point }: { point: GrowthPoint }) {
  const scale = useGrowthScale();
  const { typicalRelError, maxRelError, faults, worstShare, beyondBound } = point;
  return (
    <>
      <td>{printError(scale, typicalRelError)}</td>
      <td>{printError(scale, maxRelError)}</td>
      <td className={faults > 0 ? 'bad' : undefined}>{printCount(faults)}</td>
      <td className={beyondBound > 0 ? 'bad' : undefined}>
        {worstShare === null ? '–' : printShareOfBound(worstShare)}
      </td>
    </>
  );
}

interface GrowthProps {
  tasks: readonly GrowthTask[];
  active: number;
}

/** Gives each target's figures at its longest sum, and picks the target that the details are about. */
export function GrowthTable({ tasks, active, onPick }: GrowthProps & { onPick(index: number): void }) {
  const columns = [{ name: 'growth.longest', term: 'longest' }, ...useColumns()] as const;
  const fullNames = nameTasks(tasks);
  const longest = tasks.map(({ report }) => report?.lengths.at(-1));
  const errorOf = (index: number): number => longest[index]?.typicalRelError ?? 2;

  function cellsOf(index: number) {
    const point = longest[index];
    if (!point)
      return (
        <td colSpan={columns.length} className="text muted">
          {t(`outcome.${outcomeOf(tasks[index])}`)}
        </td>
      );
    return (
      <>
        <td>{printCount(point.length)}</td>
        <Figures point={point} />
      </>
    );
  }

  return (
    <TargetTable
      columns={columns}
      ranked={[...tasks.keys()].sort((a, b) => errorOf(a) - errorOf(b))}
      fullNames={fullNames}
      shortened={shorten(fullNames)}
      selected={active}
      onSelect={onPick}
      cellsOf={cellsOf}
    />
  );
}

export function GrowthPlot({ tasks, busy }: Pick<GrowthProps, 'tasks'> & { busy: boolean }) {
  const app = useApp();
  const { ref, width } = useElementSize();
  const scale = useGrowthScale();
  const palette = usePalette();
  const figure = width > 0 && growthFigure(tasks, { scale, palette, width });
  return (
    <Card title={t('plot.title')} untitled busy={busy}>
      <div ref={ref} style={{ minHeight: 380 }}>
        {figure && (
          <Plot
            figure={figure}
            label={t('growth.description')}
            onPick={([task, length]) => inspectLength(app, tasks, task, length)}
          />
        )}
      </div>
      <div className="row spread">
        <p className="note">{t('growth.hint')}</p>
        <ScaleSwitch shown={scale} scales={SCALES} />
      </div>
      {figure && <PictureLinks figure={figure} tasks={tasks} job="sweep" />}
    </Card>
  );
}

export function Lengths({ tasks, active, name }: GrowthProps & { name?: string }) {
  const app = useApp();
  const columns = useColumns();
  return (
    <Card title={t('growth.byLength')} aside={name && <span className="note">{name}</span>}>
      <SidewaysScroll label={t('growth.byLength')}>
        <table className="table mono lengths">
          <thead>
            <tr>
              <th>{t('growth.length')}</th>
              {columns.map(({ name: heading, term }) => (
                <th key={heading}>
                  <Term name={term}>{t(heading)}</Term>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {tasks[active].report?.lengths.map((point) => (
              <tr key={point.length}>
                <td>
                  <LinkButton onClick={() => inspectLength(app, tasks, active, point.length)}>
                    {printCount(point.length)}
                  </LinkButton>
                </td>
                <Figures point={point} />
              </tr>
            ))}
          </tbody>
        </table>
      </SidewaysScroll>
    </Card>
  );
}
