import { type Attribute, parseScalar } from '@aclnn-playground/shared/catalog/attributes';
import { type AttributeParameter, listAttributes } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { Choice, type Option } from '../../components/buttons.tsx';
import { Field } from '../../components/card.tsx';
import { TypedInput } from '../../components/typed-input.tsx';
import { t } from '../../locales/i18n.ts';
import { setAttribute } from '../../state/edits/computation.ts';
import type { TypedField } from '../../state/typing.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

const attributeField = (name: string): TypedField => ({
  // An input can have the same name, and its fields' ids begin with that.
  id: `attribute ${name}`,
  edit: ({ text }) => setAttribute(name, text),
  subject: ({ experiment: { steps } }) => [steps?.[0].operator, steps?.[0].attributes[name]],
});

/** Whether a scalar is a float64 or an int64 can change the result's dtype, so the field says which it is. */
function describeScalar(value: string): string | undefined {
  try {
    return t(typeof parseScalar(value) === 'bigint' ? 'attribute.int64' : 'attribute.float64');
  } catch {
    // Only a link can hold such a value, and the answer says what is wrong with it.
    return undefined;
  }
}

function listOptions(parameter: AttributeParameter): Option<Attribute>[] {
  if (parameter.kind === 'bool') return [false, true].map((value) => ({ value, label: String(value) }));
  return Object.entries(parameter.choices ?? {}).map(([label, value]) => ({ value, label }));
}

function AttributePicker({ parameter, value }: { parameter: AttributeParameter; value: Attribute }) {
  const { edit } = useApp();
  const { name, kind } = parameter;
  const options = listOptions(parameter);
  if (options.length > 0)
    return (
      <Field label={name}>
        <Choice small options={options} value={value} onChange={(next) => edit(setAttribute(name, next))} />
      </Field>
    );
  return (
    <TypedInput
      field={attributeField(name)}
      label={name}
      value={String(value)}
      description={kind === 'scalar' ? describeScalar(String(value)) : kind}
    />
  );
}

/** Has a field for each of the operator's arguments that is neither a tensor nor a dtype. */
export function AttributeForm() {
  const step = useAppState(({ setup }) => setup.experiment.steps?.[0]);
  const parameters = step ? listAttributes(OPERATORS[step.operator]) : [];
  if (!step || parameters.length === 0) return null;
  return (
    <div className="attributes">
      {parameters.map((parameter) => (
        <AttributePicker
          key={parameter.name}
          parameter={parameter}
          value={step.attributes[parameter.name] ?? parameter.default}
        />
      ))}
    </div>
  );
}
