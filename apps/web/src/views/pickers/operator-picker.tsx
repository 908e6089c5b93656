import { listForms, listInputs } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS, type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { OPERAND_NAMES, operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { t } from '../../locales/i18n.ts';
import type { SetupEdit } from '../../state/editor.ts';
import { setFormula, setOperator } from '../../state/edits/computation.ts';
import { changeTarget } from '../../state/edits/targets.ts';
import { type Setup, selectedTarget } from '../../state/setup.ts';
import type { TypedField } from '../../state/typing.ts';
import { useAppState } from '../../state/use-app.ts';
import { FormulaField } from './formula/formula-field.tsx';
import { readOperatorName } from './formula/suggestions.ts';

const textOf = ({ experiment }: Setup): string => experiment.formula ?? operatorOf(experiment);

function setComputation(text: string): SetupEdit {
  const named = readOperatorName(text);
  if (!named) return setFormula(text);
  const { operator, inplace } = named;
  return async (setup, tools) => {
    const next = await setOperator(operator)(setup, tools);
    const target = selectedTarget(next);
    const isOtherForm = inplace !== undefined && target.kind === 'device' && target.inplace !== inplace;
    return isOtherForm ? changeTarget({ inplace })(next, tools) : next;
  };
}

const FIELD: TypedField = { id: 'computation', edit: ({ text }) => setComputation(text), subject: textOf };

function OperatorNote({ id }: { id: OperatorId }) {
  const operator = OPERATORS[id];
  const { formula, domain, derivative } = operator;
  const names = OPERAND_NAMES.slice(0, listInputs(operator).length).join(', ');
  return (
    <span className="operator-note">
      <span>
        {id}({names}) = {formula}
      </span>
      {(domain || derivative) && (
        <span>{t('pickers.domain', { domain: domain ?? t('pickers.everyX') })}</span>
      )}
      {derivative && <span>{t('pickers.derivative', { derivative })}</span>}
    </span>
  );
}

/** One field takes an operator's name or a formula. */
export function OperatorPicker() {
  const value = useAppState(({ setup }) => textOf(setup));
  const operator = useAppState(({ setup }) => operatorOf(setup.experiment));
  const symbol = useAppState(({ setup }) => {
    if (operator === FORMULA) return undefined;
    const target = selectedTarget(setup);
    return symbolOf(
      operator,
      target.kind === 'device' && target.inplace && listForms(OPERATORS[operator]).includes(true),
    );
  });
  return (
    <FormulaField
      label={t('formulaField.label')}
      field={FIELD}
      value={value}
      picksOperators
      symbol={symbol}
      note={operator !== FORMULA && <OperatorNote id={operator} />}
    />
  );
}
