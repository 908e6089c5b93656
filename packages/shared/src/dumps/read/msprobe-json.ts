import type { ByteSource } from '../../formats/byte-source.ts';
import { MAX_RANK } from '../../limits.ts';
import { inputError, phrase } from '../../messages/any-phrase.ts';
import { InputError, type Phrase } from '../../messages/phrase.ts';
import { dtypeNamed } from '../../numbers/dtypes.ts';
import type { Shape } from '../../tensor/shape.ts';
import type { Argument, DumpCall, DumpTensor, Statistics } from './dump-call.ts';
import { isRecord, type Member, openPythonJson, readNumber } from './python-json.ts';

// The layout is that of Ascend/msprobe, core/dump. docs/dumps.md describes it.

/** No model's arguments lie deeper inside lists. What does is left out. */
const MAX_DEPTH = 16;

/** A listed call is parsed only when it is read. */
export interface MsprobeCalls {
  /** This is `pytorch` or `mindspore`. */
  framework: string;
  listed: readonly Member[];
  /** It never fails for a damaged call, which gets a problem. */
  read(listed: Member): Promise<DumpCall>;
}

/** This stands in the place of the calls that a damaged dump.json has lost. */
const LOST: Member = { key: 'dump.json', start: -1, end: -1 };

export const unreadableCall = (problem: Phrase, name = LOST.key): DumpCall => ({
  name,
  kind: 'api',
  args: [],
  keywords: [],
  outputs: [],
  problem,
});

const isShape = (value: unknown): value is Shape =>
  Array.isArray(value) &&
  value.length <= MAX_RANK &&
  value.every((length) => Number.isSafeInteger(length) && length >= 0);

/** A bool tensor has true and false for its Max and Min. */
const readFigure = (value: unknown): number | null =>
  typeof value === 'boolean' ? +value : readNumber(value);

function readStatistics({ Max, Min, Mean, Norm }: Record<string, unknown>): Statistics | undefined {
  const statistics = {
    max: readFigure(Max),
    min: readFigure(Min),
    mean: readFigure(Mean),
    norm: readFigure(Norm),
  };
  return statistics.max === null || statistics.min === null ? undefined : statistics;
}

function readTensor(json: Record<string, unknown>, name: string, folder: string): DumpTensor {
  const { dtype, shape, data_name: dataName } = json;
  // msprobe writes -1 for a tensor that it was told not to save.
  const isSaved = typeof dataName === 'string' && dataName !== '-1';
  return {
    kind: 'tensor',
    name,
    dtype: typeof dtype === 'string' ? dtypeNamed(dtype.replace(/Tensor$/, '')) : undefined,
    shape: isShape(shape) ? shape : undefined,
    statistics: readStatistics(json),
    source: isSaved ? { folder, dataName } : undefined,
  };
}

/** A scalar can be a list, such as a `torch.Size` or a slice. */
function readScalar(value: unknown): unknown {
  const readOne = (one: unknown): unknown => readNumber(one) ?? (typeof one === 'object' ? null : one);
  return Array.isArray(value) ? value.map(readOne) : readOne(value);
}

function readArgument(json: unknown, name: string, folder: string, depth = 0): Argument {
  if (depth > MAX_DEPTH || typeof json !== 'object' || json === null) return null;
  if (isRecord(json) && typeof json.type === 'string') {
    if ('shape' in json) return readTensor(json, name, folder);
    return { kind: 'scalar', name, type: json.type, value: readScalar(json.value) };
  }
  return Object.entries(json).map(([key, item]) => readArgument(item, `${name}.${key}`, folder, depth + 1));
}

function kindOf(name: string): DumpCall['kind'] {
  if (/\.(backward|parameters_grad)(\.\d+)?$/.test(name)) return 'gradient';
  return /^(Module|Cell|Jit)\./.test(name) ? 'module' : 'api';
}

function readCall(name: string, json: unknown, folder: string): DumpCall {
  const entry = isRecord(json) ? json : {};
  const readList = (list: unknown, word: string): Argument[] =>
    (Array.isArray(list) ? list : [list]).map((item, index) =>
      readArgument(item, `${name}.${word}.${index}`, folder),
    );
  const readNamed = (record: unknown, start: string): DumpCall['keywords'] =>
    Object.entries(isRecord(record) ? record : {}).map(([key, item]) => [
      key,
      readArgument(item, start + key, folder),
    ]);
  const kind = kindOf(name);
  if (name.includes('.parameters_grad'))
    return {
      name,
      kind,
      args: [],
      keywords: [],
      outputs: readNamed(entry, `${name}.`).map(([, value]) => value),
    };
  return {
    name,
    kind,
    args: readList(entry.input_args ?? entry.input ?? [], 'input'),
    keywords: [
      ...readNamed(entry.input_kwargs, `${name}.input.`),
      ...readNamed(entry.parameters, `${name}.parameters.`),
    ],
    outputs: readList(entry.output ?? [], 'output'),
  };
}

/** `name` is the file's name in a message, and `folder` is the one that holds it. */
export async function listMsprobeCalls(
  file: ByteSource,
  name: string,
  folder: string,
): Promise<MsprobeCalls> {
  const json = await openPythonJson(file, name, 'data');
  if (json.inner.length === 0) throw inputError('dump.notMsprobe', { name });
  const named = json.outer.find(({ key }) => key === 'framework');
  const isMindSpore = named && (await json.read(named)) === 'mindspore';
  async function read(listed: Member): Promise<DumpCall> {
    if (listed === LOST) return unreadableCall(phrase('dump.cutShort', { name }));
    try {
      return readCall(listed.key, await json.read(listed), folder);
    } catch (error) {
      if (error instanceof InputError) return unreadableCall(error.phrase, listed.key);
      throw error;
    }
  }
  return {
    framework: isMindSpore ? 'mindspore' : 'pytorch',
    listed: json.isCutShort ? [...json.inner, LOST] : json.inner,
    read,
  };
}
