import { referenceDtypeOf } from '@aclnn-playground/shared/analysis/integers';
import { importedFrom } from '@aclnn-playground/shared/catalog/origin';
import type { CallResult, Timings } from '@aclnn-playground/shared/device';
import { buildInput } from '@aclnn-playground/shared/experiment/build';
import {
  buildOutput,
  fitsOutputShape,
  readOutputValues,
} from '@aclnn-playground/shared/experiment/imported-output';
import { type Values, valuesOf } from '@aclnn-playground/shared/experiment/values';
import { isRaw } from '@aclnn-playground/shared/formats/read-file';
import { hasLostDigits } from '@aclnn-playground/shared/formats/text/printed';
import type { AnyCall } from '@aclnn-playground/shared/formula/formula';
import { inferResults } from '@aclnn-playground/shared/formula/infer';
import type { TimedResult } from '@aclnn-playground/shared/formula/run';
import { InputError } from '@aclnn-playground/shared/messages/phrase';
import { countOf } from '@aclnn-playground/shared/numbers/codec';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import { type Value, valueAt } from '@aclnn-playground/shared/numbers/value';
import { printShape, type Shape } from '@aclnn-playground/shared/tensor/shape';
import { type Dense, toTensor } from '@aclnn-playground/shared/tensor/tensor';
import { type Command, Option } from 'commander';
import { readTensorFile } from './input-file.ts';
import { STDIN } from './input-source.ts';
import { UsageError } from './options.ts';
import { type InputOptions, parseFileArg, type Remarks } from './read-input.ts';

export interface GotOptions extends InputOptions {
  got?: string;
  gotTensor?: string;
  gotBits?: boolean;
}

/** An answer comes from a device or from --got. */
export interface Answer extends CallResult, Partial<Remarks> {
  timings?: Timings;
  steps?: readonly TimedResult[];
  /** These are the values as they were written, if the output was read from a plain text. */
  text?: Values;
}

export function addGotOptions(command: Command): Command {
  return command
    .addOption(
      new Option(
        '--got <file>',
        'judge this output in place of running a device; - is standard input',
      ).conflicts('device'),
    )
    .option('--got-tensor <name>', 'which tensor of --got, if it holds several')
    .option('--got-bits', 'read the text of --got as hex bit patterns of the output dtype');
}

/** Lists the files that a run reads. */
export const listInputFiles = ({ input, got, arg }: GotOptions): (string | undefined)[] => [
  input,
  got,
  ...[...(arg?.values() ?? [])].map((text) => parseFileArg(text)?.path),
];

export function checkGotOptions(options: GotOptions): void {
  const { got, gotTensor, gotBits, input, raw, cann, npus } = options;
  const readers = listInputFiles(options).filter((path) => path === STDIN).length;
  if (got === STDIN && input === STDIN)
    throw new UsageError('Only one of --input and --got can read standard input. Give the other a file.');
  if (readers > 1)
    throw new UsageError('Only one tensor can come from standard input. Give the others files.');
  if (raw && readers === 0)
    throw new UsageError('--raw is for standard input. A file is read as raw elements if it is named .bin.');
  if (got === undefined && (gotTensor !== undefined || gotBits))
    throw new UsageError(`${gotBits ? '--got-bits' : '--got-tensor'} needs --got.`);
  if (got !== undefined && (cann !== undefined || npus !== undefined))
    throw new UsageError(`--got runs no device, so it cannot be used with ${npus ? '--npus' : '--cann'}.`);
}

function isSameValue(a: Value, b: Value): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return Object.is(a, b);
  return Object.is(a.re, b.re) && Object.is(a.im, b.im);
}

/**
 * NumPy has no bfloat16, so such an output is often saved as float32. A change of dtype must keep every value,
 * since rounding here would hide or add an error.
 */
async function convertExactly(output: Dense, dtype: Dtype, name: string): Promise<Dense> {
  const values = valuesOf({ source: { kind: 'data', name, ...output }, shape: null });
  const { tensor } = await buildInput(values, { edits: {}, view: '' }, dtype);
  for (let index = 0, count = countOf(output); index < count; index++) {
    if (isSameValue(valueAt(output, index), valueAt(tensor, index))) continue;
    throw new UsageError(
      `--got: ${name} holds ${output.dtype}, and its element ${index}, ${printElement(output, index)}, is no ${dtype} number. To judge it as it is, give --out-dtype ${output.dtype}.`,
    );
  }
  return { ...output, dtype, bytes: tensor.bytes };
}

function checkShape(name: string, { shape, dtype }: Values, expected: Shape, raw: boolean): void {
  if (fitsOutputShape(shape, expected)) return;
  const advice = raw ? ` Its bytes were read as ${dtype}, and --out-dtype changes that.` : '';
  throw new UsageError(
    `--got: ${name} has the shape ${printShape(shape)}, but the call gives ${printShape(expected)}.${advice}`,
  );
}

async function importOutput(path: string, call: AnyCall, options: GotOptions): Promise<Answer> {
  const [{ dtype, shape }] = inferResults(call);
  if (referenceDtypeOf(call, dtype) !== dtype) throw new InputError('stored.integerOutput', { dtype });
  const { name, values } = await readTensorFile(
    {
      path,
      dtype,
      tensor: options.gotTensor,
      raw: options.raw,
      view: options.view,
      shape: options.shape,
      bits: options.gotBits ? dtype : undefined,
      flags: { tensor: '--got-tensor', dtype: '--out-dtype', bits: '--got-bits' },
    },
    readOutputValues,
  );
  checkShape(name, values, shape, isRaw(name) || (path === STDIN && options.raw === true));
  const { output, warnings } = await buildOutput(values, dtype, shape);
  // The tolerances depend on the dtype, so a gate must not take it from the file that it judges.
  if (output.dtype !== dtype && options.outDtype === undefined)
    throw new UsageError(
      `--got: ${name} holds ${output.dtype}, but the call gives ${dtype}. Say which one was computed, with --out-dtype ${dtype} or --out-dtype ${output.dtype}.`,
    );
  const stored = output.dtype === dtype ? output : await convertExactly(output, dtype, name);
  return {
    outputs: [toTensor({ ...stored, shape })],
    origin: importedFrom(name),
    text: values.stored || hasLostDigits(warnings) ? undefined : values,
    warnings: warnings.map(({ text }) => `--got: ${text}`),
    notes: values.notes.map(({ text }) => `--got: ${text}`),
  };
}

/** Reads the output of `call` from a file. Each message names the flag, because the input is read alike. */
export async function readGot(path: string, call: AnyCall, options: GotOptions): Promise<Answer> {
  try {
    return await importOutput(path, call, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(`--got: ${error.message.replace(/ --bits\b/, ' --got-bits')}`);
  }
}
