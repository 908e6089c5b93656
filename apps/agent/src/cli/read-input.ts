import { buildGiven, buildInput } from '@aclnn-playground/shared/experiment/build';
import type { Source } from '@aclnn-playground/shared/experiment/experiment';
import { dtypeFor } from '@aclnn-playground/shared/experiment/source-dtype';
import { type Values, valuesOf } from '@aclnn-playground/shared/experiment/values';
import { InputError, type Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { checkCount, parseShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import type { Tensor } from '@aclnn-playground/shared/tensor/tensor';
import { type Command, Option } from 'commander';
import { type ArgOptions, addArgOptions } from './arg-options.ts';
import type { CallOptions } from './call-options.ts';
import { readTensorFile } from './input-file.ts';
import { UsageError } from './options.ts';

export interface InputOptions extends CallOptions, ArgOptions {
  values?: string;
  input?: string;
  raw?: boolean;
  bits?: boolean;
  tensor?: string;
  shape?: string;
  view?: string;
}

/** Warnings say that something was lost in reading, and notes say how it was read. */
export interface Remarks {
  warnings: string[];
  notes: string[];
}

/** `arg` is what --arg gives for the input, and `dtype` what --arg-dtype gives. */
export interface InputRequest {
  name: string;
  arg?: string;
  dtype?: Dtype;
}

/** `given` is the tensor as it was given, before it was rounded to its dtype. */
export interface ReadInput extends Remarks {
  tensor: Tensor;
  given: Tensor;
}

export function addInputOptions(command: Command): Command {
  command
    .addOption(
      new Option('--values <text>', 'the first tensor as text, such as "0.1, -0.5, pi/4"').conflicts('input'),
    )
    .option(
      '--input <file>',
      'a .npy, .npz, .pt, safetensors, raw .bin, CSV, TSV or text file; - is standard input',
    );
  return addArgOptions(command, 'a tensor or an attribute, such as other=1,2 or other=@file.npy or alpha=2')
    .option('--raw', 'standard input holds raw elements, as a .bin file does')
    .option('--bits', 'read the text as hex bit patterns of --dtype, such as 3f800000')
    .option('--tensor <name>', 'which tensor, of a file that holds several')
    .option('--shape <shape>', 'the shape of the first tensor, such as 2,3')
    .option('--view <view>', 'slices and transposes of the first tensor, such as "[:, ::2].T"');
}

export const hasFirstTensor = ({ values, input }: InputOptions): boolean =>
  values !== undefined || input !== undefined;

/** `@FILE#NAME` names one tensor of a file that holds several. */
export function parseFileArg(arg: string | undefined): { path: string; tensor?: string } | undefined {
  const [, path, tensor] =
    /^@(.*?(?:\.(?:npz|safetensors|pth?|bin|ckpt|tar)(?=#)|$))(?:#(.*))?$/is.exec(arg ?? '') ?? [];
  return path === undefined ? undefined : { path, tensor };
}

const parse = (source: Source): Values => valuesOf({ source, shape: null });

async function readValues(
  request: InputRequest,
  options: InputOptions,
): Promise<{ values: Values; isPart?: boolean }> {
  const { name, arg, dtype = options.dtype } = request;
  const bits = options.bits ? (dtype ?? 'float32') : undefined;
  const { raw, view, shape } = options;
  if (arg !== undefined) {
    const file = parseFileArg(arg);
    if (!file) return { values: parse({ kind: 'text', text: arg, bits }) };
    const flags = { tensor: `--arg ${name}=@FILE#NAME`, dtype: `--arg-dtype ${name}=DTYPE` };
    return readTensorFile({ ...file, dtype, raw, bits, view, shape, flags }, parse);
  }
  const { values: text, input: path = '', tensor } = options;
  if (text !== undefined) return { values: parse({ kind: 'text', text, bits }) };
  const flags = { tensor: '--tensor', dtype: '--dtype', bits: '--bits' };
  return readTensorFile({ path, dtype, tensor, raw, bits, view, shape, flags }, parse);
}

function reshape(values: Values, text: string | undefined): Values {
  const count = sizeOf(values.shape);
  const shape = text === undefined ? values.shape : parseShape(text, count);
  checkCount(shape, count);
  return { ...values, shape };
}

/** `first` is absent for the first tensor, which takes --shape and --view. Another takes them only if it is past the limits. */
async function readInput(request: InputRequest, options: InputOptions, first?: Tensor): Promise<ReadInput> {
  const { name, arg } = request;
  const read = await readValues(request, options);
  const layout: Pick<InputOptions, 'shape' | 'view'> = first || read.isPart ? {} : options;
  const values = reshape(read.values, layout.shape);
  const chosen = request.dtype ?? (arg === undefined ? options.dtype : undefined);
  const dtype = chosen ?? dtypeFor(values, options.dtype ?? first?.dtype ?? 'float32');
  const spec = { edits: {}, view: layout.view ?? '' };
  const { tensor, warnings } = await buildInput(values, spec, dtype);
  const print = ({ text }: Phrase): string => (arg === undefined ? text : `--arg ${name}: ${text}`);
  const keepsOwnDtype = !chosen && values.dtype && options.dtype && options.dtype !== dtype;
  const ownDtype = `--arg ${name}: It stays ${dtype}, which it names itself. --arg-dtype ${name}=${options.dtype} changes that.`;
  return {
    tensor,
    given: await buildGiven(values, spec, dtype),
    warnings: [...values.warnings, ...warnings].map(print),
    notes: [...values.notes.map(print), ...(keepsOwnDtype ? [ownDtype] : [])],
  };
}

function checkRequests(requests: readonly InputRequest[], first: number, options: InputOptions): void {
  for (const [index, { name, arg }] of requests.entries()) {
    const isGivenByFlag = index === first && hasFirstTensor(options);
    if (isGivenByFlag && arg !== undefined)
      throw new UsageError(
        `${name} is given twice: by --arg, and by ${options.input ? '--input' : '--values'}.`,
      );
    if (isGivenByFlag || arg !== undefined) continue;
    if (index !== first)
      throw new UsageError(`Give the tensor ${name}, with --arg ${name}=TEXT or --arg ${name}=@FILE.`);
    throw new UsageError(`Give the tensor${requests.length > 1 ? ` ${name}` : ''} with --values or --input.`);
  }
}

/** Reads the tensors of a call. --values and --input give the one at the index `first`. */
export async function readInputs(
  requests: readonly InputRequest[],
  first: number,
  options: InputOptions,
): Promise<ReadInput[]> {
  checkRequests(requests, first, options);
  const inputs: ReadInput[] = [];
  for (const index of new Set([first, ...requests.keys()])) {
    try {
      inputs[index] = await readInput(requests[index], options, inputs[first]?.tensor);
    } catch (error) {
      const { name, arg } = requests[index];
      if (arg === undefined || !(error instanceof InputError)) throw error;
      throw new UsageError(`--arg ${name}: ${error.message}`);
    }
  }
  return inputs;
}
