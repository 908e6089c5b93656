import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { damage } from '../../../test/arbitraries.ts';
import { casePath, numbersOf, readCases } from '../../../test/helpers.ts';
import { call, global, integer, tensor, text, torchSave, tuple } from '../../../test/torch-save.ts';
import { InputError } from '../../messages/phrase.ts';
import { hexAt } from '../../numbers/bits.ts';
import { countOf } from '../../numbers/codec.ts';
import { inMemory } from '../byte-source.ts';
import { outlineEntry } from '../outline.ts';
import { listEntries, readFile } from '../read-file.ts';

const sample = (path) => new Uint8Array(readFileSync(casePath(`dumps/${path}`)));
const read = (bytes, choices?, name = 'a.pt') => readFile(inMemory(name, bytes), choices);
const listNames = async (bytes) => (await listEntries(inMemory('a.pt', bytes))).map(({ name }) => name);
const SAMPLES = Object.entries(readCases('dumps/expected.json').pt);
const PAIR = tensor('FloatStorage', [2], [1]);
const FLOATS = new Uint8Array(Float32Array.of(1.5, -2).buffer);

test.each(SAMPLES.filter(([, { tensors }]) => tensors))(
  '%s has the bits that PyTorch saved',
  async (file, { tensors }) => {
    const bytes = sample(`pt/${file}`);
    expect(await listNames(bytes)).toEqual(tensors.map(({ name }) => name));
    for (const { name, dtype, shape, bits } of tensors) {
      const reading = read(bytes, { tensor: name }, 'pytorch_model.bin');
      if (dtype === 'uint16') await expect(reading).rejects.toThrow('u16 holds uint16');
      else {
        const found = await reading;
        expect([found.dtype, found.shape, hexAt(found, 0, countOf(found)).join(' ')]).toEqual([
          dtype,
          shape,
          bits,
        ]);
      }
    }
  },
);

// make.py has the values.
test.each([
  ['complex', { plain: [1, 2, -3, -4], conj: [1, -2, -3, 4], imag: [-2, 4] }],
  ['float4', { '': [1, -2, 0.5, 6] }],
  ['named_tuple', { 0: [2, 5], 1: [2, 2] }],
  ['loop', { 0: [0, 1, 2, 3, 4, 5] }],
  ['legacy4', { t: [0, 3, 1, 4, 2, 5], h: [0, 1, 2, 3, 4, 5] }],
  ['same_names', { 'a.b': [0, 1, 2, 3, 4, 5], 'a.b (2)': [1, 2, 3, 4, 5, 6], '(1, c)': [2, 3, 4, 5, 6, 7] }],
])('%s.pt is read', async (file, tensors) => {
  const bytes = sample(`more-pt/${file}.pt`);
  expect(await listNames(bytes)).toEqual(Object.keys(tensors));
  for (const [name, values] of Object.entries(tensors))
    expect(numbersOf(await read(bytes, { tensor: name }))).toEqual(values);
});

test('what is not a plain tensor is refused by its name, and hides no other tensor', async () => {
  await expect(read(sample('pt/module.pt'))).rejects.toThrow('holds torch.nn.modules.linear.Linear');
  await expect(read(sample('more-pt/numpy.pt'))).rejects.toThrow(/holds numpy\..*_reconstruct/);
  const checkpoint = sample('more-pt/checkpoint.pt');
  expect(await listNames(checkpoint)).toEqual(['model', 'sparse', 'x']);
  await expect(read(checkpoint, { tensor: 'sparse' })).rejects.toThrow(
    'a.pt: sparse holds torch._utils._rebuild_sparse',
  );
  await expect(read(sample('pt/truncated.pt'))).rejects.toThrow('a.pt is damaged or cut short');
  await expect(read(Buffer.from('version https://git-lfs'))).rejects.toThrow('is not a torch.save file');
  await expect(read(torchSave(PAIR, FLOATS, { 'constants.pkl': FLOATS }))).rejects.toThrow('TorchScript');
});

test('a name in a pickle is only data', async () => {
  for (const [module, name] of [
    ['os', 'system'],
    ['builtins', 'eval'],
    ['constructor', 'constructor'],
    ['__proto__', 'x'],
  ])
    await expect(read(torchSave(call(global(module, name), text('exit(1)'))))).rejects.toThrow(
      `holds ${module}.${name},`,
    );
  const asSubclass = call(
    global('torch._tensor', '_rebuild_from_type_v2'),
    global('os', 'system'),
    'N',
    tuple(text('id')),
    '}',
  );
  await expect(read(torchSave(asSubclass))).rejects.toThrow('holds os.system,');
  const polluting = torchSave(`}${text('__proto__')}}${text('polluted')}${PAIR}ss`, FLOATS);
  expect(await listNames(polluting)).toEqual(['__proto__.polluted']);
  expect({}).not.toHaveProperty('polluted');
});

test('a file from a big-endian host, and one that was packed again, have the same values', async () => {
  const big = torchSave(PAIR, Buffer.from('3fc00000c0000000', 'hex'), { byteorder: Buffer.from('big') });
  expect(numbersOf(await read(big))).toEqual([1.5, -2]);
  expect(numbersOf(await read(zipSync(unzipSync(torchSave(PAIR, FLOATS)), { level: 9 })))).toEqual([1.5, -2]);
});

/** Each list holds the one before it twice. */
const doubling = (first) => `${first}q\x00${'0h\x00h\x00\x86q\x00'.repeat(60)}`;

test.each([
  ['deep lists', `${PAIR}${'\x85'.repeat(100_000)}`, 'deeper inside one another than the limit of 100'],
  ['a tensor in 2^60 places', doubling(PAIR), 'more tensors than the limit of 100,000'],
  ['a list in 2^60 places', doubling(']'), 'more values than the limit'],
  ['millions of opcodes', 'N0'.repeat(2 ** 21 + 1), 'more values than the limit'],
  ['a text of 4 GiB', 'X\xff\xff\xff\xff', 'damaged'],
  [
    'strides of 0',
    tensor('FloatStorage', [2 ** 30, 2 ** 20], [0, 0]),
    'past the limit of 16,777,216 elements',
  ],
  ['an offset past the storage', tensor('FloatStorage', [2], [1], 1), 'takes 12 bytes, and there are 8'],
  ['a stride past the storage', tensor('FloatStorage', [2], [2 ** 40]), 'shorter than its shape needs'],
  ['a negative stride', tensor('FloatStorage', [2], [-1], 1), 'damaged'],
  ['17 axes', tensor('FloatStorage', Array(17).fill(1), Array(17).fill(1)), '16 dimensions at most'],
  ['no tensor', tuple(integer(1)), 'holds no tensors'],
])('a pickle with %s is refused', async (_, body, message) => {
  await expect(read(torchSave(body, FLOATS))).rejects.toThrow(message);
});

test('an outline has the finite range and counts Inf and NaN, and does not scan a tensor that only claims to be vast', async () => {
  const outline = async (bytes) => outlineEntry((await listEntries(inMemory('a.pt', bytes)))[0]);
  const { about, values, isFaulty } = await outline(sample('pt/tensor.pt'));
  expect([about, values.text, isFaulty]).toEqual(['float32 [2, 3]', '0 to 1.5, 1 Inf, 1 NaN', true]);
  const vast = await outline(torchSave(tensor('FloatStorage', [2 ** 40], [0]), FLOATS));
  expect(vast.values.text).toContain('past the limit');
});

test('a damaged file, or a damaged pickle in a whole file, is read or refused with a reason', async () => {
  const files = ['pt', 'more-pt'].flatMap((folder) =>
    readdirSync(casePath(`dumps/${folder}`)).map((name) => sample(`${folder}/${name}`)),
  );
  function damagePickle(bytes, applyDamage) {
    if (bytes[0] === 0x80 || bytes.length === 900) return applyDamage(bytes);
    const members = Object.entries(unzipSync(bytes));
    const changed = members.map(([path, part]) => [path, path.endsWith('.pkl') ? applyDamage(part) : part]);
    return zipSync(Object.fromEntries(changed), { level: 0 });
  }
  const counts = { read: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...files),
      damage,
      fc.boolean(),
      async (bytes, applyDamage, isInPickle) => {
        const damaged = isInPickle ? damagePickle(bytes, applyDamage) : applyDamage(bytes);
        try {
          for (const name of await listNames(damaged)) await read(damaged, { tensor: name });
          counts.read++;
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          counts.refused++;
        }
      },
    ),
    { numRuns: 2000 },
  );
  expect(counts.refused).toBeGreaterThan(1000);
  expect(counts.read).toBeGreaterThan(20);
});
