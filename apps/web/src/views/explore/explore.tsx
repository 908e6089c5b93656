import { useShallow } from 'zustand/shallow';
import { Card } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { useAppState } from '../../state/use-app.ts';
import { AttributeForm } from '../pickers/attribute-form.tsx';
import { OperatorPicker } from '../pickers/operator-picker.tsx';
import { RunOn } from '../pickers/target-pickers.tsx';
import { Examples } from './examples.tsx';
import { Results } from './results.tsx';
import { TensorCard } from './tensor/tensor-card.tsx';

/** A lesson brings its own experiment, so it leaves the examples out. */
export function Explore({ hasExamples = true }: { hasExamples?: boolean }) {
  const inputNames = useAppState(useShallow(({ setup }) => Object.keys(setup.experiment.inputs)));
  return (
    <>
      {hasExamples && <Examples />}
      <div className="columns">
        <div className="column">
          <Card title={t('pickers.title')} untitled>
            <OperatorPicker />
            <AttributeForm />
          </Card>
          {inputNames.map((name) => (
            <TensorCard key={name} name={name} />
          ))}
          <Card title={t('pickers.runOn')} untitled>
            <RunOn imports />
          </Card>
        </div>
        <Results />
      </div>
    </>
  );
}
