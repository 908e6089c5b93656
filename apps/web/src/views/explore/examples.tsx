import './examples.css';
import { EXAMPLES } from '@aclnn-playground/shared/experiment/examples';
import { useMemo } from 'react';
import { Chip, ChoiceMenu } from '../../components/buttons.tsx';
import { t } from '../../locales/i18n.ts';
import { openCalls } from '../../state/edits/open.ts';
import { placeExample } from '../../state/place-example.ts';
import { sameCalls } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { useFittingChips } from './use-fitting-chips.ts';

/** Says what the page is for, and offers questions that each load an experiment. */
export function Examples() {
  const { edit } = useApp();
  const npus = useAppState((state) => state.npus);
  const link = useAppState(({ links, home }) => links[home]);
  const experiments = useMemo(
    () => EXAMPLES.map((example) => placeExample(example, link, npus)),
    [link, npus],
  );
  const present = useAppState(({ setup }) =>
    experiments.findIndex((one) => sameCalls(one, setup.experiment)),
  );
  const [rowRef, shown] = useFittingChips(present);

  const options = EXAMPLES.map(({ id }, value) => {
    const lacksThirdDtype = id === 'atanh' && experiments[value].targets.length === 2;
    return { value, label: t(lacksThirdDtype ? 'example.atanhInTwo' : `example.${id}`) };
  });
  const open = (index: number) => edit(openCalls(experiments[index], experiments[index].targets));

  return (
    <section className="examples" aria-label={t('example.title')}>
      <p className="muted">{t('example.welcome')}</p>
      <div ref={rowRef}>
        {options.map(({ value, label }) => (
          <Chip
            key={value}
            inert={!shown.includes(value)}
            aria-pressed={value === present}
            onClick={() => open(value)}
          >
            {label}
          </Chip>
        ))}
        <ChoiceMenu
          label={t('pickers.more')}
          name={t('example.more')}
          options={options.filter(({ value }) => !shown.includes(value))}
          onChange={open}
        />
      </div>
    </section>
  );
}
