import { listInputs } from '@aclnn-playground/shared/catalog/operator';
import { OPERATOR_IDS, OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import { DEFAULT_SHAPE } from '@aclnn-playground/shared/experiment/defaults';
import {
  createExperiment,
  type Experiment,
  experimentSchema,
  FIRST_INPUT,
  MAX_INPUTS,
  OPERAND_NAMES,
  type Source,
  specOf,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { dtypeWith950, names950, productWith950 } from '@aclnn-playground/shared/released/ascend950';
import { operatorV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';
import { type Place, simulatorOf } from '../../connection/places.ts';
import { hasSums } from './job-call.ts';
import { mistake } from './lesson-text.ts';

// A recipe is an Experiment in the short form that a teacher writes by hand.

export const typed = z.union([z.string(), z.number().transform(String)]);

const tensorFields = {
  /** The values are text as in the Text tab, or are spread between two ends, or have a normal distribution. */
  values: z.union([
    typed,
    z.strictObject({ from: typed, to: typed, log: z.literal(true).optional() }),
    z.strictObject({ mean: typed, deviation: typed, seed: z.int32().default(1) }),
  ]),
  shape: z.array(z.int().nonnegative()).max(8).optional(),
  view: z.string().default(''),
  edits: z.record(z.string().regex(/^\d{1,9}$/), typed).optional(),
};

const recipeFields = z.strictObject({
  operator: z.enum(OPERATOR_IDS).optional(),
  attributes: z.record(z.string(), z.union([typed, z.boolean()])).optional(),
  formula: z.string().optional(),
  /** These fields give x, and `inputs` gives any name. */
  ...tensorFields,
  values: tensorFields.values.optional(),
  inputs: z.record(z.string(), z.strictObject(tensorFields)).optional(),
  targets: z
    .array(
      z.strictObject({
        product: productWith950.default('a2'),
        dtype: dtypeWith950,
        outDtype: dtypeWith950.optional(),
        inplace: z.boolean().default(false),
        dtypes: z.record(z.string(), dtypeWith950).optional(),
        formula: z.string().optional(),
      }),
    )
    .min(1)
    .max(6),
});
type Recipe = z.infer<typeof recipeFields>;
type Tensor = NonNullable<Recipe['inputs']>[string];
export type PlaceFor = (product: ProductId) => Place;

const tensorsOf = ({ values, shape, view, edits, inputs }: Recipe): Record<string, Tensor> => ({
  ...(values !== undefined && { [FIRST_INPUT]: { values, shape, view, edits } }),
  ...inputs,
});

function sourceOf(values: Tensor['values']): Source {
  if (typeof values === 'string') return { kind: 'text', text: values, reader: 1 };
  if ('mean' in values) return { kind: 'normal', ...values };
  return { kind: values.log ? 'logspace' : 'linspace', from: values.from, to: values.to };
}

const specOfTensor = ({ values, shape, view, edits = {} }: Tensor): TensorSpec => ({
  ...specOf(sourceOf(values), typeof values === 'string' ? shape : (shape ?? DEFAULT_SHAPE)),
  view,
  edits,
});

export function experimentOfRecipe(given: Recipe, placeFor: PlaceFor): Experiment {
  const { operator, attributes = {}, formula, targets } = given;
  const inputs = Object.fromEntries(
    Object.entries(tensorsOf(given)).map(([name, tensor]) => [name, specOfTensor(tensor)]),
  );
  const steps = operator && [
    {
      operator,
      operands: listInputs(OPERATORS[operator]).map(({ optional }, index) => {
        const input = OPERAND_NAMES[index];
        return optional && !Object.hasOwn(inputs, input) ? null : { input };
      }),
      attributes,
    },
  ];
  return createExperiment(
    { inputs, steps, formula },
    targets.map(({ product, outDtype = null, ...call }) => ({
      kind: 'device',
      ...placeFor(product),
      outDtype,
      ...call,
    })),
  );
}

function findRecipeMistake(given: Recipe) {
  const { operator, formula, attributes } = given;
  if ((operator === undefined) === (formula === undefined))
    return mistake('either', { one: 'operator', other: 'formula' });
  if (attributes && !operator) return mistake('needs', { one: 'attributes', other: 'operator' });
  if (experimentSchema.safeParse(experimentOfRecipe(given, simulatorOf)).success) return undefined;
  if (!operator) return mistake('inputs', { max: MAX_INPUTS });
  const names = OPERAND_NAMES.slice(0, listInputs(OPERATORS[operator]).length).join(', ');
  return mistake('operands', { operator, names });
}

export const recipe = recipeFields.superRefine((given, context) => {
  const found = findRecipeMistake(given);
  if (found) context.addIssue(found);
});

const needsVersion5 = ({ values, edits }: Tensor): boolean =>
  edits !== undefined || (typeof values !== 'string' && ('mean' in values || 'log' in values));

export function findVersionOfRecipe(given: Recipe): number {
  const { operator, attributes, formula, inputs, targets } = given;
  if (Object.values(tensorsOf(given)).some(needsVersion5)) return 5;
  if (names950([{ formula }, targets])) return 4;
  if (
    [{ formula }, ...targets].some((one) => hasSums({ operator: operator ?? FORMULA, formula: one.formula }))
  )
    return 3;
  const isPlain = targets.every((target) => !target.dtypes && target.formula === undefined);
  return operatorV1.safeParse(operator).success && !attributes && !inputs && isPlain ? 1 : 2;
}
