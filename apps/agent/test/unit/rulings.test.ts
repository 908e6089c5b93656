import { expect, test } from 'vitest';
import { printRulings, rule } from '../../src/cli/rulings.ts';

test('a pass says when it rests on a sample', () => {
  const judge = () => ({ passes: true, formula: { text: 'Every result is finite.' } });
  const ruling = rule({ judge, sample: 'Only a sample was judged.' }, { standard: 'finite' });
  expect(printRulings([ruling])).toMatch(/^pass {2}finite {2}Every result is finite\.\n +Only a sample/);
});
