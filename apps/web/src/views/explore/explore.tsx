import { useShallow } from 'zustand/shallow';
import { Card } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { useAppState } from '../../state/use-app.ts';
import { TargetPickers } from '../pickers/target-pickers.tsx';
import { Results } from './results.tsx';
import { TensorCard } from './tensor/tensor-card.tsx';

export function Explore() {
  const inputNames = useAppState(useShallow(({ setup }) => Object.keys(setup.experiment.inputs)));
  return (
    <div className="columns">
      <div className="column">
        <Card title={t('pickers.title')} untitled>
          <TargetPickers imports />
        </Card>
        {inputNames.map((name) => (
          <TensorCard key={name} name={name} />
        ))}
      </div>
      <Results />
    </div>
  );
}
