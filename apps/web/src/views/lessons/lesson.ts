import { OPERATOR_IDS } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCT_IDS, type ProductId } from '@aclnn-playground/shared/catalog/products';
import { DEFAULT_SHAPE } from '@aclnn-playground/shared/experiment/defaults';
import {
  type DeviceTarget,
  EXPERIMENT_VERSION,
  type Experiment,
  MAX_TARGETS,
  specOf,
} from '@aclnn-playground/shared/experiment/experiment';
import { readLink } from '@aclnn-playground/shared/experiment/stored';
import { messageOf } from '@aclnn-playground/shared/messages/phrase';
import { DTYPES } from '@aclnn-playground/shared/numbers/dtypes';
import * as z from 'zod';
import { FIGURE, FIGURE_NAMES } from './figure-names.ts';

// A lesson is data, and docs/lessons.md describes it for teachers.

export const LESSON_FORMAT = 'aclnn-lesson';
export const LESSON_VERSION = 1;

const PLACEHOLDER = /\{\{\s*(.*?)\s*\}\}/g;
const unknownFigure = `a figure is one of ${FIGURE_NAMES.join(', ')}, and then perhaps a target and an element`;

export const figuresIn = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, figure]) => figure);

export const filledIn = (text: string, value: (figure: string) => string): string =>
  text.replace(PLACEHOLDER, (_, figure) => value(figure));

/** One language, or several by their tags. */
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

const recipe = z.strictObject({
  operator: z.enum(OPERATOR_IDS),
  /** Text as for the Text tab, or two ends to space values between. */
  values: z.union([typed, z.strictObject({ from: typed, to: typed })]),
  shape: z.array(z.int().nonnegative()).max(8).optional(),
  view: z.string().default(''),
  targets: z
    .array(
      z.strictObject({
        product: z.enum(PRODUCT_IDS).default('a2'),
        dtype: z.enum(DTYPES),
        outDtype: z.enum(DTYPES).optional(),
        inplace: z.boolean().default(false),
      }),
    )
    .min(1)
    .max(MAX_TARGETS),
});

const link = z.string().transform((given, context) => {
  try {
    return readLink(new URLSearchParams(given.split('#')[1]).get('e') ?? '');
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
export type Step = z.infer<typeof step>;

export const lessonSchema = z.strictObject({
  format: z.literal(LESSON_FORMAT),
  version: z.literal(LESSON_VERSION),
  title: text,
  steps: z.array(step).min(1).max(50),
  next: text.optional(),
});
export type Lesson = z.infer<typeof lessonSchema>;

/** `placeFor` picks the device of each product, which is an NPU where one is connected. */
export function experimentOf(
  { experiment, link: linked }: Step,
  placeFor: (product: ProductId) => Pick<DeviceTarget, 'agent' | 'device' | 'product'>,
): Experiment {
  if (!experiment) {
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
  const { operator, values, shape, view, targets } = experiment;
  const tensor =
    typeof values === 'string'
      ? specOf({ kind: 'text', text: values }, shape)
      : specOf({ kind: 'linspace', ...values }, shape ?? DEFAULT_SHAPE);
  return {
    version: EXPERIMENT_VERSION,
    operator,
    tensor: { ...tensor, view },
    targets: targets.map(({ product, dtype, outDtype = null, inplace }) => ({
      kind: 'device',
      ...placeFor(product),
      dtype,
      outDtype,
      inplace,
    })),
    ulpBound: 1,
  };
}

export function figuresOfStep({ explanation, claims }: Step): string[] {
  return [
    ...new Set([...Object.values(explanation).flatMap(figuresIn), ...claims.map(({ figure }) => figure)]),
  ];
}

export function holds({ is, above, below }: Claim, value: string | undefined): boolean {
  return (
    value !== undefined &&
    (is === undefined || value === is) &&
    (above === undefined || Number(value) > above) &&
    (below === undefined || Number(value) < below)
  );
}
