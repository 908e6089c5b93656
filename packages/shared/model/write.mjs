// The trained model is committed, so that the tests and the builds need no step before them.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { writeNpy } from '../src/formats/npy.ts';
import { PIXELS } from '../src/model/image.ts';
import { DIGITS, nameBiases, nameWeights, storeNumbers, WIDTHS } from '../src/model/network.ts';
import { splitDigits } from './digits.ts';
import { train } from './train.ts';

export const MODEL_PATH = fileURLToPath(new URL('digits.npz', import.meta.url));

export function loadDigits() {
  const { resolve } = createRequire(import.meta.url);
  const read = (label) => JSON.parse(readFileSync(resolve(`mnist/src/digits/${label}.json`), 'utf8')).data;
  return splitDigits(Array.from({ length: DIGITS }, (_, label) => read(label)));
}

function writeModel() {
  const { training, heldOut } = loadDigits();
  const arrays = {};
  const losses = [];
  for (const { layers, loss } of train(training)) {
    losses.push(loss);
    console.log(`Epoch ${losses.length}: loss ${loss.toFixed(4)}`);
    for (const [layer, { weights, biases }] of layers.entries()) {
      arrays[nameWeights(layer)] = storeNumbers(weights, 'float32', WIDTHS.slice(layer, layer + 2));
      arrays[nameBiases(layer)] = storeNumbers(biases, 'float32', [biases.length]);
    }
  }
  const images = heldOut.flatMap(({ pixels }) => [...pixels]);
  const labels = heldOut.map(({ label }) => label);
  arrays.images = storeNumbers(images, 'uint8', [heldOut.length, PIXELS]);
  arrays.labels = storeNumbers(labels, 'uint8', [heldOut.length]);
  arrays.losses = storeNumbers(losses, 'float64', [losses.length]);
  const members = Object.entries(arrays).map(([name, array]) => [`${name}.npy`, writeNpy(array)]);
  // A fixed local date keeps the file's bytes the same in every run and time zone.
  writeFileSync(MODEL_PATH, zipSync(Object.fromEntries(members), { level: 9, mtime: new Date(2000, 0) }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeModel();
