import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { joined } from '../../test/arbitraries.ts';
import { numbersOf } from '../../test/helpers.ts';
import { inMemory } from './byte-source.ts';
import { inflateSource } from './inflate.ts';
import { writeNpy } from './npy.ts';
import { readFile } from './read-file.ts';
import { listSlabs, readSlab, readStored } from './stored-tensor.ts';

/** After its header, each int32 of the file is its own index. The file notes how much is read. */
function countingFile(name, header, count) {
  const file = {
    name,
    size: header.length + 4 * count,
    bytesRead: 0,
    async read(offset, length) {
      file.bytesRead += length;
      const first = Math.max(0, Math.floor((offset - header.length) / 4));
      const numbers = new Uint8Array(
        new Int32Array(Math.ceil(length / 4) + 1).map((_, i) => first + i).buffer,
      );
      if (offset < header.length) return joined([header, numbers]).subarray(offset, offset + length);
      return numbers.subarray(0, length);
    },
  };
  return file;
}

function listIndexes({ shape, strides, offset }) {
  const along = (axis) => Array.from({ length: shape[axis] }, (_, i) => i * strides[axis]);
  return shape.reduce(
    (starts, _, axis) => starts.flatMap((start) => along(axis).map((step) => start + step)),
    [offset],
  );
}

test('any view of a storage is read whole and in slabs, however far apart its elements lie', async () => {
  const axes = fc.array(fc.tuple(fc.nat(4), fc.oneof(fc.nat(9), fc.constantFrom(2 ** 21, 2 ** 24 + 1))), {
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(
      axes,
      fc.nat(9),
      fc.integer({ min: 1, max: 20 }),
      fc.nat(9),
      async (pairs, offset, most, from) => {
        const layout = {
          shape: pairs.map(([length]) => length),
          strides: pairs.map(([, stride]) => stride),
          offset,
        };
        const stored = { dtype: 'int32', ...layout, storage: countingFile('a', [], 2 ** 30) };
        const expected = listIndexes(layout);
        expect(numbersOf(await readStored(stored))).toEqual(expected);
        const inSlabs = [];
        for (const slab of listSlabs(layout.shape, most, from))
          inSlabs.push(numbersOf(await readSlab(stored, slab)));
        expect(inSlabs.flat()).toEqual(expected.slice(from));
        expect(inSlabs.filter(({ length }) => length > most)).toEqual([]);
      },
    ),
  );
});

const ROWS = 2 ** 15;
const npyHeader = writeNpy({ dtype: 'int32', shape: [ROWS, ROWS], bytes: new Uint8Array() });
const json = Buffer.from(
  JSON.stringify({ w: { dtype: 'I32', shape: [ROWS, ROWS], data_offsets: [0, 2 ** 32] } }),
);

test.each([
  ['a.npy', npyHeader, {}],
  ['a.safetensors', joined([new Uint8Array(BigUint64Array.of(BigInt(json.length)).buffer), json]), {}],
  ['a.bin', new Uint8Array(), { dtype: 'int32', shape: `-1, ${ROWS}` }],
])('a view opens a part of %s, which is past the limit', async (name, header, choices) => {
  const file = countingFile(name, header, ROWS * ROWS);
  await expect(readFile(file, choices)).rejects.toThrow(/past the limit.*A view such as \[:\d+\]/);
  await expect(readFile(file, { ...choices, view: '[::2]' })).rejects.toThrow(/This view.*\[:32\] would fit/);
  const part = await readFile(file, { ...choices, view: '.T[5:7, -2:]' });
  expect(part).toMatchObject({ name: `${name} .T[5:7, -2:]`, shape: [2, 2] });
  expect(numbersOf(part)).toEqual(
    [5, 6].flatMap((column) => [ROWS - 2, ROWS - 1].map((row) => row * ROWS + column)),
  );
  expect(file.bytesRead).toBeLessThan(2 ** 20);
});

test('a deflated member can be read at any place, in any order', async () => {
  const bytes = new Uint8Array(200_000).map((_, i) => (i * i) >> 7);
  const source = inflateSource(inMemory('a', deflateSync(bytes)), bytes.length, () => new Error('damaged'));
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length), fc.nat(70_000), async (offset, length) => {
      expect(Buffer.compare(await source.read(offset, length), bytes.subarray(offset, offset + length))).toBe(
        0,
      );
    }),
  );
});
