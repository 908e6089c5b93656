import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { unzipSync } from 'fflate';
import { checkDump } from '../src/dumps/check/check.ts';
import { diffDumps } from '../src/dumps/diff/diff.ts';
import { DiffTally } from '../src/dumps/diff/summary.ts';
import { Dump } from '../src/dumps/read/dump.ts';
import { createFolder } from '../src/dumps/read/folder.ts';
import { inMemory } from '../src/formats/byte-source.ts';
import { writeNpy } from '../src/formats/npy.ts';
import { allocate, writeParts } from '../src/numbers/codec.ts';
import { casePath, numbersOf } from './helpers.ts';

// A dump in a test is an object of files by their paths, so that a test can change or remove one.

export function tensorOfValues(values, dtype = 'float16', shape = [values.length]) {
  const elements = allocate(dtype, values.length);
  writeParts(elements, 0, values);
  return { ...elements, shape };
}

export function readSampleFolder(name) {
  const root = casePath(`dumps/${name}`);
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

export function readSampleZip(name, folder = '') {
  const members = Object.entries(unzipSync(readFileSync(casePath(`dumps/${name}.zip`))));
  return Object.fromEntries(members.filter(([path]) => path.startsWith(folder)));
}

export const moveInto = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [folder + path.replace(/^step0\/rank0\//, ''), bytes]),
  );

export function changeJson(files, change) {
  const path = Object.keys(files).find((one) => one.endsWith('dump.json'));
  return { ...files, [path]: Buffer.from(change(Buffer.from(files[path]).toString())) };
}

export const withoutElements = (files) =>
  changeJson(files, (json) => json.replace(/, *"data_name": *"[^"]*"/g, ''));

/** Writes msprobe's layout. Each call is its name, its arguments and its output. */
export function writeDump(calls, framework = 'pytorch') {
  const files = {};
  function describe(value, name) {
    if (!value.bytes) return { type: Number.isInteger(value) ? 'int' : 'float', value };
    files[`step0/rank0/dump_tensor_data/${name}.npy`] = writeNpy(value);
    const numbers = numbersOf(value);
    const [Max, Min] = [Math.max, Math.min].map((pick) => `#${numbers.reduce((a, b) => pick(a, b))}#`);
    return {
      type: 'torch.Tensor',
      dtype: `torch.${value.dtype}`,
      shape: value.shape,
      Max,
      Min,
      data_name: `${name}.npy`,
    };
  }
  const data = calls.map(([name, args, output]) => [
    name,
    {
      input_args: args.map((arg, index) => describe(arg, `${name}.input.${index}`)),
      output: [describe(output, `${name}.output.0`)],
    },
  ]);
  const json = JSON.stringify({ framework, data: Object.fromEntries(data) }).replace(/"#|#"/g, '');
  return { ...files, 'step0/rank0/dump.json': Buffer.from(json) };
}

export function dumpOf(files, name = 'dump', { isOneFile = false, dtype = undefined } = {}) {
  const sources = Object.entries(files).map(([path, bytes]) => [
    path,
    { open: async () => inMemory(path, new Uint8Array(bytes)) },
  ]);
  return new Dump(createFolder(name, new Map(sources), isOneFile), dtype);
}

async function collect(rows) {
  const all = [];
  for await (const row of rows) all.push(row);
  return all;
}

const asDump = (dump, name) => (dump instanceof Dump ? dump : dumpOf(dump, name));
export const diff = (got, expected, options?) =>
  collect(diffDumps({ got: asDump(got, 'got'), expected: asDump(expected, 'expected') }, options));
export const check = (files, options?) => collect(checkDump(asDump(files, 'dump'), options));

/** Gives the calls to a tally or a writer, and returns that. */
export function feed(calls, keeper = new DiffTally()) {
  for (const call of calls) keeper.add(call);
  return keeper;
}
