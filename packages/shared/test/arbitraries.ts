import fc from 'fast-check';
import { bytesOf, DTYPES } from '../src/numbers/dtypes.ts';
import { sizeOf } from '../src/tensor/shape.ts';

/** The tensors can hold any bits, including NaN payloads. */
export const denseTensors = (dtypes = DTYPES) =>
  fc.tuple(fc.constantFrom(...dtypes), fc.array(fc.nat(4), { maxLength: 4 })).chain(([dtype, shape]) => {
    const length = sizeOf(shape) * bytesOf(dtype);
    return fc
      .uint8Array({
        minLength: length,
        maxLength: length,
        max: { bool: 1, float4_e2m1: 15, float4_e1m2: 15 }[dtype] ?? 255,
      })
      .map((bytes) => ({ dtype, shape, bytes }));
  });

/** Generates functions that may cut bytes short and overwrite a few of them. */
export const damage = fc
  .tuple(fc.option(fc.nat()), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }))
  .map(([cut, changes]) => (bytes) => {
    const damaged = bytes.slice(0, cut === null ? undefined : cut % (bytes.length + 1));
    for (const [at, byte] of changes) damaged[at % damaged.length] = byte;
    return damaged;
  });

export const joined = (pieces) =>
  new Uint8Array(Buffer.concat([...pieces].map((piece) => Buffer.from(piece))));
