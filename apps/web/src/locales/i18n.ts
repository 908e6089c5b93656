import shared from '@aclnn-playground/shared/messages/en.json';
import {
  type KeysOf,
  MESSAGE_OPTIONS,
  type MessageKey,
  type Params,
  type Phrase,
} from '@aclnn-playground/shared/messages/phrase';
import { createInstance } from 'i18next';
import { create } from 'zustand';
import en from './en.json';

export type TextKey = KeysOf<typeof en> | MessageKey;

const i18n = createInstance({
  ...MESSAGE_OPTIONS,
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: { ...shared, ...en } } },
});
i18n.init();
const translate = i18n.t as (key: string, params?: Params) => string;

export type Language = 'en' | 'zh-CN';

const useChosen = create<{ language: Language }>(() => ({ language: 'en' }));
export const useLanguage = (): Language => useChosen(({ language }) => language);

/** Chinese is fetched when it is first wanted. */
export async function setLanguage(language: Language): Promise<void> {
  if (!i18n.hasResourceBundle(language, 'translation')) {
    const catalogs = await Promise.all([
      import('@aclnn-playground/shared/messages/zh-CN.json'),
      import('./zh-CN.json'),
    ]);
    i18n.addResourceBundle(language, 'translation', { ...catalogs[0].default, ...catalogs[1].default });
  }
  await i18n.changeLanguage(language);
  document.documentElement.lang = language;
  useChosen.setState({ language });
}

export const t = (key: TextKey, params?: Params): string => translate(key, params);

/** A newer agent may use a key that this page does not know. */
export const say = ({ key, params, text }: Phrase): string =>
  i18n.exists(key, params) ? translate(key, params) : text;

export const sayAll = (phrases: readonly Phrase[]): string => phrases.map(say).join(' ');

/** For what is shown later, perhaps in another language. */
export const later = (key: TextKey, params: Params = {}): Phrase => ({ key, params, text: t(key, params) });

export const printCount = (count: number): string => count.toLocaleString('en');
