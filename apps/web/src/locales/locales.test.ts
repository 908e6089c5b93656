import sharedEn from '@aclnn-playground/shared/messages/en';
import sharedZh from '@aclnn-playground/shared/messages/zh-CN';
import { expect, test } from 'vitest';
import en from './en.ts';
import zh from './zh-CN.ts';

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

test('no key stands in two files, where one text would hide the other', () => {
  const files = import.meta.glob(['./en/*.json', '../../../../packages/shared/src/messages/en/*.json'], {
    eager: true,
    import: 'default',
  });
  const keys = Object.values(files).flatMap(Object.keys);
  expect(keys.sort()).toEqual(Object.keys({ ...sharedEn, ...en }).sort());
});
