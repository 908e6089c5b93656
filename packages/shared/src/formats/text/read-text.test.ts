import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCases } from '../../../test/helpers.ts';
import { decimals, flat } from '../../../test/readings.ts';
import { printValue } from '../../numbers/print.ts';
import { readText } from './read-text.ts';
import { readValue } from './read-value.ts';
import { writeText } from './write-text.ts';

const pasted = readCases('pasted.json');

test.each(pasted.filter(({ refuse }) => !refuse))('pasted $text', ({ text, shape, values, dtype, warn }) => {
  const reading = readText(text);
  expect([reading.shape, flat(reading), reading.dtype]).toEqual([shape, decimals(values), dtype]);
  expect(reading.warnings.map((warning) => warning.text.includes(warn))).toEqual(warn ? [true] : []);
});

test.each(
  pasted
    .filter(({ refuse }) => refuse)
    .map(({ text }, i) => [
      text,
      [
        /left values out.*numpy\.save/,
        /row 2 has 1 value, but row 1 has 2/,
        /Line 1, column 6: “abc” is not a number/,
        /“10²” has a superscript/,
      ][i],
    ]),
)('pasted %j is refused', (text, message) => {
  expect(() => readText(text)).toThrow(message);
});

test.each([
  ['1 -2', [2], '1 -2'],
  ['1 - 2', [1], '-1'],
  ['pi/2 - 1e-4, -2^2, 2^3^2, (1+2)*3, 10^-3', [5], `${Math.PI / 2 - 1e-4} -4 512 9 0.001`],
  ['2-0j, -0+1i, 1+j, (1+2j)*(3-1j)', [4], '2 -0 -0 1 1 1 5 5'],
  ['0x1p-1074 0x1.8p-1074 0x1.fffffffffffff8p0 0x10 -0x.8p1f', [5], '5e-324 1e-323 2 16 -1'],
  ['[float(\'inf\'), np.nan, math.pi, "0.5"]', [4], `inf nan ${Math.PI} 0.5`],
  ['```python\ntensor([1., 2.])\n```', [2], '1 2'],
  ['[1 2; 3 4]', [2, 2], '1 2 3 4'],
  ['(1, 2, 3)', [3], '1 2 3'],
  ['[1, 2]\n[3, 4]', [2, 2], '1 2 3 4'],
  ['[[[1 2]]\n\n [[3 4]]]', [2, 1, 2], '1 2 3 4'],
  ['[[], []]', [2, 0], ''],
  ['1, 2, 3,\n4, 5', [5], '1 2 3 4 5'],
  ['1\n2\n3', [3], '1 2 3'],
  ['std::vector<float> selfHostData = {1, 2}; // input', [2], '1 2'],
  ['float x[2] = {1.f, 2.f};', [2], '1 2'],
  ['>>> torch.asin(x)\ntensor([1., 2.])', [2], '1 2'],
  ['Out[3]: array([1., 2.])', [2], '1 2'],
  ['logits tensor([1., 2.])', [2], '1 2'],
  ['x = np.array([[1, 2]], dtype=np.float32)', [1, 2], '1 2'],
  ['[tensor(1.), tensor(2.)]', [2], '1 2'],
  ['array([], shape=(0, 3), dtype=float64)', [0, 3], ''],
  ['Tensor(shape=[2, 1], dtype=Float16, value=\n[[ 1.0000e+00],\n [ 2.0000e+00]])', [2, 1], '1 2'],
  ['Tensor(shape=[], dtype=Float32, value= 0.5)', [], '0.5'],
  ['[INFO] start\nmean result[0] is: 1.000000\nmean result[1] is: -nan\ndone', [2], '1 nan'],
  [
    ' (1.0e+00+2.0e+00j)  (3.0e+00-4.0e+00j)\n (5.0e+00+0.0e+00j)  (6.0e+00+0.0e+00j)',
    [2, 2],
    '1 2 3 -4 5 0 6 0',
  ],
  ['0,1', [2], '0 1'],
  ['1,2\n3,4', [2, 2], '1 2 3 4'],
  ['0,5\n-0,25\n1', [3], '0.5 -0.25 1'],
  ['0,5;0,25', [2], '0.5 0.25'],
  ['"1,234.5","2,000"', [2], '1234.5 2000'],
  ['1.234,5;2,5\n1;2', [2, 2], '1234.5 2.5 1 2'],
  ['x\n0.5\n1', [2], '0.5 1'],
  ['TRUE\tFALSE', [2], '1 0'],
])('%j', (text, shape, values) => {
  const reading = readText(text);
  expect([reading.shape, flat(reading)]).toEqual([shape, decimals(values)]);
});

describe('one table, saved in many ways', () => {
  test.each([
    ['commas and a header', 'a,b,c\r\n0.5,-1.25,3\r\n4,5.5,6\r\n'],
    ['semicolons and decimal commas', 'a;b;c\n0,5;-1,25;3\n4;5,5;6'],
    ['tabs and decimal commas', '0,5\t-1,25\t3\n4\t5,5\t6'],
    ['quoted decimal commas', '"0,5","-1,25",3\n4,"5,5",6'],
    ['every cell quoted', '"a","b","c"\n"0.5","-1.25","3"\n"4","5.5","6"'],
    ['a title with punctuation', 'Run 3, layer 2; float32\n\nx\ty\tz\n0.5\t-1.25\t3\n\n4\t5.5\t6\n\t\t\n'],
    ['a title that starts with a year', '2026 results\n0.5,-1.25,3\n4,5.5,6'],
    ['a title in brackets and quotes', '"Table 1 (draft)",,\n,,\n0.5,-1.25,3\n4,5.5,6'],
    ["Excel's separator line", 'sep=;\n0.5;-1.25;3\n4;5.5;6'],
    ['headers that are constants', 'e,i,j\n0.5,-1.25,3\n4,5.5,6'],
    ['headers with units', 'x [rad],y (m),z 2\n0.5,-1.25,3\n4,5.5,6'],
    ["pandas' index", ',0,1,2\n0,0.5,-1.25,3\n1,4,5.5,6'],
    ['a named index', 'index,a,b,c\n1,0.5,-1.25,3\n2,4,5.5,6'],
    ['row labels', 'name,a,b,c\nfirst,0.5,-1.25,3\nsecond,4,5.5,6'],
    ['dates as labels', '2026-01-01,0.5,-1.25,3\n2026-01-02,4,5.5,6'],
    ['empty columns around it', ',a,b,c,\n,0.5,-1.25,3,\n,4,5.5,6,'],
    ['Markdown', '| a | b | c |\n|---|--:|---|\n| 0.5 | -1.25 | 3 |\n| 4 | 5.5 | 6 |'],
    ['a Markdown fence', '```csv\na,b,c\n0.5,-1.25,3\n4,5.5,6\n```\n'],
    ['old Mac line ends and a comment', '# made by numpy\r0.5 -1.25 3\r4   5.5  6 # last'],
    ['Chinese', '测量值\n０．５，－１．２５，３\n４，５。５，６'],
  ])('%s', (_, text) => {
    const reading = readText(text);
    expect([reading.shape, [...reading.values]]).toEqual([
      [2, 3],
      [0.5, -1.25, 3, 4, 5.5, 6],
    ]);
  });

  test('what was skipped is said', () => {
    expect(readText('Run 3\n,a,b\n0,1,2\n1,3,4').notes.map(({ text }) => text)).toEqual([
      'Skipped 2 heading rows, from “Run 3” on.',
      'Skipped column 1, which numbers the rows.',
    ]);
  });
});

test.each([
  ['', /no values/],
  ['a,b\n1,2\n3,x', /Line 3, column 3: “x”/],
  ['0.1x\n0.2', /Line 1, column 1: “0.1x”/],
  ['0.1, abc\n0.2, 0.3', /Line 1, column 6: “abc”/],
  ['x,y,z\nabout 0.1,0.2,0.3\n1,2,3', /Line 2, column 1: “about”/],
  ['about 0,1;0,2\n1;2', /Line 1, column 1: “about”/],
  ['1,(0.5)\n2,3', /Line 1, column 3: “\(0.5\)” may be an accountant’s negative/],
  ['(0.5)\t1\n2\t3', /Line 1, column 1: “\(0.5\)” may be/],
  ['(0.5)\n(2)\n3', /“\(0.5\)” may be/],
  ['1;(0,5)\n2,5;3', /may be an accountant’s negative/],
  ['1,,3\n4,5,6', /Line 1, column 3: a cell is empty/],
  ['1\t#N/A\n2\t3', /“#N\/A”/],
  ['1 2\n3', /Line 2: row 2 has 1 value/],
  ['0,5\n0,25', /not clear whether the comma/],
  ['1,5 2,5', /not clear whether the comma/],
  ['1,234\t5,678', /not clear whether the comma/],
  ['1,2;3,4', /not clear whether the comma/],
  ['1 234;5\n6;7', /more than one value/],
  ['[[1, 2], [3, 4]', /column 1: this bracket is never closed/],
  ['[1, [2]]', /item 2 has the shape \[1\]/],
  ['[1,, 2]', /column 4/],
  ['[1 2 … 9]', /left values out/],
  ['1\t2\n...\t...\n3\t4', /left values out/],
  ['array([1], dtype=uint16)', /take no uint16/],
  ['result[0] is: 1\nresult[0] is: 2', /Line 2: element \[0\] stands where \[1\] should/],
  ['2^0.3', /Powers must be whole/],
  ['2026-01-15', /not a number/],
  ['process.exit(1)', /not a number/],
  ['$t(text.empty)', /“\$t\(text.empty\)” is not a number/],
  ['['.repeat(5000), /nested too deeply/],
  [`${'('.repeat(5000)}1`, /nested too deeply/],
  [`${'-'.repeat(5000)}1`, /nested too deeply/],
  ['1\u00002\u0000', /not text/],
])('%j is refused', (text, message) => {
  expect(() => readText(text)).toThrow(message);
});

test('text past the limit is refused unread', () => {
  expect(() => readText('1 '.repeat(25 * 2 ** 20))).toThrow('past the limit of 48 MiB');
});

test('prints that lose digits are told from those that do not', () => {
  const warned = (text) => readText(text).warnings.length > 0;
  expect(
    ['tensor([1.2346e-05])', 'tensor([0.1234+2.j])', 'array([0.52359878])', '[0.52359878 1.]'].filter(
      (text) => !warned(text),
    ),
  ).toEqual([]);
  expect(['torch.tensor([0.1234])', 'tensor([0.123456789])', '[0.52359878, 1]'].filter(warned)).toEqual([]);
});

test('a cell holds one value', () => {
  expect(readValue(' 2^63 - 1 ')).toBe(2n ** 63n - 1n);
  expect(() => readValue('1 2')).toThrow('“1 2” is not a number');
});

test('written text reads back to the same values and shape', () => {
  const value = fc.oneof(
    fc.double(),
    fc.record({ re: fc.double(), im: fc.double() }, { noNullPrototype: true }),
  );
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 }),
      fc.array(value, { minLength: 27, maxLength: 27 }),
      (shape, values) => {
        const reading = readText(writeText(shape, (index) => printValue(values[index])));
        expect(reading.shape).toEqual(shape);
        expect([...reading.values]).toEqual(
          values.slice(
            0,
            shape.reduce((a, b) => a * b, 1),
          ),
        );
      },
    ),
  );
});

test('damaged text gives a whole tensor or a clear error', () => {
  const damage = fc.tuple(
    fc.constantFrom(...[...pasted, ...readCases('printed.json')].map(({ text }) => text)),
    fc.nat(90),
    fc.nat(4),
    fc.string({ unit: fc.constantFrom(...'[](){},;"\'\n\t -+.1ej^=#|'), maxLength: 4 }),
  );
  fc.assert(
    fc.property(damage, ([text, at, removed, inserted]) => {
      let reading;
      try {
        reading = readText(text.slice(0, at) + inserted + text.slice(at + removed));
      } catch (error) {
        return error.name === 'InputError' && !/\{\{[a-z]{4}/.test(error.message);
      }
      return reading.values.length === reading.shape.reduce((a, b) => a * b, 1);
    }),
    { numRuns: 3000 },
  );
});
