import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flat } from '../../../../test/readings.ts';
import { readText } from '../read-text.ts';

test.each([
  ['a label on the first row', 'output: 1 2\n3 4'],
  ['a label on each row', 'a: 1, 2\nb: 3, 4'],
  ['a shape above it', 'shape: 2 2\n1 2\n3 4'],
  ['a line below it', '1 2\n3 4\ndone in 3 s'],
  ['text between the values', 'id,a,name,b\n7,1,x,2\n9,3,e,4'],
  ['remarks of several words', '1 2 all ok\n3 4 ok'],
  ['times on the left', '2026-01-01T12:00:01,1,2\n2026-01-01T12:00:02,3,4'],
  ['names that hold numbers', 'name,a,b\nlr=0.1,1,2\nlr=0.2,3,4'],
  ['dates in other forms', 'a;b;c;d\n2024/1/5;12.05.2024;1;2,0\n2024/1/6;13.05.2024;3;4'],
  ['chips on the left', 'chip,a,b\n910B,1,2\n310P,3,4'],
  ["MATLAB's line above it", '2×2 single matrix\n\n1 2\n3 4'],
  ["R's index", '  a b\n1 1 2\n2 3 4'],
  ['a heading of symbols', '°C,%\n1,2\n3,4'],
  ['a heading that starts with digits', '2θ;1st\n1;2\n3;4'],
  ['a heading that was not UTF-8', '\ufffd[\ufffd,\ufffd|\ufffd{\n1,2\n3,4'],
  ['two carriage returns', 'a,b\r\r\n1,2\r\r\n3,4\r\r\n'],
  ['an indent of tabs', '\t1 2\n\t3 4'],
])('a table with %s', (_, text) => {
  const reading = readText(text);
  expect([reading.shape, flat(reading), reading.warnings]).toEqual([[2, 2], [1, 2, 3, 4], []]);
});

test.each([
  ['x\n0.1\n\n0.3', /Line 3 is empty/],
  ['x\n\n0.1\n0.3', /Line 2 is empty/],
  ['0.1\t0.2\n\t\n0.3\t0.4', /Line 2, column 1: a cell is empty/],
  ['a;b\n;\n0.3;0.4', /Line 2, column 1: a cell is empty/],
  ['\t0.2\n0.3\t', /a cell is empty/],
  ['Run 3\n1\t\t3\n\t5\t6', /Line 2, column 3: a cell is empty/],
  ['x\nNA\n0.1', /Line 2, column 1: “NA” marks a missing value/],
  ['x,y\nerror,3\n1,2', /“error” is not a number/],
  ['0.1\n0.2\nabc', /Line 3, column 1: “abc”/],
  ['0.1\n0.2\n****', /Line 3, column 1/],
  ['0.1,0.2\nTotal,0.3', /“Total” is not a number/],
  ['x\nabout 0.5\n0.25', /“about 0.5” may be a heading or the first value/],
  ['name,x\na,about 0.5\nb,0.25', /Line 2: .* may be a heading/],
  ['x\n<0.001\n0.25', /“<0.001” is not a number/],
  ['a,b\nErr:502,Err:502\n0.5,1', /marks a missing value/],
  ['0.5\n#NV\n0.25', /“#NV” marks a missing value/],
  ['a: None\nb: -0.5\nc: 0.25', /“None” marks a missing value/],
  ['输入0.25\n-0.5', /may be a heading or the first value/],
  ['\ufffd0.25,1\n\ufffd0.5,2', /not UTF-8/],
  ['0.25, -0.5,\nand 0.75', /“and” is not a number/],
  ['lr: 0.1\n0.2\n0.3', /“lr: 0.1” may be a heading or the first value/],
  ['output: 0.1 0.2 0.3\n0.4 0.5', /row 2 has 2 values, but row 1 has 3/],
  [`${'1,a\n'.repeat(2000)}1,2`, /Line 2001, column 3: “2” is a number, but/],
  [`${'1;0,5\n'.repeat(2000)}1;2.5`, /Line 2001: it is not clear whether the comma/],
])('%j is refused', (text, message) => {
  expect(() => readText(text)).toThrow(message);
});

test.each([
  ['0  0.25\n1  0.5\n2  0.75', /Column 1 counts the rows/],
  ['0,1\n0.25,0.5', /The first row counts the columns/],
  ['0.1,0.2\n0.3,0.4\n,\n', /Line 3 has no values, and was skipped/],
  ['a,0.5\nb,0.25\nTotal,0.75\n', /Line 3 looks like a total/],
  ['a,b\nfail,fail\n0.25,0.5', /Line 2 has no values/],
  ['my column\n\n0.1\n0.3', /Line 2 has no values, and was skipped/],
])('%j gets a warning', (text, message) => {
  expect(readText(text).warnings.map((warning) => warning.text)).toEqual([expect.stringMatching(message)]);
});

test('a quoted empty line between a title and a header is no value', () => {
  expect(flat(readText('Report\n""\nx\n0.5\n0.25'))).toEqual([0.5, 0.25]);
});

test('a long quoted row is read, and so is a decimal comma that comes late', () => {
  const values = Array.from({ length: 70_001 }, (_, i) => i / 4);
  expect(flat(readText(values.map((value) => `"${value}"`).join()))).toEqual(values);
  expect(flat(readText(`${'0;0\n'.repeat(3000)}0,5;1`)).slice(-3)).toEqual([0, 0.5, 1]);
});

test('a long text with Windows line ends keeps every line', () => {
  const values = Array.from({ length: 50_000 }, (_, i) => i);
  expect(flat(readText(values.join('\r\n')))).toEqual(values);
});

test('one value past the limit is refused', () => {
  expect(() => readText('1\n'.repeat(2 ** 24 + 1))).toThrow('more values than the limit of 16,777,216');
}, 60_000);

const tables = fc.record({
  rows: fc.tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 1, max: 4 })).chain(([height, width]) => {
    const value = fc.integer({ min: -400, max: 400 }).map((n) => n / 4 + 10.125);
    const row = fc.array(value, { minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  }),
  delimiter: fc.constantFrom(',', ';', '\t', ', '),
  newline: fc.constantFrom('\n', '\r\n'),
  title: fc.constantFrom(undefined, 'Run 3, layer 2; float32', '测量 (草稿)'),
  header: fc.constantFrom(undefined, 'x', '\ufffd\u01f6', 'a b'),
  left: fc.constantFrom(undefined, 'index', 'name'),
  hasRemarks: fc.boolean(),
  isQuoted: fc.boolean(),
});

/** Writes a table as a spreadsheet would save it. */
function save({ rows, delimiter, newline, title, header, left, hasRemarks, isQuoted }) {
  const hasLeft = left === 'name' || (left && header);
  const lines = rows.map((row, i) => [
    ...(hasLeft ? [left === 'index' ? i : `item${i}`] : []),
    ...row,
    ...(hasRemarks ? ['looks fine'] : []),
  ]);
  if (header)
    lines.unshift([
      ...(hasLeft ? [left] : []),
      ...rows[0].map(() => header),
      ...(hasRemarks ? ['note'] : []),
    ]);
  const text = lines.map((cells) => cells.map((cell) => (isQuoted ? `"${cell}"` : cell)).join(delimiter));
  return [...(title ? [title] : []), ...text, ''].join(newline);
}

test('a table gives its values however it is saved', () => {
  fc.assert(
    fc.property(tables, (table) => {
      const reading = readText(save(table));
      const [height, width] = [table.rows.length, table.rows[0].length];
      expect([reading.shape, flat(reading)]).toEqual([
        width === 1 ? [height] : [height, width],
        table.rows.flat(),
      ]);
    }),
    { numRuns: 1000 },
  );
});

test('a missing value before the last row is refused, or at least gets a warning', () => {
  fc.assert(
    fc.property(
      tables,
      fc.nat(),
      fc.nat(),
      fc.constantFrom('', 'NA', '#N/A', 'null', '-'),
      (table, i, j, mark) => {
        const row = i % (table.rows.length - 1);
        const rows = table.rows.with(row, table.rows[row].with(j % table.rows[0].length, mark));
        const text = save({ ...table, rows });
        // Nothing tells an empty first line from a text that starts a line lower.
        fc.pre(!/^\s/.test(text[0]) || text[0] === '\t');
        let reading;
        try {
          reading = readText(text);
        } catch (error) {
          return error.name === 'InputError';
        }
        return reading.warnings.length > 0;
      },
    ),
    { numRuns: 2000 },
  );
});
