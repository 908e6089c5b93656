import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DeviceError, failure } from '../src/catalog/failure.ts';
import { inMemory } from '../src/formats/byte-source.ts';
import { readFile } from '../src/formats/read-file.ts';
import { phrase } from '../src/messages/phrase.ts';
import { classify, pickDigit, timeVariant, tryPrecisions } from '../src/model/classify.ts';
import { PIXELS, paintDigit } from '../src/model/image.ts';
import { readModel } from '../src/model/network.ts';
import { countBytes, PRECISIONS } from '../src/model/precisions.ts';
import { Simulator } from '../src/simulator/simulator.ts';
import { numbersOf, readCases } from '../test/helpers.ts';
import { DRAWN_DIGITS } from '../test/strokes.ts';
import { train } from './train.ts';
import { loadDigits, MODEL_PATH } from './write.mjs';

const file = inMemory('digits.npz', new Uint8Array(readFileSync(MODEL_PATH)));
const model = await readModel(file);
const EXPECTED = readCases('model.json');
const firstImage = model.heldOut.pixels.subarray(0, PIXELS);
const fewImages = { ...model, heldOut: { pixels: firstImage, labels: model.heldOut.labels.subarray(0, 1) } };
const trained = { layers: model.layers };

const simulate = (product) => async (call) => ({
  ...(await new Simulator(product).run(call, { signal: new AbortController().signal, onTiming() {} })),
  timings: {},
});

test('the committed file is the script’s, and its training has none of the held-out images', async () => {
  const { training, heldOut } = loadDigits();
  expect([training.length, heldOut.length]).toEqual([9000, 1000]);
  const distinct = new Set(
    [...training, ...heldOut].map(({ pixels }) => Buffer.from(pixels).toString('hex')),
  );
  expect(distinct.size).toBe(10_000);
  expect(Buffer.concat(heldOut.map(({ pixels }) => pixels)).equals(model.heldOut.pixels)).toBe(true);
  expect([...model.heldOut.labels]).toEqual(heldOut.map(({ label }) => label));
  // The whole training takes minutes. Its first epoch already depends on the seeds, the distortions and the layers.
  const [loss] = numbersOf(await readFile(file, { tensor: 'losses' }));
  expect(train(training).next().value.loss).toBeCloseTo(loss, 9);
});

test.each([
  ['a2', 'none none none cpu cpu', ['float32', 'float16', 'bfloat16', '8 bits', '4 bits']],
  [
    '950',
    'none none none device device',
    ['float32', 'float16', 'bfloat16', '8 bits', '4 bits through bfloat16'],
  ],
  ['910', 'none none cpu cpu cpu', ['float32', 'float16', 'bfloat16 weights', '8 bits', '4 bits']],
])('the simulated %s gives PyTorch’s answers in each precision', async (product, rounders, cases) => {
  const run = simulate(product);
  const variants = await tryPrecisions(model, product, run);
  expect(variants.map(({ rounder }) => rounder).join(' ')).toBe(rounders);
  expect(variants.map(({ answers }) => answers.join(''))).toEqual(
    cases.map((name) => EXPECTED[name].answers),
  );
  for (const [index, variant] of variants.entries()) {
    const probabilities = await classify(variant, firstImage, run);
    for (const [digit, wanted] of EXPECTED[cases[index]].first.entries())
      expect(Math.abs(probabilities[digit] - wanted)).toBeLessThan(0.02 * wanted + 1e-7);
  }
});

test('an unknown chip is asked first, and only a refusal moves the rounding to the CPU', async () => {
  const rounders = async (run) => (await tryPrecisions(fewImages, 'unknown', run)).map((one) => one.rounder);
  expect(await rounders(simulate('950'))).toEqual(['none', 'none', 'none', 'device', 'device']);
  expect(await rounders(simulate('910'))).toEqual(['none', 'none', 'cpu', 'cpu', 'cpu']);
  await expect(rounders(simulate('310b'))).rejects.toThrow(/Step 1.*aclnnMatmul/);
  const crashesInCast = (call) =>
    call.operator === 'cast'
      ? Promise.reject(new DeviceError(failure('crashed', phrase('job.offline'))))
      : simulate('950')(call);
  await expect(rounders(crashesInCast)).rejects.toMatchObject({ failure: { kind: 'crashed' } });
});

test('the memory counts the weights, the biases and the scales', () => {
  const weights = 784 * 64 + 64 * 64 + 64 * 10;
  const columns = 64 + 64 + 10;
  expect(PRECISIONS.map((precision) => countBytes(model.layers, precision))).toEqual([
    4 * (weights + columns),
    2 * (weights + columns),
    2 * (weights + columns),
    weights + 4 * columns,
    weights / 2 + 4 * columns,
  ]);
});

test('a timing adds up the device’s time of the nine calls, and a simulator has none', async () => {
  const timed = async (call) => ({ ...(await simulate('a2')(call)), timings: { deviceMs: 0.5 } });
  expect(await timeVariant(fewImages, trained, timed)).toEqual({ deviceMs: 4.5 });
  expect(await timeVariant(fewImages, trained, simulate('a2'))).toBeUndefined();
});

test('a drawing is read at any size and place, also when it leans', async () => {
  const misread = [];
  for (const [label, strokes] of DRAWN_DIGITS)
    for (const [scale, shift, lean] of [
      [2.5, 0, 0],
      [0.4, 200, 0.2],
      [1, 30, -0.1],
    ]) {
      const moved = strokes.map((stroke) =>
        stroke.map(([x, y]) => [shift + scale * (x - lean * y), scale * y]),
      );
      const digit = pickDigit(await classify(trained, paintDigit(moved), simulate('a2')));
      if (digit !== label) misread.push({ label, digit, lean });
    }
  expect(misread).toEqual([]);
});

test('a drawing gets MNIST’s box and centre of mass, and a dot is an image too', () => {
  const [, seven] = DRAWN_DIGITS.find(([label]) => label === 7);
  const inked = paintDigit(seven).flatMap((ink, at) =>
    ink ? [{ ink, x: at % 28, y: Math.floor(at / 28) }] : [],
  );
  const sum = (term) => inked.reduce((total, pixel) => total + pixel.ink * term(pixel), 0);
  expect(sum(({ x }) => x) / sum(() => 1)).toBeCloseTo(14, 1);
  expect(sum(({ y }) => y) / sum(() => 1)).toBeCloseTo(14, 1);
  expect(new Set(inked.filter(({ ink }) => ink > 127).map(({ y }) => y)).size).toBe(20);
  expect(paintDigit([[[3, 5]]])[14 * 28 + 14]).toBe(255);
});
