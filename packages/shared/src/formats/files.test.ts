import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { damage, denseTensors, joined } from '../../test/arbitraries.ts';
import { casePath, explore, numbersOf } from '../../test/helpers.ts';
import { valuesOf } from '../experiment/values.ts';
import { InputError } from '../messages/phrase.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import { inMemory } from './byte-source.ts';
import { writeCsv } from './csv.ts';
import { writeNpy } from './npy.ts';
import { readFile } from './read-file.ts';
import { writeJson } from './report.ts';
import { writeSafetensors } from './safetensors.ts';

const CODES = {
  float16: 'F16',
  bfloat16: 'BF16',
  float32: 'F32',
  float64: 'F64',
  int64: 'I64',
  uint8: 'U8',
  bool: 'BOOL',
};

function safetensors(header, ...data) {
  const json = Buffer.from(JSON.stringify(header));
  return joined([new Uint8Array(BigUint64Array.of(BigInt(json.length)).buffer), json, ...data]);
}

const read = async (name, bytes, choices?) => {
  const { dtype, shape, bytes: data } = await readFile(inMemory(name, bytes), choices);
  return { dtype, shape, bytes: new Uint8Array(data) };
};

test('.npy and .npz give back every bit', async () => {
  await fc.assert(
    fc.asyncProperty(
      denseTensors(),
      fc.string({ unit: 'binary' }),
      fc.constantFrom(0, 6),
      async (tensor, comment, level) => {
        const npy = writeNpy(tensor, comment);
        const { dtype } = tensor;
        expect(await read('a.npy', npy, { dtype })).toEqual(tensor);
        expect(
          await read('a.npz', zipSync({ 'other.npy': npy.slice(9), 'x.npy': npy }, { level }), {
            tensor: 'x',
            dtype,
          }),
        ).toEqual(tensor);
      },
    ),
  );
});

test('safetensors gives back every bit, of every dtype but complex128', async () => {
  const tensors = denseTensors(DTYPES.filter((dtype) => dtype !== 'complex128'));
  await fc.assert(
    fc.asyncProperty(tensors, fc.string({ unit: 'binary' }), async (tensor, comment) => {
      expect(await read('a.safetensors', joined(writeSafetensors('x', tensor, comment)))).toEqual(tensor);
    }),
  );
  expect(() => writeSafetensors('x', { dtype: 'complex128', shape: [0], bytes: new Uint8Array() })).toThrow(
    'safetensors cannot hold complex128',
  );
});

// ml_dtypes 0.5.4 and safetensors 0.7.0 wrote these files, each of [[1, -2], [0.5, 6]].
const minifloatFile = (name) => new Uint8Array(readFileSync(casePath(`minifloat-files/${name}`)));

test.each(['float8_e4m3fn', 'float8_e5m2', 'float4_e2m1'])(
  '%s is read and written as the libraries do',
  async (dtype) => {
    const file = minifloatFile('three.safetensors');
    const tensor = await read('a.safetensors', file, { tensor: dtype });
    expect([tensor.dtype, tensor.shape, numbersOf(tensor)]).toEqual([dtype, [2, 2], [1, -2, 0.5, 6]]);
    expect(await read('a.npy', minifloatFile(`${dtype}.npy`), { dtype })).toEqual(tensor);

    const split = (bytes) => {
      const end = 8 + Buffer.from(bytes).readUInt32LE(0);
      const { data_offsets: offsets, ...entry } = JSON.parse(Buffer.from(bytes.subarray(8, end)).toString())[
        dtype
      ];
      return { ...entry, data: bytes.slice(end).slice(...offsets) };
    };
    expect(split(joined(writeSafetensors(dtype, tensor)))).toEqual(split(file));
  },
);

test('an .npy of one-byte voids needs a dtype that fits its bytes', async () => {
  const voids = minifloatFile('float8_e4m3fn.npy');
  for (const dtype of [undefined, 'float32', 'uint8'])
    await expect(read('w.npy', voids, { dtype })).rejects.toThrow(/w.npy holds one-byte voids.*hifloat8/);
  await expect(read('w.npy', voids, { dtype: 'float4_e2m1' })).rejects.toThrow('has bytes above 0x0f');
  expect((await read('w.npy', minifloatFile('float8_e5m2.npy'))).dtype).toBe('float8_e5m2');
});

test('a written .npy is the file that NumPy wrote', async () => {
  for (const name of ['float16', 'complex64', 'int64', 'bool', 'scalar', 'empty']) {
    const numpy = new Uint8Array(readFileSync(casePath(`files/${name}.npy`)));
    expect(writeNpy(await read('a.npy', numpy))).toEqual(numpy);
  }
});

test('safetensors gives back every bit, at any alignment', async () => {
  await fc.assert(
    fc.asyncProperty(denseTensors(Object.keys(CODES)), fc.nat(9), async (tensor, skip) => {
      const header = {
        __metadata__: { format: 'pt' },
        before: { dtype: 'U8', shape: [skip], data_offsets: [0, skip] },
        x: {
          dtype: CODES[tensor.dtype],
          shape: tensor.shape,
          data_offsets: [skip, skip + tensor.bytes.length],
        },
      };
      expect(
        await read('model', safetensors(header, new Uint8Array(skip), tensor.bytes), { tensor: 'x' }),
      ).toEqual(tensor);
    }),
  );
});

test('a damaged file is read or refused with a reason', async () => {
  const names = readdirSync(casePath('files')).filter((name) => name !== 'expected.json');
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), damage, async (name, applyDamage) => {
      try {
        const source = await readFile(
          inMemory(name, applyDamage(new Uint8Array(readFileSync(casePath(`files/${name}`))))),
          { dtype: 'float16' },
        );
        valuesOf({ source, shape: null });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        refused++;
      }
    }),
    { numRuns: 3000 },
  );
  expect(refused).toBeGreaterThan(1000);
});

test('a header that claims too much is refused before its data is read', async () => {
  const npy = writeNpy({ dtype: 'float32', shape: [2 ** 20, 2 ** 20], bytes: new Uint8Array() });
  const huge = safetensors({ x: { dtype: 'F32', shape: [2 ** 30], data_offsets: [0, 2 ** 32] } });
  for (const [name, bytes] of [
    ['a.npy', npy],
    ['a.safetensors', huge],
    ['a.bin', new Uint8Array(16)],
  ]) {
    const file = {
      name,
      size: 2 ** 43,
      read: async (offset, length) =>
        length > 1000 ? expect.unreachable() : bytes.subarray(offset, offset + length),
    };
    await expect(readFile(file, { dtype: 'float32' })).rejects.toThrow(
      /past the limit of 16,777,216 elements/,
    );
  }
});

test('a zip with a comment and the fields of zip64 is read', async () => {
  const zip = readFileSync(casePath('dumps/zip64.npz'));
  // Past 4 GiB, the plain end record has no offset either.
  const past = Buffer.from(zip);
  past.writeUInt32LE(0xffffffff, past.lastIndexOf('PK\x05\x06') + 16);
  for (const bytes of [zip, past])
    expect(numbersOf(await read('a.npz', bytes, { tensor: 'b' }))).toEqual([1.5, 98]);
});

test('a zip is not expanded past the size that it states', async () => {
  const zip = zipSync({
    'x.npy': writeNpy({
      dtype: 'uint8',
      shape: [2 ** 22],
      bytes: new Uint8Array(2 ** 22).map((_, i) => (i * i) >> 9),
    }),
  });
  const stating = (size) => {
    const copy = Buffer.from(zip);
    copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
    return copy;
  };
  expect((await read('a.npz', stating(2 ** 22 + 128))).shape).toEqual([2 ** 22]);
  await expect(read('a.npz', stating(200))).rejects.toThrow('a.npz/x.npy is shorter than its shape needs');
});

test('CSV and JSON carry the bits and the origin, and a file’s name starts no formula', async () => {
  const analysis = {
    ...(await explore('asin', '0.74, 2')),
    origin: { kind: 'imported', device: '=cmd|"x",\n@1', product: 'unknown' },
  };
  const [first, second] = Papa.parse([...writeCsv(analysis)].join(''), { header: true }).data;
  expect(first).toMatchObject({
    input: '0.74',
    output: '0.8330927',
    reference: '0.8330704',
    input_bits: '0x3f3d70a4',
  });
  expect(second).toMatchObject({
    ulp: '',
    diagnosis: 'outsideDomain',
    origin: 'Imported from =cmd|"x",\n@1, not computed here.',
  });
  expect(JSON.parse([...writeJson(analysis, {})].join(''))).toMatchObject({
    input: { bits: ['3f3d70a4', '40000000'] },
    origin: { kind: 'imported' },
  });
});
