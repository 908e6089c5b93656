import { sweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printValue } from '@aclnn-playground/shared/numbers/print';
import { useElementSize } from '@mantine/hooks';
import { LinkButton } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { PictureLinks } from '../../components/picture-links.tsx';
import { ScaleSwitch } from '../../components/scale-switch.tsx';
import { shorten } from '../../components/target-name.ts';
import { nameTasks } from '../../components/task-list.tsx';
import { t } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { Plot, type Zoom } from '../../plots/plot.tsx';
import type { SweepRange } from '../../state/address.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { axisOf, lineFigure } from './line-figure.ts';
import { planeFigure, valueAtPosition } from './plane-figure.ts';
import { inspectInput, type SweepTask, zoomIn, zoomOut } from './sweeps.ts';
import { hasEveryScale, useScaleOf } from './swept-errors.ts';

interface SweepPlotProps {
  tasks: SweepTask[];
  active: number;
  isPreview: boolean;
  busy: boolean;
}

/** A complex target gets a map of its own. Real targets share one plot. */
export function SweepPlot({ tasks, active, isPreview, busy }: SweepPlotProps) {
  const { ref, width } = useElementSize();
  const palette = usePalette();
  const app = useApp();
  const zoomed = useAppState(({ sweepFields }) => sweepFields.zoomedFrom.length > 0);
  const { request, report } = tasks[active];
  const { plane } = sweepInputs(request);
  const style = { scale: useScaleOf(tasks), palette, width };
  const found = isPreview ? [] : tasks;
  const fullNames = nameTasks(tasks);
  const { names } = shorten(fullNames);
  const drawn = tasks.flatMap((task, index) =>
    task.report && !isComplex(task.request.dtype)
      ? [{ task, report: task.report, index, name: fullNames[index], shortName: names[index] }]
      : [],
  );
  const axis = plane || drawn.length === 0 ? undefined : axisOf(drawn);
  const figure =
    width > 0 &&
    (axis
      ? lineFigure(drawn, active, axis, style)
      : plane && report && planeFigure(request, plane, report, style));

  const shown = axis ? tasks.filter((task) => !isComplex(task.request.dtype)) : [tasks[active]];

  function rangeOf({ x, y }: Zoom): SweepRange | undefined {
    if (axis) return x && { from: axis.textAt(x[0]), to: axis.textAt(x[1]) };
    if (!plane) return undefined;
    const corner = (end: 0 | 1): string =>
      printValue({
        re: valueAtPosition(plane.re, x?.[end] ?? end * 1e9),
        im: valueAtPosition(plane.im, y?.[end] ?? end * 1e9),
      });
    return { from: corner(0), to: corner(1) };
  }
  function onZoom(zoom: Zoom): void {
    const range = rangeOf(zoom);
    try {
      if (range) zoomIn(app, found, range);
    } catch (error) {
      app.showError(error);
    }
  }

  return (
    <Card title={t('plot.title')} untitled busy={busy}>
      <div ref={ref} style={{ minHeight: 380 }}>
        {figure && (
          <Plot
            figure={figure}
            label={t('sweep.description')}
            onPick={([task, index]) => inspectInput(app, tasks, plane ? active : task, index)}
            onZoom={onZoom}
            onReset={() => zoomOut(app, found)}
          />
        )}
      </div>
      <div className="row spread">
        <p className="note">
          {t('sweep.hint')}{' '}
          {zoomed && <LinkButton onClick={() => zoomOut(app, found)}>{t('plot.unzoom')}</LinkButton>}
        </p>
        {hasEveryScale(tasks) && <ScaleSwitch />}
      </div>
      {figure && <PictureLinks figure={figure} tasks={shown} job="sweep" />}
    </Card>
  );
}
