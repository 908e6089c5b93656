import shared from '@aclnn-playground/shared/messages/en.json';
import {
  type KeysOf,
  MESSAGE_OPTIONS,
  type MessageKey,
  type Params,
  type Phrase,
} from '@aclnn-playground/shared/messages/phrase';
import { createInstance } from 'i18next';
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

export const t = (key: TextKey, params?: Params): string => translate(key, params);

/** A newer agent may use a key that this page does not know. */
export const say = ({ key, params, text }: Phrase): string =>
  i18n.exists(key, params) ? translate(key, params) : text;

export const sayAll = (phrases: readonly Phrase[]): string => phrases.map(say).join(' ');

/** For what is shown later, perhaps in another language. */
export const later = (key: TextKey, params: Params = {}): Phrase => ({ key, params, text: t(key, params) });

export const printCount = (count: number): string => count.toLocaleString('en');
