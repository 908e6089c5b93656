import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inMemory } from '../../formats/byte-source.ts';
import { openPythonJson, readNumber } from './python-json.ts';

const open = (text) => openPythonJson(inMemory('a', Buffer.from(text)), 'a', 'data');
const readAll = ({ inner, read }) =>
  Promise.all(inner.map(async (member) => [member.key, await read(member)]));

test('the members are those that JSON.parse finds, however the text is laid out', async () => {
  const key = fc.string({ unit: fc.constantFrom(...'a"\\{}[]:,\n模 ', 'NaN') });
  const object = fc.dictionary(key, fc.oneof(key, fc.jsonValue({ maxDepth: 3 })));
  await fc.assert(
    fc.asyncProperty(
      object,
      object,
      fc.constantFrom('', '\t', '\r\n '),
      fc.boolean(),
      async (data, other, indent, isAscii) => {
        const json = JSON.stringify({ before: other, data, after: [other] }, null, indent);
        // Python escapes what is not ASCII, and an editor can add a byte order mark.
        const found = await open(isAscii ? json.replaceAll('模', '\\u6a21') : `\ufeff${json}`);
        expect(await readAll(found)).toEqual(Object.entries(JSON.parse(json).data));
        expect([found.isCutShort, ...found.outer.map((member) => member.key)]).toEqual([
          false,
          'before',
          'data',
          'after',
        ]);
      },
    ),
  );
});

test('Python’s words are numbers outside strings, also in a member that spans two reads', async () => {
  const padding = ' '.repeat(2 ** 20 - 24);
  const [[, values]] = await readAll(
    await open(`{"data": {"a":${padding}[NaN, Infinity, -Infinity, "\\" NaN"]}}`),
  );
  expect([...values.slice(0, 3).map(readNumber), values[3]]).toEqual([NaN, Infinity, -Infinity, '" NaN']);
});
