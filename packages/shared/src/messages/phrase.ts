import { createInstance } from 'i18next';
import type en from './en.ts';
import first from './en-first.ts';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type KeysOf<Catalog> = WithoutPlural<keyof Catalog>;
export type MessageKey = KeysOf<typeof en>;
export type FirstKey = KeysOf<typeof first>;
export type Params = Record<string, string | number>;

/** A phrase is a message that can cross a socket or a worker boundary and be translated at the other end. */
export interface Phrase {
  key: string;
  params: Params;
  /** The text is in English. It serves the command line, and receivers that do not know the key. */
  text: string;
}

/** The page and the command line each escape a message as they show it, so nothing is escaped here. */
export const MESSAGE_OPTIONS = {
  keySeparator: false,
  nsSeparator: false,
  initAsync: false,
  interpolation: { escapeValue: false },
} as const;

const english = createInstance({ ...MESSAGE_OPTIONS, lng: 'en', resources: { en: { translation: first } } });
english.init();
const translate = english.t as (key: string, params: Params) => string;

/** Code that needs one of the later messages takes `phrase` from `any-phrase.ts`. */
export function phrase(key: FirstKey, params: Params = {}): Phrase {
  return { key, params, text: translate(key, params) };
}

/** Returns a `phrase` that knows these messages too. */
export function withMessages<Catalog extends object>(catalog: Catalog) {
  english.addResourceBundle('en', 'translation', catalog);
  return phrase as (key: FirstKey | KeysOf<Catalog>, params?: Params) => Phrase;
}

/** This error means that something from the user cannot be used. Its phrase says why. */
export class InputError extends Error {
  readonly phrase: Phrase;

  constructor(key: FirstKey, params: Params = {}) {
    const reason = phrase(key, params);
    super(reason.text);
    this.name = 'InputError';
    this.phrase = reason;
  }
}

export function phraseOf(error: unknown): Phrase {
  if (error instanceof InputError) return error.phrase;
  return phrase('error.unexpected', { detail: messageOf(error) });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shortens a user's text to the start that is enough to recognise it in a message. */
export function excerpt(text: string): string {
  const line = text
    .slice(0, 200)
    .replace(/\p{Cc}+/gu, ' ')
    .trim();
  return line.length > 40 ? `${line.slice(0, 40)}…` : line;
}
