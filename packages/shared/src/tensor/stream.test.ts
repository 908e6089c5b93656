import { expect, test } from 'vitest';
import { CHUNK_BYTES } from '../limits.ts';
import { ChunkAssembler, headerOf, splitIntoChunks } from './stream.ts';
import { toTensor } from './tensor.ts';

const tensorOf = (bytes) =>
  toTensor({ dtype: 'uint8', shape: [bytes.length], bytes: Uint8Array.from(bytes) });

test('each tensor is padded with zeros to 8 bytes, and small tensors share a chunk', () => {
  const tensors = [[1, 2, 3], [], [4, 5, 6, 7, 8, 9, 10, 11], [12]].map(tensorOf);
  expect([...splitIntoChunks(tensors)]).toEqual([
    {
      offset: 0,
      bytes: Uint8Array.of(1, 2, 3, 0, 0, 0, 0, 0, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 0, 0, 0, 0, 0, 0),
    },
  ]);
});

test('tensors that cross the ends of chunks arrive whole, each in a buffer of its own', () => {
  const tensors = [CHUNK_BYTES - 3, 5, 2 * CHUNK_BYTES + 1, 0].map((length, seed) =>
    tensorOf(new Uint8Array(length).map((_, i) => (i + seed) % 251)),
  );
  const assembler = new ChunkAssembler(tensors.map(headerOf));
  for (const chunk of splitIntoChunks(tensors)) {
    expect(assembler.complete).toBe(false);
    assembler.add(chunk);
  }
  expect(assembler.complete).toBe(true);
  const comparisons = assembler.tensors.map(({ bytes }, i) =>
    Buffer.compare(Buffer.from(bytes.buffer), tensors[i].bytes),
  );
  expect(comparisons).toEqual([0, 0, 0, 0]);
});

test.each([
  ['leaves a gap', 1, 4],
  ['runs past the padding', 0, 9],
])('a chunk that %s is refused', (_, offset, length) => {
  const assembler = new ChunkAssembler([headerOf(tensorOf([1, 2, 3]))]);
  expect(() => assembler.add({ offset, bytes: new Uint8Array(length) })).toThrow('0 of 8 bytes have arrived');
});
