import { expect, test } from 'vitest';
import { loadLaterTexts, t } from './i18n.ts';

const FILES = import.meta.glob(['./en/*.json', '../../../../packages/shared/src/messages/en/*.json'], {
  eager: true,
  import: 'default',
});

/** These words end in s and are no plural nouns. */
const NOT_PLURAL = /^(s|ms|is|was|has|does|as|its|this|thus|less|plus|minus|axis|status)$/;

/** Looks at the two words after a count, which covers “3 stand-in devices”, and at “3 of 8 sizes”. */
function countsPluralNoun(text) {
  const counted = /\{\{count\b[^}]*\}\}(?: of (?:these )?\{\{[^}]*\}\})?((?: [\w-]+| \{\{[^}]*\}\}){1,2})/g;
  return [...text.matchAll(counted)]
    .flatMap(([, words]) => words.trim().split(' '))
    .some((word) => word.endsWith('s') && !NOT_PLURAL.test(word));
}

const listOffenders = (texts) =>
  Object.keys(texts).filter(
    (key) =>
      !key.endsWith('_one') &&
      countsPluralNoun(texts[key]) &&
      !(key.replace(/_other$/, '_one') in texts && key.endsWith('_other')),
  );

test('a count before a plural noun needs a singular form', () => {
  const texts = {
    plain: 'Sweep {{count, number}} inputs',
    adjective: '{{count}} stand-in devices',
    share: '{{count}} of {{total}} sizes',
    half_other: '{{count}} jobs',
    whole_one: '1 job',
    whole_other: '{{count}} jobs',
    unit: 'about {{count}} s left',
  };
  expect(listOffenders(texts)).toEqual(['plain', 'adjective', 'share', 'half_other']);
});

test.each(Object.keys(FILES))('every counted text of %s has its singular', (path) => {
  expect(listOffenders(FILES[path])).toEqual([]);
});

test('the singular is chosen for 1', async () => {
  await loadLaterTexts();
  expect([1, 1000].map((count) => t('sweep.start', { count }))).toEqual([
    'Sweep 1 input',
    'Sweep 1,000 inputs',
  ]);
});
