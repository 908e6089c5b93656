import { type Attribute, AUTO, parseScalar } from '@aclnn-playground/shared/catalog/attributes';
import {
  type AttributeParameter,
  listAttributes,
  listInputs,
} from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { OPERAND_NAMES, type Step } from '@aclnn-playground/shared/experiment/experiment';
import { NativeSelect } from '@mantine/core';
import { Choice, type Option } from '../../components/buttons.tsx';
import { Field } from '../../components/card.tsx';
import { TypedInput } from '../../components/typed-input.tsx';
import { t } from '../../locales/i18n.ts';
import { setAttribute, setOptionalInput } from '../../state/edits/computation.ts';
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

function describeValue(parameter: AttributeParameter, value: string): string | undefined {
  const { kind } = parameter;
  if (kind === 'scalar') return describeScalar(value);
  if (kind === 'intArray') return t(parameter.default === AUTO ? 'attribute.shape' : 'attribute.axes');
  return 'isAxis' in parameter ? t('attribute.axis') : kind;
}

function listOptions(parameter: AttributeParameter): Option<Attribute>[] {
  if (parameter.kind === 'bool') return [false, true].map((value) => ({ value, label: String(value) }));
  const choices = Object.entries(parameter.choices ?? {}).map(([label, value]) => ({ value, label }));
  const hasAuto = choices.length > 0 && parameter.default === AUTO;
  return hasAuto ? [{ value: AUTO, label: t('attribute.auto') }, ...choices] : choices;
}

/** More choices than this are a list, since their chips would fill the card. */
const MOST_CHIPS = 3;

function AttributePicker({ parameter, value }: { parameter: AttributeParameter; value: Attribute }) {
  const { edit } = useApp();
  const { name } = parameter;
  const options = listOptions(parameter);
  if (options.length > MOST_CHIPS) {
    // A link can hold a value that has no name.
    const listed = options.some((option) => option.value === value)
      ? options
      : [...options, { value, label: `${value}` }];
    return (
      <NativeSelect
        className="whole"
        label={name}
        data={listed.map((option) => ({ ...option, value: String(option.value) }))}
        value={String(value)}
        onChange={(event) => edit(setAttribute(name, event.currentTarget.value))}
      />
    );
  }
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
      description={describeValue(parameter, String(value))}
    />
  );
}

function OptionalInputs({ step: { operator, operands } }: { step: Step }) {
  const { edit } = useApp();
  const options = listInputs(OPERATORS[operator]).flatMap(({ optional, torchName }, value) =>
    optional ? { value, label: `${torchName} (${OPERAND_NAMES[value]})` } : [],
  );
  if (options.length === 0) return null;
  const given = options.map(({ value }) => value).filter((index) => operands[index]);
  return (
    <div className="whole">
      <Field label={t('attribute.optional')}>
        <Choice
          small
          options={options}
          value={given}
          onChange={(index) => edit(setOptionalInput(index, !operands[index]))}
        />
      </Field>
    </div>
  );
}

/** Has a field for each of the operator's arguments that is neither a tensor nor a dtype, and for its optional tensors. */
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
      <OptionalInputs step={step} />
    </div>
  );
}
