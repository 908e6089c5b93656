import { hasOwnFormula } from '@aclnn-playground/shared/experiment/experiment';
import { useEffect, useRef } from 'react';
import { t } from '../../locales/i18n.ts';
import { setTargetFormula } from '../../state/edits/computation.ts';
import type { TypedField } from '../../state/typing.ts';
import { useAppState } from '../../state/use-app.ts';
import { FormulaField } from './formula/formula-field.tsx';

/** The edit that adds a target with a formula has this name, so that its field can take the focus. */
export const ADDED_FORMULA = 'added formula';

const formulaField = (index: number): TypedField => ({
  id: `formula of target ${index}`,
  edit: ({ text }) => setTargetFormula(index, text),
  subject: ({ experiment: { targets } }) => {
    const target = targets.at(index);
    return target && hasOwnFormula(target) && target.formula;
  },
});

/** Edits the selected target's own formula. */
export function TargetFormula({ formula }: { formula: string }) {
  const index = useAppState(({ setup }) => setup.target);
  const isNew = useAppState(({ editedBy }) => editedBy === ADDED_FORMULA);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const area = isNew ? frame.current?.querySelector('textarea') : undefined;
    area?.focus();
    area?.select();
  }, [isNew]);
  return (
    <div ref={frame}>
      <FormulaField label={t('compare.ownFormula')} field={formulaField(index)} value={formula} />
    </div>
  );
}
