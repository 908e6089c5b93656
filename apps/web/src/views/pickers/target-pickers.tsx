import { useQuery } from '../../components/use-query.ts';
import './target-pickers.css';
import { createExperiment, hasOwnFormula, MAX_TARGETS } from '@aclnn-playground/shared/experiment/experiment';
import { CloseButton, Menu } from '@mantine/core';
import { useState } from 'react';
import { LinkButton, MENU_PROPS } from '../../components/buttons.tsx';
import { Dot } from '../../components/card.tsx';
import { targetName } from '../../components/target-name.ts';
import { npuAt } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { selectTarget } from '../../state/edits/selection.ts';
import { addComparison, addFormula, addProduct, removeTarget } from '../../state/edits/targets.ts';
import { selectedTarget } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { AttributeForm } from './attribute-form.tsx';
import { DevicePickers } from './device-pickers.tsx';
import { ADDED_TARGET, DtypePicker } from './dtype-picker.tsx';

import { OperatorPicker } from './operator-picker.tsx';
import { ADDED_FORMULA, TargetFormula } from './target-formula.tsx';
import { useComputation } from './use-computation.ts';

function SelectedPickers() {
  const target = useAppState(({ setup }) => selectedTarget(setup));
  return (
    <div className="stack">
      {hasOwnFormula(target) && <TargetFormula formula={target.formula} />}
      {target.kind === 'device' ? (
        <DevicePickers target={target} />
      ) : (
        <DtypePicker label={t('import.dtype')} value={target.dtype} />
      )}
    </div>
  );
}

/** The pickers stand inside the target that they change. */
function TargetList() {
  const { edit } = useApp();
  const computation = useComputation();
  const targets = useAppState(({ setup }) => setup.experiment.targets);
  const selected = useAppState(({ setup }) => setup.target);
  const npus = useAppState((state) => state.npus);
  const { targets: colours } = usePalette();
  return (
    <ul className="plain targets" aria-label={t('compare.targets')}>
      {targets.map((target, index) => {
        const kind = target.kind === 'device' ? npuAt(npus, target)?.info.kind : undefined;
        const name = targetName(createExperiment(computation, targets), target, kind);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: two targets can be equal, so only the index tells them apart.
          <li key={index}>
            <button type="button" aria-current={index === selected} onClick={() => edit(selectTarget(index))}>
              <Dot colour={colours[index]} />
              {name}
            </button>
            <CloseButton
              size="sm"
              aria-label={t('compare.remove', { name })}
              onClick={() => edit(removeTarget(index))}
            />
            {index === selected && <SelectedPickers />}
          </li>
        );
      })}
    </ul>
  );
}

export const loadImportDialog = () => import('./import-dialog.tsx');

function AddTarget({ imports }: { imports: boolean }) {
  const { edit, store } = useApp();
  const isFull = useAppState(({ setup }) => setup.experiment.targets.length >= MAX_TARGETS);
  const [isImporting, setImporting] = useState(false);
  const loaded = useQuery(isImporting, () => (isImporting ? loadImportDialog() : undefined));
  return (
    <>
      {isFull ? (
        <p className="note">{t('compare.full', { max: MAX_TARGETS })}</p>
      ) : (
        <Menu {...MENU_PROPS}>
          <Menu.Target>
            <LinkButton>{t(imports ? 'compare.addOrImport' : 'compare.add')}</LinkButton>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item onClick={() => edit(addComparison, { by: ADDED_TARGET })}>
              {t('compare.addDtype')}
            </Menu.Item>
            <Menu.Item onClick={() => edit(addProduct(store.getState().npus))}>
              {t('compare.addProduct')}
            </Menu.Item>
            <Menu.Item onClick={() => edit(addFormula, { by: ADDED_FORMULA })}>
              {t('compare.addFormula')}
            </Menu.Item>
            {imports && <Menu.Item onClick={() => setImporting(true)}>{t('import.add')}</Menu.Item>}
          </Menu.Dropdown>
        </Menu>
      )}
      {isImporting && loaded && <loaded.ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}

/** Picks the targets. With `imports`, an output that was computed elsewhere can be one. */
export function RunOn({ imports = false }: { imports?: boolean }) {
  const isComparison = useAppState(({ setup }) => setup.experiment.targets.length > 1);
  return (
    <div className="stack run-on">
      <h2 className="label">{t('pickers.runOn')}</h2>
      {isComparison ? <TargetList /> : <SelectedPickers />}
      <AddTarget imports={imports} />
    </div>
  );
}

/** Picks what to run, and where, for a view that makes its own inputs. */
export function TargetPickers({ imports }: { imports?: boolean }) {
  return (
    <>
      <OperatorPicker />
      <AttributeForm />
      <RunOn imports={imports} />
    </>
  );
}
