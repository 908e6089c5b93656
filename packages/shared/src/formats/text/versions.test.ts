import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decimals, flat } from '../../../test/readings.ts';
import { readText } from './read-text.ts';
import { readStoredValue, readValue } from './read-value.ts';
import { readAsInV1, readsAlikeInV1 } from './versions.ts';

// The first release read these texts, and gave these values.
const texts = JSON.parse(readFileSync(new URL('../../../test/frozen/texts-1.json', import.meta.url), 'utf8'));

test.each(texts)('$text keeps its released values', ({ text, shape, values }) => {
  const reading = readAsInV1(text);
  expect([reading.shape, flat(reading)]).toEqual([shape, decimals(values)]);
  const isWarned = reading.warnings.some(({ key }) => key === 'text.earlierReading');
  expect(isWarned).toBe(!readsAlikeInV1(text));
});

test('a text that was misread, or refused, does not read alike', () => {
  const series = '0    0.25\n1   -0.50\ndtype: float32';
  expect(['0.1, 0.2', 'a,b\n1,2', '2.5f-5', 'x: 1 2\n3 4', series].map(readsAlikeInV1)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(flat(readAsInV1(series))).toEqual(flat(readText(series)));
});

test('a stored cell keeps the value that a typed one is refused for', () => {
  expect(readStoredValue('2.5f-5')).toBe(-2.5);
  expect(() => readValue('2.5f-5')).toThrow('exponent in Julia');
});
