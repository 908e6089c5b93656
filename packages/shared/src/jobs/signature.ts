import * as z from 'zod';
import type { CallSignature } from '../catalog/check.ts';
import { listAttributes, listInputs } from '../catalog/operator.ts';
import { isAccumulating, OPERATOR_IDS, OPERATORS, type OperatorId } from '../catalog/operators.ts';
import { type AnyChoice, FORMULA, type FormulaChoice, nameCall } from '../formula/formula.ts';
import { MAX_CALL_TENSORS } from '../limits.ts';
import { DTYPES, type Dtype } from '../numbers/dtypes.ts';

/** A formula travels as text. Its last step decides `outDtype`. */
export interface FormulaSignature extends FormulaChoice {
  /** The inputs of these names have a dtype of their own. */
  dtypes?: Record<string, Dtype>;
  outDtype: Dtype;
  inplace: false;
}

/** A sweep or a bench makes its own tensors, so it needs only this much of a call. */
export type AnySignature = CallSignature | FormulaSignature;

const name = z.string().max(64);
const dtype = z.enum(DTYPES);

export const attributesSchema = z.record(name, z.union([z.string().max(200), z.boolean()]));

const ofOperator = {
  operator: z.enum(OPERATOR_IDS),
  dtype,
  outDtype: dtype,
  inplace: z.boolean(),
  inputDtypes: z.array(dtype).max(MAX_CALL_TENSORS).readonly().optional(),
  attributes: attributesSchema.optional(),
  deterministic: z.boolean().optional(),
};

const ofFormula = {
  operator: z.literal(FORMULA),
  dtype,
  outDtype: dtype,
  inplace: z.literal(false),
  formula: z.string(),
  dtypes: z.record(name, dtype).optional(),
  deterministic: z.boolean().optional(),
};

/** Returns the schema of a request that has a signature and these fields. */
export function withSignature<Fields extends z.ZodRawShape>(fields: Fields) {
  return z.discriminatedUnion(
    'operator',
    [z.object({ ...ofOperator, ...fields }), z.object({ ...ofFormula, ...fields })],
    `expected ${FORMULA} or one of ${OPERATOR_IDS.join(', ')}`,
  );
}

/** Lists the inputs whose dtype is not the signature's own, as `name=dtype`. */
export function listOtherDtypes(signature: AnySignature): string[] {
  const named =
    signature.operator === FORMULA
      ? Object.entries(signature.dtypes ?? {})
      : listInputs(OPERATORS[signature.operator]).map((input, index) => [
          input.name,
          signature.inputDtypes?.[index],
        ]);
  return named.filter(([, own]) => own && own !== signature.dtype).map((pair) => pair.join('='));
}

/** Lists every attribute as `name=value`, also those that take their defaults. */
export function listArguments(choice: AnyChoice): string[] {
  if (choice.operator === FORMULA) return [];
  const { operator, attributes = {} } = choice;
  return listAttributes(OPERATORS[operator]).map((parameter) => {
    const value = attributes[parameter.name] ?? parameter.default;
    const choices = Object.entries(('choices' in parameter && parameter.choices) || {});
    return `${parameter.name}=${choices.find(([, text]) => text === value)?.[0] ?? (value === '' ? '[]' : value)}`;
  });
}

/** Names a call with its arguments, as in `aclnnMuls (other=3)`. `name` is the aclnn function's by default. */
export function nameWithArguments(signature: AnySignature, name = nameCall(signature)): string {
  const more = [
    ...listArguments(signature),
    ...listOtherDtypes(signature),
    ...(signature.deterministic ? ['deterministic'] : []),
  ];
  return more.length > 0 ? `${name} (${more.join(', ')})` : name;
}

/** Each result of such an operator depends on one value, so a sweep can try them all. */
export const takesOneValue = (operator: OperatorId): boolean =>
  !isAccumulating(operator) && listInputs(OPERATORS[operator]).length === 1;

/** Returns the operator that PyTorch calls in the place of this one when the second operand is a number. */
export function findScalarForm(operator: OperatorId): OperatorId | undefined {
  const { torch } = OPERATORS[operator].names;
  return OPERATOR_IDS.find((other) => takesOneValue(other) && OPERATORS[other].names.torch === torch);
}
