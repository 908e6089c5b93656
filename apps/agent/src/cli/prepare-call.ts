import { type Call, inferOutputs } from '@aclnn-playground/shared/catalog/call';
import { errataFor } from '@aclnn-playground/shared/catalog/check';
import { createUnaryCall } from '@aclnn-playground/shared/catalog/create-call';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { buildGiven, buildInput } from '@aclnn-playground/shared/experiment/build';
import type { Source } from '@aclnn-playground/shared/experiment/experiment';
import { dtypeFor } from '@aclnn-playground/shared/experiment/source-dtype';
import { type Values, valuesOf } from '@aclnn-playground/shared/experiment/values';
import { checkCount, parseShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { type Command, Option } from 'commander';
import { buildSignature, type CallOptions } from './call-options.ts';
import { readTensorFile } from './input-file.ts';
import { type NamedOperator, UsageError } from './options.ts';

export interface InputOptions extends CallOptions {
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

export function addInputOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--values <text>', 'the tensor as text, such as "0.1, -0.5, pi/4"').conflicts('input'),
    )
    .option(
      '--input <file>',
      'a .npy, .npz, safetensors, raw .bin, CSV, TSV or text file; - is standard input',
    )
    .option('--raw', 'standard input holds raw elements, as a .bin file does')
    .option('--bits', 'read the text as hex bit patterns of --dtype, such as 3f800000')
    .option('--tensor <name>', 'which tensor, of a file that holds several')
    .option('--shape <shape>', 'such as 2,3')
    .option('--view <view>', 'slices and transposes, such as "[:, ::2].T"');
}

async function readValues(options: InputOptions): Promise<Values> {
  const { values: text, input: path, dtype, tensor, raw } = options;
  const bits = options.bits ? (dtype ?? 'float32') : undefined;
  const parse = (source: Source): Values => valuesOf({ source, shape: null });
  if (text !== undefined) return parse({ kind: 'text', text, bits });
  if (path === undefined) throw new UsageError('Give the tensor with --values or --input.');
  const flags = { tensor: '--tensor', dtype: '--dtype', bits: '--bits' };
  return (await readTensorFile({ path, dtype, tensor, raw, bits, flags }, parse)).values;
}

/** `given` is the call with its input as it was given, before it was rounded to its dtype. */
export async function prepareCall(
  named: NamedOperator,
  options: InputOptions,
): Promise<{ call: Call; given: Call } & Remarks> {
  const read = await readValues(options);
  const count = sizeOf(read.shape);
  const shape = options.shape === undefined ? read.shape : parseShape(options.shape, count);
  checkCount(shape, count);
  const values = { ...read, shape };

  const signature = buildSignature(named, options, dtypeFor(values, 'float32'));
  const spec = { edits: {}, view: options.view ?? '' };
  const built = await buildInput(values, spec, signature.dtype);
  const call = createUnaryCall(signature, built.tensor);
  // An output that exceeds the limits is a usage error, so it is refused before a device is opened.
  inferOutputs(OPERATORS[call.operator], call);
  return {
    call,
    given: { ...call, inputs: [await buildGiven(values, spec, signature.dtype)] },
    warnings: [...values.warnings, ...built.warnings].map(({ text }) => text),
    notes: [...values.notes, ...errataFor(signature)].map(({ text }) => text),
  };
}
