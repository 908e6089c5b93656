import shared from '@aclnn-playground/shared/messages/en-first';
import {
  type KeysOf,
  MESSAGE_OPTIONS,
  type MessageKey,
  type Params,
  type Phrase,
} from '@aclnn-playground/shared/messages/phrase';
import { createInstance } from 'i18next';
import en from './en.ts';
import type enLater from './en-later.ts';
import { PhraseError } from './phrase-error.ts';

export type TextKey = KeysOf<typeof en & typeof enLater> | MessageKey;

const i18n = createInstance({
  ...MESSAGE_OPTIONS,
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: { ...shared, ...en } } },
});
i18n.init();
const lookUp = i18n.t as (key: string, params?: Params) => string;

export type Language = 'en' | 'zh-CN';

/** The Chinese texts are not part of the first paint. */
export const fetchChinese = () =>
  Promise.all([import('@aclnn-playground/shared/messages/zh-CN'), import('./zh-CN.ts')]);

let hasLaterTexts = false;

export async function loadLaterTexts(): Promise<void> {
  const catalogs = await Promise.all([
    import('@aclnn-playground/shared/messages/en-later'),
    import('./en-later.ts'),
  ]);
  // Every lazy part asks for these texts, and i18next copies a catalog each time that it is added.
  if (hasLaterTexts) return;
  hasLaterTexts = true;
  for (const catalog of catalogs) i18n.addResourceBundle('en', 'translation', catalog.default);
}

/** Waits for a part of the page that is not in the first paint, and for its texts. */
export const withLaterTexts = async <Part>(part: Promise<Part>): Promise<Part> =>
  (await Promise.all([part, loadLaterTexts()]))[0];

export async function loadLanguage(language: Language): Promise<void> {
  if (!i18n.hasResourceBundle(language, 'translation')) {
    const catalogs = await fetchChinese();
    i18n.addResourceBundle(language, 'translation', { ...catalogs[0].default, ...catalogs[1].default });
  }
  await i18n.changeLanguage(language);
}

export const t = (key: TextKey, params?: Params): string => lookUp(key, params);

/** A newer agent may use a key that this page does not know. */
export const translate = ({ key, params, text }: Phrase): string =>
  i18n.exists(key, params) ? lookUp(key, params) : text;

export const translateAll = (phrases: readonly Phrase[]): string => phrases.map(translate).join(' ');

/** A phrase is translated when it is shown, so it follows a change of language. */
export const createPhrase = (key: TextKey, params: Params = {}): Phrase => ({
  key,
  params,
  text: t(key, params),
});

export const createError = (key: TextKey, params?: Params): PhraseError =>
  new PhraseError(createPhrase(key, params));

export const printCount = (count: number): string => count.toLocaleString('en');
