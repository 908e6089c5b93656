import fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { damage } from '../../../test/arbitraries.ts';
import {
  changeJson,
  diff,
  dumpOf,
  feed,
  moveInto,
  readSampleFolder,
  tensorOfValues,
  writeDump,
} from '../../../test/dumps.ts';
import { readCases } from '../../../test/helpers.ts';
import { writeNpy } from '../../formats/npy.ts';
import { InputError } from '../../messages/phrase.ts';
import { listElements, listWorstElements } from './elements.ts';
import { DiffCsv, DiffJson } from './export.ts';

const { compare, statistics } = readCases('dumps/expected.json');
const [NPU, BENCH] = ['npu', 'bench'].map(readSampleFolder);
const names = { got: 'got', expected: 'expected' };
const MUL = 'Tensor.__mul__.0.forward';
const TENSORS = 'step0/rank0/dump_tensor_data';

async function report(got, expected, requirements?) {
  const calls = await diff(got, expected, { requirements });
  return JSON.parse([...feed(calls, new DiffJson(names, requirements)).write(feed(calls))].join(''));
}
const listGaps = ({ rows }) =>
  rows.filter(({ problem }) => problem).map(({ name, status }) => [name, status]);
const npy = (values, dtype = 'float32', shape?) => writeNpy(tensorOfValues(values, dtype, shape));

describe('on msprobe’s own dumps', () => {
  test('every row has the six figures of msprobe compare', async () => {
    const { rows, firstDivergence, calls, headline } = await report(NPU, BENCH);
    const figures = rows.map((row) => [
      row.name,
      row.cosine,
      row.euclideanDistance,
      row.maxAbsError,
      row.maxRelativeError,
      row.oneThousandthRatio,
      row.fiveThousandthsRatio,
    ]);
    const expected = compare.rows.map(([name, ...cells]) => [
      name,
      // NumPy adds the squares in another order.
      ...cells
        .slice(0, 6)
        .map((cell, column) =>
          typeof cell === 'string' ? null : [cell, expect.closeTo(cell, 13)][Number(column === 1)],
        ),
    ]);
    expect(figures).toEqual(expected);
    expect(firstDivergence).toBe(compare.firstDivergence.call);
    expect(rows.find(({ name }) => name === `${MUL}.output.0`)).toMatchObject({
      worstElement: 21,
      got: { inf: 1, nan: 0 },
      expected: { inf: 0 },
    });
    expect(calls.map(({ mark }) => mark)).toEqual(['rounding', 'starts', ...Array(10).fill('inherited')]);
    expect(headline).toMatchObject({
      cause: 'dtype',
      details: expect.stringMatching(/agree to 3 digits.*65504.*Call 5 turns/),
    });
  });

  test('statistics alone give msprobe’s percentages, and the same first call', async () => {
    const [npu, bench] = ['npu-statistics', 'bench-statistics'].map(readSampleFolder);
    const { rows, firstDivergence, calls, headline } = await report(npu, bench);
    const toNineDigits = (percent) => (percent === 'inf' ? percent : Number(percent.toPrecision(9)));
    const found = rows.map(
      ({ name, statisticErrorsPercent: errors = { max: 0, min: 0, mean: 0, norm: 0 } }) => [
        name,
        ...Object.values(errors).map(toNineDigits),
      ],
    );
    expect(found).toEqual(statistics.rows.map((row) => row.slice(0, 5)));
    expect([firstDivergence, headline.cause]).toEqual([MUL, 'dtype']);
    expect(calls.filter(({ mark }) => mark === 'starts')).toHaveLength(1);
    expect((await report(NPU, bench)).firstDivergence).toBe(MUL);
  });

  test('a missing or damaged file, or a name that leads out, spoils only its own row', async () => {
    const { [`${TENSORS}/Torch.matmul.0.forward.input.1.pt`]: _, ...files } = NPU;
    files[`${TENSORS}/Functional.gelu.0.forward.output.0.pt`] = Buffer.from('PK\x03\x04 cut');
    files['step0/rank0/secret.pt'] = NPU[`${TENSORS}/Torch.matmul.1.forward.output.0.pt`];
    const found = await report(
      changeJson(files, (json) => json.replace('Torch.matmul.1.forward.output.0.pt', '../secret.pt')),
      BENCH,
    );
    expect(found.rows.flatMap(({ problem }) => problem ?? [])).toEqual([
      'In got: Torch.matmul.0.forward.input.1.pt is missing.',
      expect.stringContaining('gelu.0.forward.output.0.pt is damaged'),
      expect.stringContaining('“../secret.pt” leads out'),
    ]);
    expect([found.counts.rows.compared, found.counts.calls.starts, found.firstDivergence]).toEqual([
      28,
      1,
      MUL,
    ]);
  });

  test('rows without statistics are not taken to agree', async () => {
    const bench = readSampleFolder('bench-statistics');
    const { headline } = await report(
      changeJson(bench, (json) => json.replace(/"Max": [^,]*/, '"Max": null')),
      bench,
    );
    expect(headline).toMatchObject({
      tone: 'doubtful',
      details: expect.stringContaining('1 row has neither'),
    });
  });

  test('a dump.json that is cut short, or has one damaged call, keeps its other calls', async () => {
    const cut = await report(
      changeJson(NPU, (json) => json.slice(0, json.indexOf('Torch.rsqrt.0.forward.output'))),
      BENCH,
    );
    expect([cut.firstDivergence, cut.calls[4].explanation]).toEqual([
      MUL,
      expect.stringContaining('is cut short'),
    ]);
    const damaged = await report(
      changeJson(NPU, (json) => json.replace('1e-05', '1e-')),
      BENCH,
    );
    expect(listGaps(damaged)).toEqual([['Tensor.__add__.1.forward', 'unreadable']]);
  });

  test('a damaged dump.json is read or refused with a reason', async () => {
    const [npu, bench] = ['npu-statistics', 'bench-statistics'].map(readSampleFolder);
    const path = 'step0/rank0/dump.json';
    const withOtherValue = fc.tuple(fc.nat(), fc.json({ maxDepth: 2 })).map(([place, value]) => (bytes) => {
      const places = [...String(bytes).matchAll(/(?<=": )(\[[^[\]{]*\]|[^,[{}\n]+)/g)];
      const { index, 0: old } = places[place % places.length];
      return Buffer.from(String(bytes).slice(0, index) + value + String(bytes).slice(index + old.length));
    });
    await fc.assert(
      fc.asyncProperty(fc.oneof(damage, withOtherValue), async (change) => {
        const outcome = await report({ [path]: change(Buffer.from(npu[path])) }, bench).catch(
          (error) => error,
        );
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
        else expect(outcome.calls.length).toBeGreaterThanOrEqual(12);
      }),
    );
  });

  test('a row’s elements are listed in order, or with the worst first', async () => {
    const dumps = { got: dumpOf(NPU), expected: dumpOf(BENCH) };
    const row = (await diff(NPU, BENCH))[1].rows.at(-1);
    const worst = await listWorstElements(dumps, row);
    const all = await listElements(dumps, row, 0, 99);
    expect(worst[0]).toMatchObject({ element: 21, got: 'Inf', expected: '90053.805' });
    expect(worst).toEqual(all.filter(({ error }) => error > 0).sort((a, b) => b.error - a.error));
    expect(await listElements(dumps, row, 7, 3)).toEqual(all.slice(7, 10));
  });

  test('a mask that has overflowed in float16 is not among the worst elements', async () => {
    const sideOf = (values, dtype) => dumpOf({ 'scores.npy': npy(values, dtype) });
    const got = sideOf([-Infinity, -65504, 1.5, -Infinity], 'float16');
    const expected = sideOf([-3.4e38, -3.4e38, 1, -2], 'float32');
    const [{ rows }] = await diff(got, expected);
    const worst = await listWorstElements({ got, expected }, rows[0]);
    expect(worst.map(({ element, error }) => [element, error])).toEqual([
      [3, Infinity],
      [2, 0.5],
    ]);
  });

  test('a call has its line of source, also in the older stack.json', async () => {
    const dump = dumpOf(NPU);
    expect((await dump.readStack(dump.parts[0], 'Torch.rsqrt.0.forward')).own).toEqual({
      place: '/data/model/block.py:12, rms_norm',
      code: 'scale = torch.rsqrt(mean + 1e-5)',
    });
    const frames = [
      'File /env/site-packages/torch/nn/linear.py, line 1, in forward, \n F.linear(x)',
      'File net.py, line 7, in go, \n self.fc(x)',
    ];
    const older = dumpOf({
      ...NPU,
      'step0/rank0/stack.json': Buffer.from(JSON.stringify({ [MUL]: frames })),
    });
    expect((await older.readStack(older.parts[0], MUL)).own.code).toBe('self.fc(x)');
  });
});

describe('pairing', () => {
  test('steps and ranks pair by their names, and the earliest step has the first fault', async () => {
    const got = {
      ...moveInto('step10/rank0/', NPU),
      ...moveInto('step2/rank0/', BENCH),
      ...moveInto('step2/rank1/', NPU),
      'step11/rank0/dump.json': Buffer.from('{"data": {'),
    };
    const expected = Object.assign(
      {},
      ...['step2/rank0/', 'step2/rank1/', 'step2/rank2/', 'step10/rank0/', 'step11/rank0/'].map((part) =>
        moveInto(part, BENCH),
      ),
    );
    const found = await report(got, expected);
    expect([found.firstDivergence, found.firstDivergencePart]).toEqual([MUL, 'step2/rank1']);
    expect(found.headline.title).toContain('call 2 of step2/rank1');
    expect(
      found.calls.filter(({ number }) => number === 1).map(({ part, mark }) => `${part} ${mark}`),
    ).toEqual([
      'step2/rank0 identical',
      'step2/rank1 rounding',
      'step2/rank2 unjudged',
      'step10/rank0 rounding',
      'step11/rank0 unjudged',
    ]);
    expect(found.rows.at(-1).problem).toContain('got/step11/rank0/dump.json lists no calls');
  });

  test.each([
    ['another card and step', 'step5/rank3/'],
    ['a process without a rank', 'step0/proc4711/'],
    ['the folder of one rank', ''],
    ['MindSpore’s tree', 'pynative/step0/rank/'],
  ])('%s pairs with the only one of the other side', async (_, folder) => {
    expect((await report(moveInto(folder, NPU), BENCH)).counts.rows).toMatchObject({
      compared: 31,
      onlyGot: 0,
    });
  });

  test('MindSpore’s names and widened bfloat16 pair with PyTorch’s', async () => {
    const x = tensorOfValues([1, 2], 'float32');
    const inBfloat16 = tensorOfValues([2.71875, 7.375], 'float32');
    const mindspore = changeJson(writeDump([['Mint.exp.0.forward', [x], inBfloat16]], 'mindspore'), (json) =>
      json.replaceAll('torch.float32', 'BFloat16'),
    );
    const found = await report(
      mindspore,
      writeDump([['Torch.exp.0.forward', [x], tensorOfValues([Math.E, Math.E ** 2], 'float32')]]),
    );
    expect(found.calls).toMatchObject([{ name: 'Mint.exp.0.forward', mark: 'rounding' }]);
    expect(found.rows[1].got.dtype).toBe('bfloat16');
  });

  test('plain files pair by their names without the ending, in natural order, and what is left over is listed', async () => {
    const got = {
      'layer10.npy': npy([1, 2.5]),
      'layer2.csv': Buffer.from('1\n2\n'),
      'extra.npy': npy([1]),
      'square.npy': npy([1, 2, 3, 4], 'float32', [2, 2]),
      'w.npz': zipSync({ 'a.npy': npy([5]), 'b.npy': npy([6]) }),
      'README.md': Buffer.from('notes'),
      '._layer2.npy': Buffer.from('junk'),
    };
    const expected = {
      'layer10.npy': npy([1, 2]),
      'layer2.npy': npy([1, 2], 'float32', [1, 2]),
      'square.npy': npy([1, 2, 3, 4]),
      'w.npz': zipSync({ 'b.npy': npy([6]), 'c.npy': npy([7]) }),
    };
    const found = await report(got, expected);
    expect(found.rows.map(({ name }) => name)).toEqual([
      'extra',
      'layer2',
      'layer10',
      'square',
      'w.a',
      'w.b',
      'w.c',
    ]);
    expect(listGaps(found)).toEqual([
      ['extra', 'onlyGot'],
      ['square', 'otherShape'],
      ['w.a', 'onlyGot'],
      ['w.c', 'onlyExpected'],
    ]);
    expect(found.firstDivergence).toBe('layer10');
  });

  test('two files pair whatever their names, and a dtype says what a widened one was computed in', async () => {
    const expected = dumpOf({ 'golden.npy': npy([Math.PI]) }, 'golden.npy', { isOneFile: true });
    const got = (dtype?) => dumpOf({ 'out.npy': npy([3.140625]) }, 'out.npy', { isOneFile: true, dtype });
    expect((await report(got(), expected)).firstDivergence).toBe('out');
    expect((await report(got('bfloat16'), expected)).headline.title).toBe('The two differ only by rounding');
    await expect(report(NPU, expected)).rejects.toThrow(
      'got is an msprobe dump, and golden.npy has no dump.json',
    );
  });

  test('int64 values that no double tells apart are not identical', async () => {
    const files = (value) => ({
      'a.npy': writeNpy({
        dtype: 'int64',
        shape: [1],
        bytes: new Uint8Array(BigInt64Array.of(value).buffer),
      }),
    });
    const found = await report(files(2n ** 62n + 1n), files(2n ** 62n + 2n), [
      { standard: 'msprobe' },
      { standard: 'ulp', bound: 0 },
    ]);
    expect([found.firstDivergence, ...found.verdicts.map(({ pass }) => pass)]).toEqual(['a', false, false]);
  });
});

test.each([
  [{ standard: 'ulp', bound: 1 }, [1 + 2 ** -10, 2], true],
  [{ standard: 'ulp', bound: 1 }, [1 + 2 ** -9, 2], false],
  [{ standard: 'digits', bound: 3 }, [1 + 2 ** -10, 2], true],
  [{ standard: 'digits', bound: 3.1 }, [1 + 2 ** -10, 2], false],
  [{ standard: 'torch' }, [1 + 2 ** -10, 2], true],
  [{ standard: 'torch' }, [1 + 2 ** -9, 2], false],
  [{ standard: 'msprobe' }, [1 + 2 ** -9, 2], false],
  [{ standard: 'finite' }, [7, 7], true],
  [{ standard: 'finite' }, [1, NaN], false],
  [{ standard: 'explained' }, [1 + 2 ** -9, 2], true],
  [{ standard: 'explained' }, [1.1, 2], false],
])('%o on float16 %j against [1, 2] gives %s', async (requirement, values, pass) => {
  const { verdicts } = await report({ 'a.npy': npy(values, 'float16') }, { 'a.npy': npy([1, 2]) }, [
    requirement,
  ]);
  expect(verdicts[0].pass).toBe(pass);
});

test('an overflow does not pass for the finite value that would round to it', async () => {
  const requirements = [{ standard: 'torch' }, { standard: 'cannMixed' }, { standard: 'finite' }];
  for (const overflowed of [Infinity, 65504]) {
    const { verdicts } = await report(
      { 'a.npy': npy([overflowed], 'float16') },
      { 'a.npy': npy([9e4]) },
      requirements,
    );
    expect(verdicts.map(({ pass }) => pass)).toEqual([false, false, false]);
  }
});

test('CSV has a line for each row, with its origin, and a name starts no formula', async () => {
  const files = { '=cmd(),"x".npy': npy([1, 2]) };
  const { data } = Papa.parse(feed(await diff(files, files), new DiffCsv(names)).lines.join(''), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data).toMatchObject([
    {
      name: `'=cmd(),"x"`,
      cosine: '1',
      max_abs_error: '0',
      got_inf: '0',
      origin: 'Imported from got, expected, not computed here.',
    },
  ]);
});
