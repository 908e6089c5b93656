import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import { DEFAULT_SHAPE } from '@aclnn-playground/shared/experiment/defaults';
import {
  createExperiment,
  type DeviceTarget,
  type Experiment,
  specOf,
  unaryComputation,
} from '@aclnn-playground/shared/experiment/experiment';
import { readExperiment, readLink } from '@aclnn-playground/shared/experiment/stored';
import { messageOf } from '@aclnn-playground/shared/messages/phrase';
import { dtypeV1, operatorV1, PRODUCTS_V1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';
import { FIGURE, FIGURE_NAMES } from '../../workers/figure-names.ts';
import { parseAddress } from '../address.ts';

// A lesson is data, and docs/lessons.md describes it for teachers.

export const LESSON_FORMAT = 'aclnn-lesson';
export const LESSON_VERSION = 1;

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

const recipe = z.strictObject({
  operator: operatorV1,
  /** The values are text as in the Text tab, or two ends between which values are spaced evenly. */
  values: z.union([typed, z.strictObject({ from: typed, to: typed })]),
  shape: z.array(z.int().nonnegative()).max(8).optional(),
  view: z.string().default(''),
  targets: z
    .array(
      z.strictObject({
        product: z.enum(PRODUCTS_V1).default('a2'),
        dtype: dtypeV1,
        outDtype: dtypeV1.optional(),
        inplace: z.boolean().default(false),
      }),
    )
    .min(1)
    .max(6),
});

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
  return z.strictObject({
    format: z.literal(LESSON_FORMAT),
    version: z.literal(LESSON_VERSION),
    title: text,
    steps: z.array(step).min(1).max(50),
    next: text.optional(),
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
      ? specOf({ kind: 'text', text: values, reader: 1 }, shape)
      : specOf({ kind: 'linspace', ...values }, shape ?? DEFAULT_SHAPE);
  return createExperiment(
    unaryComputation(operator, { ...tensor, view }),
    targets.map(({ product, dtype, outDtype = null, inplace }) => ({
      kind: 'device',
      ...placeFor(product),
      dtype,
      outDtype,
      inplace,
    })),
  );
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
