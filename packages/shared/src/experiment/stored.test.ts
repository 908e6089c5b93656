import { readFileSync } from 'node:fs';
import { decode, encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { unzlibSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { damage, denseTensors, joined } from '../../test/arbitraries.ts';
import { asinExperiment } from '../../test/asin-experiment.ts';
import { bitsOf } from '../../test/helpers.ts';
import { OPERATOR_IDS, UNARY_IDS } from '../catalog/operators.ts';
import { InputError } from '../messages/phrase.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import { OPERATORS_V1 } from '../released/v1.ts';
import { sizeOf } from '../tensor/shape.ts';
import { toDense, toTensor } from '../tensor/tensor.ts';
import { buildInput } from './build.ts';
import { defaultComputation } from './defaults.ts';
import { createExperiment, operatorComputation, specOf, unaryComputation } from './experiment.ts';
import { toAnswer } from './saved.ts';
import { readLink, readSaved, writeLink, writeSaved } from './stored.ts';
import { editedValue, valuesOf } from './values.ts';

const frozen = (name) => readFileSync(new URL(`../../test/frozen/${name}`, import.meta.url));
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const text = fc.string({ unit: 'grapheme' });
const dtype = fc.constantFrom(...DTYPES);
const data = fc.tuple(denseTensors(), text).map(([tensor, name]) => ({ ...tensor, name }));

const tensors = record({
  source: fc.oneof(
    record({ kind: fc.constant('random'), from: text, to: text, seed: fc.integer() }),
    record({ kind: fc.constantFrom('normal', 'lognormal'), mean: text, deviation: text, seed: fc.integer() }),
    record({ kind: fc.constant('text'), text }),
    record({ kind: fc.constant('text'), text, reader: fc.constant(1) }),
    record({ kind: fc.constant('text'), text, bits: dtype }),
    data.map((fields) => ({ kind: 'data', ...fields })),
  ),
  shape: fc.option(fc.array(fc.nat(), { maxLength: 16 })),
  edits: fc.dictionary(
    fc.nat(2 ** 24).map(String),
    fc.oneof(text, fc.constant({ dtype: 'float32', bits: ['7fc00123'] })),
    { noNullPrototype: true },
  ),
  view: text,
});
const computations = fc.oneof(
  fc.tuple(fc.constantFrom(...UNARY_IDS), tensors).map((parts) => unaryComputation(...parts)),
  fc.tuple(tensors, tensors, text).map(([x, y, alpha]) => operatorComputation('add', [x, y], { alpha })),
  record({ inputs: record({ constructor: tensors }), formula: text }),
);
const plainTargets = record({
  kind: fc.constant('device'),
  device: text,
  product: fc.constant('a3'),
  dtype,
  outDtype: fc.option(dtype),
  inplace: fc.boolean(),
});
const deviceTargets = fc.oneof(
  { arbitrary: plainTargets, weight: 5 },
  fc.tuple(plainTargets, text, dtype).map(([target, formula, x]) => ({ ...target, formula, dtypes: { x } })),
);
const importedTargets = fc.record(
  { kind: fc.constant('imported'), dtype, output: data, belongsTo: computations },
  { requiredKeys: ['kind', 'dtype', 'output'], noNullPrototype: true },
);
const experiments = fc
  .tuple(
    computations,
    fc.array(fc.oneof(deviceTargets, importedTargets), { minLength: 1, maxLength: 6 }),
    fc.double({ min: 0.01, max: 1e9, noNaN: true }),
  )
  .map((parts) => createExperiment(...parts));

const plain = asinExperiment();
const origin = { kind: 'npu', device: 'npu:0', product: 'a2' };
const DATE = new Date('2026-01-02T03:04:05Z');

test('a link and a saved file give back the Experiment, and the file its results as recorded', () => {
  fc.assert(
    fc.property(experiments, denseTensors(), (experiment, dense) => {
      expect(readLink(writeLink(experiment))).toEqual(experiment);
      const results = experiment.targets.map(() => ({
        outputs: [toTensor(dense)],
        origin,
        timings: { deviceMs: 0.25 },
      }));
      expect(readSaved(joined(writeSaved({ experiment, results }, DATE)))).toEqual({
        experiment,
        results: results.map((result) => ({
          ...result,
          origin: { ...origin, recorded: DATE.toISOString() },
        })),
      });
    }),
  );
});

test.each([1, 5])('a damaged link or file of version %i is read or refused with a reason', (version) => {
  const link = new Uint8Array(Buffer.from(String(frozen(`link-${version}.txt`)).trim()));
  const file = new Uint8Array(frozen(`saved-${version}.aclnn`));
  let refused = 0;
  fc.assert(
    fc.property(damage, fc.boolean(), (applyDamage, isLink) => {
      try {
        if (isLink) readLink(Buffer.from(applyDamage(link)).toString('latin1'));
        else readSaved(applyDamage(file));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        refused++;
      }
    }),
    { numRuns: 2000 },
  );
  expect(refused).toBeGreaterThan(1000);
});

test('a link with one character changed never opens as another Experiment', () => {
  const link = writeLink(plain);
  for (let at = 0; at < link.length; at++) {
    let opened = plain;
    try {
      opened = readLink(link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1));
    } catch (error) {
      expect(error.message).toMatch(/link is damaged/);
    }
    expect(opened).toEqual(plain);
  }
});

test('a link from a later release, or one that expands without end, is refused', () => {
  const linkOf = (bytes) => Buffer.from(zlibSync(bytes)).toString('base64url');
  expect(() => readLink(linkOf(encode({ ...plain, version: 99 })))).toThrow('Update aclnn-playground');
  expect(() => readLink(linkOf(new Uint8Array(2 ** 24)))).toThrow('This link is damaged');
});

test('a tensor that is too large has no link', () => {
  const bytes = new Uint8Array(fc.sample(fc.nat(255), 8000));
  expect(
    writeLink({
      ...plain,
      ...unaryComputation(
        'asin',
        specOf({
          kind: 'data',
          name: 'x',
          dtype: 'uint8',
          shape: [8000],
          bytes: joined([bytes, bytes.toReversed()]),
        }),
      ),
    }),
  ).toBeUndefined();
});

test('a version 1 link opens to the same bits', async () => {
  const {
    steps: [{ operator }],
    inputs: { x: tensor },
    targets,
    ulpBound,
  } = readLink(String(frozen('link-1.txt')).trim());
  const input = await buildInput(valuesOf(tensor), tensor, 'float16');
  // The values are evenly spaced from -1 to 1, with shape [3, 3]. The centre is edited to pi/4 and the last
  // one to the bits of a NaN. The view is transposed.
  expect(input.tensor.bytes.slice(-2)).toEqual(Uint8Array.of(0x23, 0x7e));
  expect(bitsOf(toDense(input.tensor)).join(' ')).toBe('bc00 b400 3800 ba00 3a48 3a00 b800 3400 nan');
  expect({ operator, ulpBound, targets }).toMatchObject({
    operator: 'atanh',
    ulpBound: 2.5,
    targets: [
      { device: 'sim:310p', dtype: 'float16', inplace: true },
      {
        agent: 'http://lab.example:7910/',
        device: 'npu:1',
        product: 'a2',
        dtype: 'bfloat16',
        outDtype: 'float32',
      },
    ],
  });
});

test('a version 1 saved file opens whole', () => {
  const { experiment, results } = readSaved(frozen('saved-1.aclnn'));
  expect(experiment).toMatchObject({
    steps: [{ operator: 'asin' }],
    inputs: { x: { source: { text: '0.74' } } },
    targets: [{ dtype: 'float32' }, { dtype: 'complex64' }, { kind: 'imported' }],
  });
  expect(bitsOf(results[0].outputs[0])).toEqual(['3f554590']);
  expect(results).toMatchObject([
    {
      origin: { kind: 'simulated', product: 'a2', recorded: '2026-12-25T00:00:00.000Z' },
      timings: { simulatorMs: 0.5 },
    },
    { failure: { status: 161002 } },
    { origin: { kind: 'imported', device: 'y.npy' } },
  ]);
});

const unpackLink = (link) => decode(unzlibSync(Buffer.from(link, 'base64url')));
const unpackFile = (bytes) => decode(new Uint8Array(bytes).subarray('aclnn-playground\n'.length));

test('what version 1 can hold is written exactly as the first release wrote it', () => {
  const link = String(frozen('link-1.txt')).trim();
  expect(unpackLink(writeLink(readLink(link)))).toEqual(unpackLink(link));
  const file = frozen('saved-1.aclnn');
  expect(unpackFile(joined(writeSaved(readSaved(file), DATE)))).toEqual(unpackFile(file));
});

test('version 2 is written only for what version 1 would lose', () => {
  const run = {
    outputs: [toTensor({ dtype: 'uint8', shape: [], bytes: Uint8Array.of(1) })],
    origin,
    timings: {},
  };
  const experiment = { ...plain, targets: [...plain.targets, ...plain.targets] };
  const versionOf = (results) => unpackFile(joined(writeSaved({ experiment, results }, DATE))).version;
  const twoOutputs = { ...run, outputs: [...run.outputs, ...run.outputs] };
  expect([[], [null, null], [run, run], [run, null], [run, twoOutputs]].map(versionOf)).toEqual([
    1, 1, 1, 2, 2,
  ]);
  const withAttribute = { ...plain, steps: [{ ...plain.steps[0], attributes: { alpha: '2' } }] };
  const withLaterProduct = { ...plain, targets: [{ ...plain.targets[0], product: 'later' }] };
  expect([plain, withAttribute, withLaterProduct].map((one) => unpackLink(writeLink(one)).version)).toEqual([
    1, 2, 2,
  ]);
});

test('a version 2 link and saved file open whole', () => {
  const experiment = readLink(String(frozen('link-2.txt')).trim());
  expect(experiment).toMatchObject({
    inputs: { x: { source: { text: '0.74' } } },
    steps: [{ operator: 'asin', operands: [{ input: 'x' }] }],
    targets: [
      { device: 'sim:a2' },
      {
        kind: 'imported',
        belongsTo: { inputs: { x: { source: { text: '1e-8' } } }, steps: [{ operator: 'atanh' }] },
      },
    ],
  });
  const saved = readSaved(frozen('saved-2.aclnn'));
  expect(saved).toMatchObject({ experiment, results: [{ origin: { kind: 'simulated' } }, null] });
  expect(bitsOf(saved.results[0].outputs[0])).toEqual(['3f554590']);
});

const valuesIn = ({ inputs: { x } }) => {
  const { shape, at, warnings } = valuesOf(x);
  return {
    values: Array.from({ length: sizeOf(shape) }, (_, index) => at(index)),
    warnings: warnings.map(({ key }) => key),
  };
};

test('a version 3 link and saved file open whole', () => {
  expect(valuesIn(readLink(String(frozen('link-3.txt')).trim()))).toEqual({
    values: [0.25, -0.5, 0.75, 1.5],
    warnings: [],
  });
  const { experiment, results } = readSaved(frozen('saved-3.aclnn'));
  expect(valuesOf(experiment.inputs.x).stored.bytes).toEqual(Uint8Array.of(0x00, 0x38, 0x23, 0x7e));
  expect(results).toMatchObject([{ origin: { kind: 'stand-in', host: 'atlas1' }, launchBound: true }]);
});

test.each([
  ['link-1.txt', (link, tensor) => ({ ...link, tensor })],
  ['link-2.txt', (link, x) => ({ ...link, inputs: { x } })],
])(
  'a text that was misread keeps its values in a link like %s, also when it is shared again',
  (name, withTensor) => {
    const tensor = {
      ...specOf({ kind: 'text', text: 'output: 0.25 -0.5\n0.75 1.5' }),
      edits: { 1: '2.5f-5' },
    };
    const released = withTensor(unpackLink(String(frozen(name)).trim()), tensor);
    const experiment = readLink(Buffer.from(zlibSync(encode(released))).toString('base64url'));
    expect(valuesIn(experiment)).toEqual({ values: [0.75, 1.5], warnings: ['text.earlierReading'] });
    expect(editedValue(experiment.inputs.x.edits[1])).toBe(-2.5);
    expect(unpackLink(writeLink(experiment))).toEqual(released);
  },
);

test('version 3 is written only for what the earlier versions would lose or misread', () => {
  const withText = (fields) => ({
    ...plain,
    ...unaryComputation('asin', specOf({ kind: 'text', text: '0', ...fields })),
  });
  const linkVersions = [{ reader: 1 }, {}, { bits: 'float16' }].map(
    (fields) => unpackLink(writeLink(withText(fields))).version,
  );
  const run = {
    outputs: [toTensor({ dtype: 'uint8', shape: [], bytes: Uint8Array.of(1) })],
    origin,
    timings: {},
  };
  const fileVersions = [
    { launchBound: false },
    { launchBound: true },
    { origin: { ...origin, host: 'atlas1' } },
  ].map(
    (fields) =>
      unpackFile(joined(writeSaved({ experiment: plain, results: [{ ...run, ...fields }] }, DATE))).version,
  );
  expect([linkVersions, fileVersions]).toEqual([
    [1, 3, 3],
    [1, 3, 3],
  ]);
});

test.each([3, 4, 5])('what version %i holds is written again as it was', (version) => {
  const link = String(frozen(`link-${version}.txt`)).trim();
  expect(unpackLink(writeLink(readLink(link)))).toEqual(unpackLink(link));
  const file = frozen(`saved-${version}.aclnn`);
  expect(unpackFile(joined(writeSaved(readSaved(file), DATE)))).toEqual(unpackFile(file));
});

async function float64BitsOf(tensor) {
  const isComplex = tensor.source.mean.includes('j');
  return bitsOf((await buildInput(valuesOf(tensor), tensor, isComplex ? 'complex128' : 'float64')).tensor);
}

test('a version 4 link and saved file open to the same bits', async () => {
  // A program in Python made these figures, with its own random numbers and mpmath's exp.
  const expected = JSON.parse(String(frozen('generators-4.json')));
  const { inputs, targets } = readLink(String(frozen('link-4.txt')).trim());
  expect(await float64BitsOf(inputs.x)).toEqual(expected.normal);
  expect(await float64BitsOf(targets[1].belongsTo.inputs.x)).toEqual(expected.complexNormal);
  const { experiment, results } = readSaved(frozen('saved-4.aclnn'));
  expect(await float64BitsOf(experiment.inputs.x)).toEqual(expected.lognormal);
  expect(results).toMatchObject([{ origin: { kind: 'simulated', product: 'a2' } }]);
});

test('version 4 is written only for a normal or log-normal source, also that of an imported output', () => {
  const drawn = unaryComputation(
    'exp',
    specOf({ kind: 'lognormal', mean: '0', deviation: '1', seed: 1 }, [1]),
  );
  const uniform = unaryComputation('exp', specOf({ kind: 'random', from: '0', to: '1', seed: 1 }, [1]));
  const output = { name: 'y', dtype: 'float16', shape: [1], bytes: Uint8Array.of(0, 0) };
  const imported = { kind: 'imported', dtype: 'uint8', output, belongsTo: drawn };
  const versions = [uniform, drawn, { targets: [imported] }].map((patch) => {
    const experiment = { ...plain, ...patch };
    const file = joined(writeSaved({ experiment, results: [] }, DATE));
    return [unpackLink(writeLink(experiment)).version, unpackFile(file).version];
  });
  expect(versions).toEqual([
    [1, 1],
    [4, 4],
    [4, 4],
  ]);
});

test('a version 5 link and saved file open whole', () => {
  expect(readLink(String(frozen('link-5.txt')).trim())).toMatchObject({
    inputs: { x: { shape: [3, 1] }, y: { source: { text: '1, 2' } } },
    steps: [{ operator: 'add', operands: [{ input: 'x' }, { input: 'y' }], attributes: { alpha: '0.5' } }],
    targets: [
      { dtype: 'float16', dtypes: { y: 'int32' } },
      { formula: 'y / 2 + x' },
      { kind: 'imported', output: { dtype: 'int32' }, belongsTo: { formula: 'x * x' } },
    ],
  });
  const { experiment, results } = readSaved(frozen('saved-5.aclnn'));
  expect(experiment.formula).toBe('log(1 + exp(x))');
  // For x = 0 and 12 in float16, the steps give 1, 2 and ln 2, and three times Inf.
  expect(toAnswer(results[0]).steps.map(({ outputs }) => bitsOf(outputs[0]).join(' '))).toEqual([
    '3c00 7c00',
    '4000 7c00',
    '398c 7c00',
  ]);
  expect(results[1].failure).toMatchObject({ kind: 'refused', step: { index: 0, text: 'exp(x)' } });
});

const SUMS = ['sum', 'mean', 'cumsum', 'softmax', 'log_softmax', 'rms_norm', 'layer_norm', 'matmul'];

const listWrittenVersions = (experiments) =>
  new Set(
    experiments.flatMap((experiment) => [
      unpackLink(writeLink(experiment)).version,
      unpackFile(joined(writeSaved({ experiment, results: [] }, DATE))).version,
    ]),
  );

test('a version 6 link and saved file open whole', () => {
  const expected = {
    inputs: { x: { source: { text: '1, 3' } }, z: { source: { text: '10, 20' } } },
    steps: [
      { operator: 'layer_norm', operands: [{ input: 'x' }, null, { input: 'z' }], attributes: { eps: '0' } },
    ],
    targets: [{ dtype: 'float32', deterministic: true }],
  };
  expect(readLink(String(frozen('link-6.txt')).trim())).toMatchObject(expected);
  const { experiment, results } = readSaved(frozen('saved-6.aclnn'));
  expect(experiment).toMatchObject(expected);
  // The mean of 1 and 3 is 2, and their variance is 1. So the results are 9 and 21.
  expect(toAnswer(results[0]).outputs.map((output) => bitsOf(output).join(' '))).toEqual([
    '41100000 41a80000',
    '40000000',
    '3f800000',
  ]);
});

test('a version 7 link and saved file open whole', () => {
  const expected = {
    inputs: { x: { source: { text: '0.1, 448, -1.3' } } },
    steps: [{ operator: 'cast' }],
    targets: [{ product: '950', dtype: 'float8_e4m3fn', outDtype: 'float16' }],
  };
  expect(readLink(String(frozen('link-7.txt')).trim())).toMatchObject(expected);
  const { experiment, results } = readSaved(frozen('saved-7.aclnn'));
  expect(experiment).toMatchObject(expected);
  // float8_e4m3fn stores 0.1015625, 448 and -1.25.
  expect(bitsOf(toAnswer(results[0]).outputs[0])).toEqual(['2e80', '5f00', 'bd00']);
});

test('version 7 is written for the 950 and for a minifloat, wherever it is named', () => {
  const [target] = plain.targets;
  const experiments = [
    createExperiment(plain, [{ ...target, device: 'sim:950', product: '950' }]),
    createExperiment(plain, [{ ...target, dtype: 'hifloat8' }]),
    createExperiment(plain, [{ ...target, outDtype: 'float4_e2m1' }]),
    createExperiment({ inputs: plain.inputs, formula: 'x.to(float8_e5m2).float()' }, [target]),
  ];
  expect(listWrittenVersions(experiments)).toEqual(new Set([7]));
});

test('version 6 is written for every sum, in any spelling, and for determinism', () => {
  const [target] = plain.targets;
  const formulas = [
    'x @ x',
    'x.sum()',
    'F.linear(x, x)',
    'torch.bmm (x, x)',
    'ｓｕｍ（x）',
    'aclnnSoftmax(x, 0)',
  ];
  const experiments = [
    ...SUMS.map((id) => createExperiment(defaultComputation(id, 'float32'), [target])),
    ...formulas.map((formula) => createExperiment({ inputs: plain.inputs, formula }, [target])),
    createExperiment(plain, [{ ...target, formula: 'mean(x)' }]),
    createExperiment(plain, [{ ...target, deterministic: true }]),
  ];
  expect(listWrittenVersions(experiments)).toEqual(new Set([6]));
});

test('version 5 is written for all that a released page would call damaged, or drop', () => {
  const [target] = plain.targets;
  const output = { name: 'y', dtype: 'uint8', shape: [1], bytes: Uint8Array.of(1) };
  const imported = { kind: 'imported', dtype: 'float32', output: { ...output, dtype: 'float16' } };
  const newOperators = OPERATOR_IDS.filter((id) => !OPERATORS_V1.includes(id) && !SUMS.includes(id));
  const experiments = [
    ...newOperators.map((id) => createExperiment(defaultComputation(id, 'float32'), [target])),
    createExperiment({ inputs: plain.inputs, formula: 'asin(x)' }, [target]),
    ...[
      { ...target, formula: 'asin(x)' },
      { ...target, dtypes: { x: 'float16' } },
      { ...imported, output },
      { ...imported, belongsTo: defaultComputation('neg', 'float32') },
    ].map((one) => createExperiment(plain, [one])),
  ];
  expect(listWrittenVersions(experiments)).toEqual(new Set([5]));
});

test.each([
  [{ formula: 'x + 1' }, 'either steps or a formula'],
  [{ steps: undefined }, 'either steps or a formula'],
  [{ inputs: { ...plain.inputs, y: plain.inputs.x } }, 'must use each input'],
  [{ steps: undefined, formula: 'x + 1', inputs: {} }, 'must be an input'],
  [{ steps: [{ ...plain.steps[0], operands: [{ input: 'constructor' }] }] }, 'an input that is missing'],
])('a link with %j is refused', (patch, message) => {
  const link = Buffer.from(zlibSync(encode({ ...plain, ...patch }, { ignoreUndefined: true })));
  expect(() => readLink(link.toString('base64url'))).toThrow(message);
});

test.each([
  [{ operands: [{ input: 'y' }] }],
  [{ operands: [] }],
  [{ operands: [{ input: 'x' }, { input: 'x' }] }],
])('a link whose step has %j is refused', (patch) => {
  const link = Buffer.from(zlibSync(encode({ ...plain, steps: [{ ...plain.steps[0], ...patch }] }))).toString(
    'base64url',
  );
  expect(() => readLink(link)).toThrow('not an experiment that this release knows');
});

test.each([
  ['random', { from: '-2', to: '2', seed: 7 }],
  ['logspace', { from: '1e-10', to: '0.3' }],
])('the %s generator still gives what a version 1 link meant by it', async (kind, fields) => {
  const tensor = specOf({ kind, ...fields }, [5]);
  const { tensor: built } = await buildInput(valuesOf(tensor), tensor, 'float64');
  expect(bitsOf(built)).toEqual(JSON.parse(String(frozen('generators-1.json')))[kind]);
});
