import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCases } from '../../../test/helpers.ts';
import { decimals, flat } from '../../../test/readings.ts';
import { readText } from './read-text.ts';

const readings = readCases('readings.json');
// A case that may also be refused is refused with one of these messages.
const REFUSALS = { '2.5f-5': /exponent in Julia/, 'NA,2,3': /marks a missing value/, 'ans =': /is a factor/ };
const refusalOf = ({ text, refuse }) => (refuse ? /a cell is empty/ : REFUSALS[text.split('\n')[0]]);

test.each(readings.filter(refusalOf))('$text is refused', (reading) => {
  expect(() => readText(reading.text)).toThrow(refusalOf(reading));
});

test.each(readings.filter(({ warn }) => warn))('$text may be bits', ({ text }) => {
  expect(readText(text).warnings.map((warning) => warning.text)).toEqual([expect.stringMatching(/--bits/)]);
});

test.each(readings.filter((reading) => reading.values && !refusalOf(reading)))(
  '$text is read',
  ({ text, shape, values, dtype }) => {
    const reading = readText(text);
    expect([reading.shape, flat(reading)]).toEqual([shape, decimals(values)]);
    if (dtype) expect(reading.dtype).toBe(dtype);
  },
);

// pandas 3.0, Polars 1.44, JAX 0.10, TensorFlow 2.21, NumPy 2.4 and Python printed these from the values given.
const printed = readCases('printed.json');

test.each(printed.filter(({ refuse }) => !refuse))('$by', ({ text, shape, values, dtype }) => {
  const reading = readText(text);
  expect([reading.shape, flat(reading), reading.dtype, reading.warnings]).toEqual([
    shape,
    decimals(values),
    dtype,
    [],
  ]);
});

test.each(printed.filter(({ refuse }) => refuse))('$by is refused', ({ text }) => {
  expect(() => readText(text)).toThrow(/a cell is empty|marks a missing value|left values out/);
});

test.each([
  [
    '[rank0]: tensor([[1., 2.],\n[rank0]:         [3., 4.]],\n[rank0]:   dtype=torch.float16)',
    [2, 2],
    'float16',
  ],
  ['(Worker pid=123) x: [[1 2]\n(Worker pid=123)  [3 4]]', [2, 2], undefined],
  ['\x1b[32mINFO\x1b[0m tensor([1., 2., 3., 4.])', [4], 'float32'],
  ['[0] (2, 2) [[1 2]\n [3 4]] 2.5', [2, 2], undefined],
  [
    '>>> x = torch.tensor([9., 9.])\n>>> f(x)\ntensor([1., 2., 3., 4.])\n>>> x.shape\ntorch.Size([2])',
    [4],
    'float32',
  ],
  ['>>> x = torch.tensor([[1., 2.],\n...  [3., 4.]])', [2, 2], 'float32'],
  ["OrderedDict([('w', tensor([1., 2., 3., 4.]))])", [4], 'float32'],
  ['(tensor([1., 2., 3., 4.]), None)', [4], 'float32'],
  ["torch.tensor([1, 2, 3, 4]).to('npu:0').half()", [4], 'float16'],
  ['#[9, 9]\n[1, 2, 3, 4] # [8, 8]', [4], undefined],
  [
    'std::vector<int64_t> selfShape = {4, 1};\nstd::vector<float> selfHostData = {1, 2, 3, 4};',
    [4],
    undefined,
  ],
  [
    'DumpHead: block_id=0, magic=5aa5bccd\nDumpTensor: desc=5, data_type=DT_FLOAT16\n[1, 2, 3,\n4]',
    [4],
    'float16',
  ],
  ['x[0][0] = 1\nx[0][1] = 2\nx[1][0] = 3\nx[1][1] = 4', [2, 2], undefined],
  [' 1 2\n 3 4\n[ npuFloatType{2,2} ]', [2, 2], undefined],
  ['tanh on [-0.5, 0.5]\nx,y\n1,2\n3,4', [2, 2], undefined],
  ['2025-06-04 14:21:54,114 - INFO - x: 1, 2, 3, 4', [4], undefined],
  ['[INFO] 1 2 3 4', [4], undefined],
  ['[1, 2, 3, 4]\nmax diff at [0]: 0.001', [4], undefined],
  ['1 2 3 4\nmax: tensor(4.)', [4], undefined],
  ['[12.345678] x = [1, 2, 3, 4]', [4], undefined],
  ['[2, 2] tensor([[1., 2.], [3., 4.]]) loss=tensor(0.5)', [2, 2], 'float32'],
  ['>>> x = np.array([1, 2, 3, 4])\n>>> x.shape\n(4,)', [4], 'int64'],
  ['torch.tensor(np.array([1, 2, 3, 4]), dtype=torch.float16)', [4], 'float16'],
  ['[rank0]:[[1 2]\n[rank0]: [3 4]]', [2, 2], undefined],
  ['INFO 11-12 10:00:01 [a.py:12] 1 2\nINFO 11-12 10:00:02 [a.py:12] 3 4', [2, 2], undefined],
  ['2024-05-12 10:00:01,123 - INFO - 1 2 3 4', [4], undefined],
  ['(Worker pid=1234) 1 2 3 4', [4], undefined],
  ['x[ 0] = 1\nx[ 1] = 2\nx[ 2] = 3\nx[ 3] = 4', [4], undefined],
  ['x: 1 2 3 4\nshape: 1 4', [4], undefined],
  ['[1] 1 2 3\n[4] 4', [4], undefined],
  ['[1] 1 2\n[3] 3 4', [4], undefined],
  ['输入：1，2，3，4.0。', [4], undefined],
  ['x = 1, 2, 3, 4;', [4], undefined],
  ['"1, 2, 3, 4"', [4], undefined],
])('%j holds 1, 2, 3 and 4', (text, shape, dtype) => {
  const reading = readText(text);
  expect([reading.shape, flat(reading), reading.dtype]).toEqual([shape, [1, 2, 3, 4], dtype]);
});

test.each([
  [
    'x: tensor([1., 2.])\ny: tensor([3., 4.])',
    /more than one tensor: “tensor\(\[1., 2.\]\)” in line 1, and .* line 2/,
  ],
  ['input: [0, 1, -1]\noutput: [0.0, 1.5708, -1.5708]', /more than one tensor/],
  ['[0.75, 0.125],\n[0.1, 0.2],\n...,', /left values out/],
  ['Parameter (name=w, shape=(3,), dtype=Float32)', /not a number/],
  ['[0.25, -0.5] ... (1021 more)', /left values out/],
  ['[0.25 -- 0.75]', /“--” marks a missing value/],
  ['result[0] is: 0,250000', /not clear whether the comma/],
  ['result[0] is: 1.#INF00', /not a number/],
  ['1 - tensor([0.25, -0.5])', /“1 -” would change/],
  ['np.array([0.25, -0.5]) - np.pi', /would change/],
  ['torch.from_numpy(np.array([0.25, -0.5])).reshape(2, 1)', /would change/],
  ['paddle.rand([2, 3])', /would change/],
  ['[0.25 0.5].^2', /would change/],
  ["[1 2; 3 4]'", /would change/],
  ['x = [1, 2]; y = [3, 4]', /more than one tensor/],
  ['[1, 2]\n3 4', /the list “\[1, 2\]” in line 1, and other values/],
  ['the output is [1, 2, 3]\n5', /other values outside it/],
  ['0.1, 0.2], [0.3, 0.4]]', /not a number/],
  ['[[abc, 2], [3, 4]]', /“abc” is not a number/],
  ['[abc, 1, 2]\n[3, 4, 5]', /“abc” is not a number/],
  ['[None, 0.1]', /“None” marks a missing value/],
  ['x[0] = 0.25\nx[2] = 0.5', /element \[2\] stands where \[1\] should/],
  ['x[0] = 1, y[0] = 2', /element \[0\] stands where \[1\] should/],
  ['x=0.1, y=0.2', /not a number/],
  ['x: 0.1 0.2 y: 0.3 0.4', /not a number/],
  ['torch.tensor([1., 2.]) * 0.5', /“\* 0.5” would change the tensor/],
  ['-np.array([1., 2.])', /“-” would change/],
  ['torch.exp(torch.tensor([1., 2.]))', /“torch.exp\(” would change/],
  ['torch.tensor([1., 2.]).reshape(2, 1)', /“.reshape\(2, 1\)” would change/],
  ['torch.tensor([0.1]).half().float()', /“.float\(\)” would change/],
  ['torch.linspace(0.1, 0.9, 5)', /not a number/],
  ['Float32[2.5f-5, 0.5]', /exponent in Julia/],
  ['3f800000 bf000000', /may be a bit pattern/],
])('%j is refused', (text, message) => {
  expect(() => readText(text)).toThrow(message);
});

test.each([
  ['0.2500-0.5000 0.75', /“0.2500-0.5000” was worked out as one sum/],
  ['1\u202f234.5', /was read as two numbers/],
  ['0,25\n1,5', /split at its comma/],
  ['2.5 e-3', /“e-3” was worked out/],
  ['10-20', /worked out as one sum/],
  ['- 0.25\n- 0.5', /list's bullet/],
  ['0,5235988\n1,5707963', /split at its comma/],
  ['2, 1,000', /“000” was read as a number of its own/],
  ['[1e999]', /outside the range of float64/],
  ['1e-999', /outside the range of float64/],
  ['3e000000', /bit pattern/],
])('%j gets a warning', (text, message) => {
  expect(readText(text).warnings.map((warning) => warning.text)).toEqual([expect.stringMatching(message)]);
});

test('what stands around a tensor is named', () => {
  expect(readText('[rank0]: tensor([1., 2.]) torch.Size([2])').notes.map(({ text }) => text)).toEqual([
    'Skipped “[rank0]:” before the values.',
    'Skipped “torch.Size([2])” after the values.',
  ]);
});

test('no mix of a log’s clutter changes the tensor in it', () => {
  const pieces = [
    '[rank3]:',
    '[INFO]',
    '[812]',
    '[1/10]',
    '[2026-01-02 03:04:05,678]',
    '03:04:05.678',
    'x:',
    '输出:',
  ]
    .concat([
      '(Worker pid=7)',
      'model.py:41',
      'lr=0.001',
      'shape=(2, 3)',
      'torch.Size([4, 2])',
      'done',
      'x[0]',
    ])
    .concat(['[00:01<00:00, 3it/s]', "{'step': 3}", 'ok\n']);
  const clutter = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((words) => words.join(' '));
  const values = fc.array(
    fc.integer({ min: -999, max: 999 }).map((n) => n + 0.25),
    { minLength: 2, maxLength: 6 },
  );
  const printers = [
    (x) => `tensor([${x.join(', ')}])`,
    (x) => `[${x.join(' ')}]`,
    (x) => `{${x.join(',\n')}}`,
  ];
  fc.assert(
    fc.property(clutter, values, fc.constantFrom(...printers), clutter, (before, given, print, after) => {
      expect(flat(readText(`${before} ${print(given)} ${after} ok`))).toEqual(given);
    }),
    { numRuns: 1000 },
  );
});
