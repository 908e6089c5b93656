import { phrase } from '../../../messages/phrase.ts';
import { readExpression } from '../expression.ts';
import type { Reading } from '../reading.ts';
import { Scanner } from '../scanner.ts';
import { ValueList } from '../value-list.ts';

/** The aclnn samples print `result[0] is: 0.523599`, often among other log lines. */
export function readSampleOutput(text: string): Reading | undefined {
  const scanner = new Scanner(text);
  const values = new ValueList();
  for (const match of text.matchAll(/\[(\d{1,9})\] ?is ?:[ \t]*/g)) {
    if (Number(match[1]) !== values.length) {
      throw scanner.error('text.sampleOrder', match.index, {
        index: `[${match[1]}]`,
        expected: `[${values.length}]`,
      });
    }
    scanner.at = match.index + match[0].length;
    values.push(readExpression(scanner));
  }
  if (values.length === 0) return undefined;
  return { shape: [values.length], values, warnings: [], notes: [phrase('text.sampleDigits')] };
}
