import { useElementSize } from '@mantine/hooks';
import { useState } from 'react';
import { Choice } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { PictureLinks } from '../../components/picture-links.tsx';
import { t } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { Plot } from '../../plots/plot.tsx';
import type { Task } from '../../state/batches.ts';
import { listMeasures, type Measure, speedFigure } from './figure.ts';
import { listNotes } from './speed-findings.tsx';

export function SpeedPlot({ tasks, active }: { tasks: Task<'bench'>[]; active: number }) {
  const { ref, width } = useElementSize();
  const [picked, setShown] = useState<Measure>();
  const measures = listMeasures(tasks);
  const shown = picked && measures.includes(picked) ? picked : measures[0];
  const figure = speedFigure(tasks, active, shown, usePalette(), width);
  const notes = listNotes(tasks[active]);
  return (
    <Card title={t('plot.title')} untitled>
      <div ref={ref} style={{ minHeight: 420 }}>
        {width > 0 && <Plot figure={figure} label={t('speed.description')} />}
      </div>
      <p className="note">{t('speed.key')}</p>
      <div className="row spread">
        <Choice
          small
          options={measures.map((value) => ({
            value,
            label: t(`speed.${value}`),
          }))}
          value={shown}
          onChange={(next) => setShown(next)}
        />
        <PictureLinks figure={figure} tasks={tasks} job="speed" notes={notes} />
      </div>
    </Card>
  );
}
