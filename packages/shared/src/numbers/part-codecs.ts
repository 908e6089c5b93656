import { integerToOdd } from './float-format.ts';
import { decodeBfloat16, decodeFloat16, encodeBfloat16, encodeFloat16 } from './ieee.ts';

/**
 * A codec converts a block of real numbers to and from storage. `start` counts bytes. Each codec has its own
 * loops, because a shared loop cannot inline its conversion.
 */
export interface PartCodec {
  read(bytes: Uint8Array, start: number, parts: Float64Array): void;
  write(bytes: Uint8Array, start: number, parts: ArrayLike<number>): void;
}

type ArrayType<Words> = new (buffer: ArrayBuffer, byteOffset: number, length: number) => Words;
type NativeWords = ArrayLike<number> & { set(parts: ArrayLike<number>): void };

function wordsAt<Words>(type: ArrayType<Words>, bytes: Uint8Array, start: number, length: number): Words {
  return new type(bytes.buffer as ArrayBuffer, bytes.byteOffset + start, length);
}

/** Creates the codec of a dtype for which JavaScript has a typed array. */
export function createNativeCodec(type: ArrayType<NativeWords>): PartCodec {
  return {
    read: (bytes, start, parts) => parts.set(wordsAt(type, bytes, start, parts.length)),
    write: (bytes, start, parts) => wordsAt(type, bytes, start, parts.length).set(parts),
  };
}

/** A table is several times faster than decoding. It is filled when the first long block is read. */
let float16Values: Float32Array | undefined;
const LONG_BLOCK = 4096;

export const FLOAT16_CODEC: PartCodec = {
  read(bytes, start, parts) {
    const words = wordsAt(Uint16Array, bytes, start, parts.length);
    if (parts.length >= LONG_BLOCK)
      float16Values ??= new Float32Array(2 ** 16).map((_, bits) => decodeFloat16(bits));
    const table = float16Values;
    if (table) for (let i = 0; i < parts.length; i++) parts[i] = table[words[i]];
    else for (let i = 0; i < parts.length; i++) parts[i] = decodeFloat16(words[i]);
  },
  write(bytes, start, parts) {
    const words = wordsAt(Uint16Array, bytes, start, parts.length);
    for (let i = 0; i < parts.length; i++) words[i] = encodeFloat16(parts[i]);
  },
};

export const BFLOAT16_CODEC: PartCodec = {
  read(bytes, start, parts) {
    const words = wordsAt(Uint16Array, bytes, start, parts.length);
    for (let i = 0; i < parts.length; i++) parts[i] = decodeBfloat16(words[i]);
  },
  write(bytes, start, parts) {
    const words = wordsAt(Uint16Array, bytes, start, parts.length);
    for (let i = 0; i < parts.length; i++) words[i] = encodeBfloat16(parts[i]);
  },
};

/** An integer beyond 2^53 is rounded to odd, so that a later cast to float32 still rounds once. */
export const INT64_CODEC: PartCodec = {
  read(bytes, start, parts) {
    const words = wordsAt(BigInt64Array, bytes, start, parts.length);
    for (let i = 0; i < parts.length; i++) parts[i] = integerToOdd(words[i]);
  },
  write(bytes, start, parts) {
    const words = wordsAt(BigInt64Array, bytes, start, parts.length);
    for (let i = 0; i < parts.length; i++) words[i] = BigInt(parts[i]);
  },
};

export const BOOL_CODEC: PartCodec = {
  read(bytes, start, parts) {
    for (let i = 0; i < parts.length; i++) parts[i] = bytes[start + i] ? 1 : 0;
  },
  write: (bytes, start, parts) => bytes.set(parts, start),
};
