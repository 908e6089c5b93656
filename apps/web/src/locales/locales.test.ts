import { posix } from 'node:path';
import sharedEn from '@aclnn-playground/shared/messages/en';
import sharedLater from '@aclnn-playground/shared/messages/en-later';
import sharedZh from '@aclnn-playground/shared/messages/zh-CN';
import { expect, test } from 'vitest';
import enFirst from './en.ts';
import enLater from './en-later.ts';
import zh from './zh-CN.ts';

const en = { ...enFirst, ...enLater };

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

test('the first paint uses no text that loads later', () => {
  const sources = import.meta.glob('../**/*.{ts,tsx}', { eager: true, query: '?raw', import: 'default' });
  const textOf = new Map(Object.entries(sources).map(([path, text]) => [posix.join('locales', path), text]));
  const firstPaint = new Set(['main.tsx']);
  for (const file of firstPaint)
    for (const [, path] of textOf
      .get(file)
      .matchAll(/^(?:import|export) (?!type )[^;]*'(\.[^']*\.tsx?)';$/gm))
      firstPaint.add(posix.join(posix.dirname(file), path));
  expect([...firstPaint]).toContain('views/explore/answer.tsx');
  const code = [...firstPaint].map((file) => textOf.get(file)).join('');
  const isUsed = (key) =>
    code.includes(`'${key.replace(/_(one|other)$/, '')}'`) ||
    // A term's definition is found by its name, so only its own use tells whether it is needed.
    (key.startsWith('term.')
      ? new RegExp(`(term: '|<Term name=")${key.slice('term.'.length)}['"]`).test(code)
      : code.includes(`\`${key.slice(0, key.lastIndexOf('.'))}.\${`));
  expect(Object.keys({ ...enLater, ...sharedLater }).filter(isUsed)).toEqual([]);
});
