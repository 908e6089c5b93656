import sharedEn from '@aclnn-playground/shared/messages/en.json';
import sharedZh from '@aclnn-playground/shared/messages/zh-CN.json';
import { expect, test } from 'vitest';
import en from './en.json';
import zh from './zh-CN.json';

const slots = (text) => [...new Set(text.match(/\{\{\w+|\$t\([\w.]+/g))].sort();
/** Chinese has no singular. */
const needed = (catalog) => Object.keys(catalog).filter((key) => !key.endsWith('_one'));

test.each([
  ['the page', en, zh],
  ['the shared messages', sharedEn, sharedZh],
])('Chinese has every string of %s, with the same blanks', (_, english, chinese) => {
  expect(Object.keys(chinese).sort()).toEqual(needed(english).sort());
  expect(needed(english).filter((key) => slots(english[key]).join() !== slots(chinese[key]).join())).toEqual(
    [],
  );
  // Names such as ULP and GB/s stay in English, but every sentence must be translated.
  expect(
    needed(english).filter(
      (key) => /[a-z]+ [a-z]+/.test(english[key]) && !/\p{Script=Han}/u.test(chinese[key]),
    ),
  ).toEqual([]);
});

test('the two catalogs share no key', () => {
  expect(Object.keys(en).filter((key) => key in sharedEn)).toEqual([]);
});
