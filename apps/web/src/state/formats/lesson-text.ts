import type { MistakeName } from '@aclnn-playground/shared/formats/json-mistake';
import type { Params } from '@aclnn-playground/shared/messages/phrase';
import * as z from 'zod';
import { FIGURE } from '../../workers/figure-names.ts';

const MAX_TEXT_LENGTH = 4000;

const PLACEHOLDER = /\{\{\s*(.*?)\s*\}\}/g;

/** Makes a schema's issue whose reason the page can translate. */
export const mistake = (name: MistakeName, params: Params = {}, path: PropertyKey[] = []) =>
  ({ code: 'custom', params: { name, params }, path }) as const;

export const figuresIn = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, figure]) => figure);

export const fillInFigures = (text: string, value: (figure: string) => string): string =>
  text.replace(PLACEHOLDER, (_, figure) => value(figure));

export function checkFigures(figures: string[], context: z.RefinementCtx): void {
  const figure = figures.find((one) => !FIGURE.test(one));
  if (figure !== undefined) context.addIssue(mistake('figure', { given: figure.slice(0, 40) }));
}

/** A text is one string, or one string for each language tag. */
export const text = z.preprocess(
  (given) => (typeof given === 'string' || typeof given === 'number' ? { en: String(given) } : given),
  z.record(z.string(), z.string().max(MAX_TEXT_LENGTH)).superRefine((all, context) => {
    if (Object.keys(all).length === 0) context.addIssue(mistake('missing'));
    checkFigures(Object.values(all).flatMap(figuresIn), context);
  }),
);
export type Text = z.infer<typeof text>;

export const inLanguage = (all: Text, language: string): string =>
  all[language] ?? all[language.slice(0, 2)] ?? all.en ?? Object.values(all)[0] ?? '';
