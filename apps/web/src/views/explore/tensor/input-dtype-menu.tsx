import { entryFor } from '@aclnn-playground/shared/experiment/experiment';
import { DTYPES, type Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { Menu } from '@mantine/core';
import { Chip, MENU_PROPS, OptionText } from '../../../components/buttons.tsx';
import { t } from '../../../locales/i18n.ts';
import { setInputDtype } from '../../../state/edits/computation.ts';
import { withInputDtype } from '../../../state/edits/input-dtypes.ts';
import { selectedTarget } from '../../../state/setup.ts';
import { useApp, useAppState } from '../../../state/use-app.ts';
import { useRefusals } from '../../pickers/use-refusals.ts';
import { useInputDtype } from './use-input-dtype.ts';

/** The items exist only while the menu is open, so a closed menu predicts nothing. */
function Items({ name }: { name: string }) {
  const { edit } = useApp();
  const setup = useAppState((state) => state.setup);
  const target = selectedTarget(setup);
  const refusalOf = useRefusals(setup.experiment, target);
  const item = (dtype: Dtype | null, label: string) => (
    <Menu.Item key={dtype} onClick={() => edit(setInputDtype(name, dtype))}>
      <OptionText label={label} reason={refusalOf(selectedTarget(withInputDtype(setup, name, dtype)))} />
    </Menu.Item>
  );
  return (
    <>
      {item(null, t('tensor.followDtype', { dtype: target.dtype }))}
      <Menu.Divider />
      {DTYPES.map((dtype) => item(dtype, dtype))}
    </>
  );
}

/** Shows an input's dtype. It stands out when it is the input's own, and not the target's. */
export function InputDtypeMenu({ name }: { name: string }) {
  const dtype = useInputDtype(name);
  const isOwn = useAppState(({ setup }) => entryFor(selectedTarget(setup).dtypes, name) !== undefined);
  return (
    <Menu {...MENU_PROPS}>
      <Menu.Target>
        <Chip
          className={isOwn ? 'small own-dtype' : 'small'}
          aria-label={t('tensor.dtypeOf', { name, dtype })}
        >
          {dtype} ▾
        </Chip>
      </Menu.Target>
      <Menu.Dropdown>
        <Items name={name} />
      </Menu.Dropdown>
    </Menu>
  );
}
