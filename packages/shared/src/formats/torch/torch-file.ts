import { MAX_PICKLE_BYTES, MAX_PICKLE_STEPS } from '../../limits.ts';
import { inputError } from '../../messages/any-phrase.ts';
import { excerpt } from '../../messages/phrase.ts';
import { bytesOf } from '../../numbers/dtypes.ts';
import { printBytes } from '../../numbers/print.ts';
import { printShape } from '../../tensor/shape.ts';
import { type ByteSource, dataViewOf, partOf, startsWith } from '../byte-source.ts';
import type { Entry } from '../entry.ts';
import type { Zip } from '../zip.ts';
import { findTensors } from './find-tensors.ts';
import { type Pickled, PickleError, readPickle } from './pickle.ts';
import { describeTensor, readStorageId, rebuildTensor } from './rebuild-tensor.ts';

export const TORCH_SAVE = 'torch.save';

const PICKLE_PATH = /^([^/]*\/)?data\.pkl$/;
/** A legacy file starts with a pickle of this number. */
const LEGACY_MAGIC = '\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19';
/** The number follows the protocol, and from protocol 4 on also a frame's header. */
const LEGACY_MAGIC_PLACES = [2, 11];
const COUNT_BYTES = 8;

const damaged = (name: string): Error => inputError('file.damaged', { name, format: TORCH_SAVE });
const tooLarge = (name: string): Error =>
  inputError('limit.pickleBytes', { name, max: printBytes(MAX_PICKLE_BYTES) });

/** `isPartial` says that the pickle was read only as far as its limit. */
function explainErrors<Result>(name: string, work: () => Result, isPartial = false): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PickleError)) throw error;
    if (error.reason === 'tooLong') throw inputError('limit.pickleSteps', { name, max: MAX_PICKLE_STEPS });
    throw error.reason === 'cutShort' && isPartial ? tooLarge(name) : damaged(name);
  }
}

interface Storages {
  open(key: string): Promise<ByteSource | undefined>;
  isBigEndian: boolean;
}

function listTensors(file: string, root: Pickled, storages: Storages): Entry[] {
  return findTensors(file, root).map((found): Entry => {
    const { name } = found;
    const place = name ? `${file}: ${name}` : file;
    if ('foreign' in found) {
      const { foreign: maker } = found;
      return {
        name,
        about: maker,
        open: () => Promise.reject(inputError('file.foreign', { name: place, maker })),
      };
    }
    const tensor = explainErrors(file, () => describeTensor(found));
    return {
      name,
      about: excerpt(`${tensor.dtypeName} ${printShape(tensor.layout.shape)}`),
      async open() {
        const storage = await storages.open(tensor.key);
        if (!storage) throw damaged(file);
        return rebuildTensor(tensor, { ...storage, name: place }, storages.isBigEndian);
      },
    };
  });
}

const findPicklePath = (zip: Zip): string | undefined =>
  [...zip.keys()].find((path) => PICKLE_PATH.test(path));

export const isTorchZip = (zip: Zip): boolean => findPicklePath(zip) !== undefined;

export async function listTorchZip(name: string, zip: Zip): Promise<Entry[]> {
  // The folder has the name that the file had when it was saved.
  const folder = findPicklePath(zip)?.slice(0, -'data.pkl'.length);
  const open = async (path: string): Promise<ByteSource | undefined> => zip.get(folder + path)?.open();
  if (zip.has(`${folder}constants.pkl`)) throw inputError('file.torchScript', { name });
  const pickle = await open('data.pkl');
  if (!pickle) throw damaged(name);
  if (pickle.size > MAX_PICKLE_BYTES) throw tooLarge(name);
  const bytes = await pickle.read(0, pickle.size);
  const byteOrder = await (await open('byteorder'))?.read(0, 3);
  const { value } = explainErrors(name, () => readPickle(bytes));
  return listTensors(name, value, {
    open: (key) => open(`data/${key}`),
    isBigEndian: byteOrder !== undefined && startsWith(byteOrder, 'big'),
  });
}

export const isLegacyTorch = (firstBytes: Uint8Array): boolean =>
  firstBytes[0] === 0x80 &&
  LEGACY_MAGIC_PLACES.some((at) => startsWith(firstBytes.subarray(at), LEGACY_MAGIC));

/** The five pickles hold the magic number, a version, facts of the host, the object, and its storages' keys. */
function readLegacyPickles(bytes: Uint8Array) {
  let start = 0;
  for (let skipped = 0; skipped < 3; skipped++) start = readPickle(bytes, start).end;
  const { value: root, end: keysStart, persistentIds } = readPickle(bytes, start);
  const { value: keys, end } = readPickle(bytes, keysStart);
  if (!Array.isArray(keys)) throw new PickleError('damaged');
  // The source of a module's class is a persistent object too.
  const ids = persistentIds.filter(({ id }) => Array.isArray(id) && id[0] === 'storage').map(readStorageId);
  return { root, keys, end, dtypes: new Map(ids.map(({ key, dtype }) => [key, dtype])) };
}

/** PyTorch wrote this format before 1.6. Its storages are little-endian on every host. */
export async function listLegacyTorch(file: ByteSource): Promise<Entry[]> {
  const { name, size } = file;
  const bytes = await file.read(0, Math.min(size, MAX_PICKLE_BYTES));
  const { root, keys, end, dtypes } = explainErrors(
    name,
    () => readLegacyPickles(bytes),
    bytes.length < size,
  );
  const storages = new Map<Pickled, ByteSource>();
  let at = end;
  for (const key of keys) {
    const dtype = typeof key === 'string' && dtypes.get(key);
    if (!dtype || storages.has(key) || at + COUNT_BYTES > size) break;
    const length =
      Number(dataViewOf(await file.read(at, COUNT_BYTES)).getBigUint64(0, true)) * bytesOf(dtype);
    storages.set(key, partOf(file, at + COUNT_BYTES, length));
    at += COUNT_BYTES + length;
  }
  return listTensors(name, root, { open: async (key) => storages.get(key), isBigEndian: false });
}
