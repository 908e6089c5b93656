import { listInputs } from '@aclnn-playground/shared/catalog/operator';
import { OPERATOR_IDS, OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import { DEFAULT_SHAPE } from '@aclnn-playground/shared/experiment/defaults';
import {
  createExperiment,
  type DeviceTarget,
  type Experiment,
  experimentSchema,
  FIRST_INPUT,
  OPERAND_NAMES,
  specOf,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import { readExperiment, readLink } from '@aclnn-playground/shared/experiment/stored';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { firstIssue } from '@aclnn-playground/shared/messages/first-issue';
import { messageOf } from '@aclnn-playground/shared/messages/phrase';
import { dtypeWith950, names950, productWith950 } from '@aclnn-playground/shared/released/ascend950';
import { operatorV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';
import { FIGURE, FIGURE_NAMES } from '../../workers/figure-names.ts';
import { parseAddress } from '../address.ts';
import { hasSums } from './job-call.ts';

// A lesson is data, and docs/lessons.md describes it for teachers.

export const LESSON_FORMAT = 'aclnn-lesson';
export const LESSON_VERSION = 4;

const PLACEHOLDER = /\{\{\s*(.*?)\s*\}\}/g;
const unknownFigure = `a figure is one of ${FIGURE_NAMES.join(', ')}, and then perhaps a target and an element`;

export const figuresIn = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, figure]) => figure);

export const fillInFigures = (text: string, value: (figure: string) => string): string =>
  text.replace(PLACEHOLDER, (_, figure) => value(figure));

/** A text is one string, or one string for each language tag. */
const text = z.preprocess(
  (given) => (typeof given === 'string' ? { en: given } : given),
  z
    .record(
      z.string(),
      z
        .string()
        .max(4000)
        .refine((one) => figuresIn(one).every((figure) => FIGURE.test(figure)), unknownFigure),
    )
    .refine((all) => Object.keys(all).length > 0, 'give some text'),
);
export type Text = z.infer<typeof text>;

export const inLanguage = (all: Text, language: string): string =>
  all[language] ?? all[language.slice(0, 2)] ?? all.en ?? Object.values(all)[0];

const typed = z.union([z.string(), z.number().transform(String)]);

const tensorFields = {
  /** The values are text as in the Text tab, or two ends between which values are spaced evenly. */
  values: z.union([typed, z.strictObject({ from: typed, to: typed })]),
  shape: z.array(z.int().nonnegative()).max(8).optional(),
  view: z.string().default(''),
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
type PlaceFor = (product: ProductId) => Pick<DeviceTarget, 'agent' | 'device' | 'product'>;

function tensorOf({ values, shape, view }: NonNullable<Recipe['inputs']>[string]): TensorSpec {
  const tensor =
    typeof values === 'string'
      ? specOf({ kind: 'text', text: values, reader: 1 }, shape)
      : specOf({ kind: 'linspace', ...values }, shape ?? DEFAULT_SHAPE);
  return { ...tensor, view };
}

function experimentOfRecipe(given: Recipe, placeFor: PlaceFor): Experiment {
  const { operator, attributes = {}, formula, values, shape, view, targets } = given;
  const tensors = {
    ...(values !== undefined && { [FIRST_INPUT]: { values, shape, view } }),
    ...given.inputs,
  };
  const inputs = Object.fromEntries(
    Object.entries(tensors).map(([name, tensor]) => [name, tensorOf(tensor)]),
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

const recipe = recipeFields
  .refine(({ operator, formula }) => (operator === undefined) !== (formula === undefined), {
    error: 'give either an operator or a formula',
    abort: true,
  })
  .refine(({ operator, attributes }) => operator || !attributes, 'only an operator has attributes')
  .superRefine((given, context) => {
    const { error } = experimentSchema.safeParse(
      experimentOfRecipe(given, (product) => ({ device: '', product })),
    );
    if (error) context.addIssue({ code: 'custom', message: firstIssue(error) });
  });

/** A released page calls a lesson damaged if it needs a newer version than it names. */
function findNeededVersion({ operator, attributes, formula, inputs, targets }: Recipe): number {
  if (names950([{ formula }, targets])) return 4;
  if (
    [{ formula }, ...targets].some((one) => hasSums({ operator: operator ?? FORMULA, formula: one.formula }))
  )
    return 3;
  const isPlain = targets.every((target) => !target.dtypes && target.formula === undefined);
  return operatorV1.safeParse(operator).success && !attributes && !inputs && isPlain ? 1 : 2;
}

/** `read` throws for an Experiment that cannot be read, and its reason becomes the schema's. */
const experimentBy = <Given>(given: z.ZodType<Given>, read: (given: Given) => Experiment) =>
  given.transform((value, context) => {
    try {
      return read(value);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
      return z.NEVER;
    }
  });

const claim = z.strictObject({
  figure: z.string().regex(FIGURE, unknownFigure),
  is: typed.optional(),
  above: z.number().optional(),
  below: z.number().optional(),
});
export type Claim = z.infer<typeof claim>;

function createLessonSchema(link: z.ZodType<Experiment>) {
  const step = z
    .strictObject({
      question: text,
      experiment: recipe.optional(),
      link: link.optional(),
      explanation: text,
      claims: z.array(claim).max(50).default([]),
      picture: z.enum(['numberLine', 'anatomy']).optional(),
    })
    .refine(
      (given) => (given.experiment === undefined) !== (given.link === undefined),
      'give either an experiment or a link',
    );
  return z
    .strictObject({
      format: z.literal(LESSON_FORMAT),
      version: z.literal([1, 2, 3, LESSON_VERSION]),
      title: text,
      steps: z.array(step).min(1).max(50),
      next: text.optional(),
    })
    .superRefine(({ version, steps }, context) => {
      const needed = Math.max(
        ...steps.map(({ experiment }) => (experiment ? findNeededVersion(experiment) : 1)),
      );
      if (version < needed)
        context.addIssue({
          code: 'custom',
          message: `these experiments need version ${needed}`,
          path: ['version'],
        });
    });
}

export const lessonSchema = createLessonSchema(
  experimentBy(z.string(), (link) => readLink(parseAddress(link.split('#')[1] ?? '').link ?? '')),
);
/** A tab keeps a lesson with its links already read. */
export const keptLessonSchema = createLessonSchema(experimentBy(z.unknown(), readExperiment));

export type Lesson = z.infer<typeof lessonSchema>;
export type Step = Lesson['steps'][number];

/** `placeFor` picks the device of each product, which is an NPU where one is connected. */
export function experimentOf({ experiment, link: linked }: Step, placeFor: PlaceFor): Experiment {
  if (experiment) return experimentOfRecipe(experiment, placeFor);
  const { targets, ...rest } = linked as Experiment;
  return {
    ...rest,
    targets: targets.map((target) =>
      target.kind === 'device' && target.product !== 'unknown'
        ? { ...target, ...placeFor(target.product) }
        : target,
    ),
  };
}

export function figuresOfStep({ explanation, claims }: Step): string[] {
  return [
    ...new Set([...Object.values(explanation).flatMap(figuresIn), ...claims.map(({ figure }) => figure)]),
  ];
}

export function isClaimMet({ is, above, below }: Claim, value: string | undefined): boolean {
  return (
    value !== undefined &&
    (is === undefined || value === is) &&
    (above === undefined || Number(value) > above) &&
    (below === undefined || Number(value) < below)
  );
}
