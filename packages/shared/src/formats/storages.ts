import { partBits } from '../numbers/bits.ts';
import { allocate } from '../numbers/codec.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { fillFromPacked } from '../numbers/packing.ts';
import type { ByteSource } from './byte-source.ts';

// These functions make a storage of plain little-endian elements from one that a file keeps in another way.

export function swapBytes(storage: ByteSource, dtype: Dtype): ByteSource {
  const last = Math.ceil(partBits(dtype) / 8) - 1;
  return {
    ...storage,
    async read(offset, length) {
      const bytes = await storage.read(offset, length);
      return new Uint8Array(bytes.length).map((_, i) => bytes[i ^ last]);
    },
  };
}

/** Flips the sign of the numbers that end at the byte `last` of every `period` bytes. */
export function flipSigns(storage: ByteSource, period: number, last: number): ByteSource {
  return {
    ...storage,
    async read(offset, length) {
      const bytes = new Uint8Array(await storage.read(offset, length));
      for (let at = last; at < bytes.length; at += period) bytes[at] ^= 0x80;
      return bytes;
    },
  };
}

/** Gives each of the two 4-bit elements in a byte a byte of its own. */
export function unpackPairs(storage: ByteSource, dtype: Dtype): ByteSource {
  return {
    name: storage.name,
    size: 2 * storage.size,
    async read(offset, length) {
      const skipped = offset % 2;
      const pairs = await storage.read((offset - skipped) / 2, Math.ceil((skipped + length) / 2));
      const elements = allocate(dtype, 2 * pairs.length);
      fillFromPacked(elements, (packed) => packed.set(pairs));
      return elements.bytes.subarray(skipped, skipped + length);
    },
  };
}
