import { hostname } from 'node:os';
import { extname } from 'node:path';
import { assess } from '@aclnn-playground/shared/analysis/assess';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { observe } from '@aclnn-playground/shared/analysis/observation';
import type { Call } from '@aclnn-playground/shared/catalog/call';
import { inferOutputs } from '@aclnn-playground/shared/catalog/call';
import { errataFor } from '@aclnn-playground/shared/catalog/check';
import { createUnaryCall } from '@aclnn-playground/shared/catalog/create-call';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { printOrigin, withHost } from '@aclnn-playground/shared/catalog/origin';
import type { Stage, Timings } from '@aclnn-playground/shared/device';
import { buildGiven, buildInput } from '@aclnn-playground/shared/experiment/build';
import type { Source } from '@aclnn-playground/shared/experiment/experiment';
import { dtypeFor } from '@aclnn-playground/shared/experiment/source-dtype';
import { valuesOf } from '@aclnn-playground/shared/experiment/values';
import { writeCsvBytes } from '@aclnn-playground/shared/formats/csv';
import { writeNpy } from '@aclnn-playground/shared/formats/npy';
import { writeJson } from '@aclnn-playground/shared/formats/report';
import { checkCount, parseShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { escapeLine } from '../escape-controls.ts';
import { addCallCommand, buildSignature, type CallOptions } from './call-options.ts';
import { readInput } from './input-file.ts';
import { type NamedOperator, UsageError } from './options.ts';
import { checkOutput, writeOutput } from './output-file.ts';
import { printRun } from './print-run.ts';
import { withProgress } from './progress.ts';
import { print } from './terminal.ts';
import { withDevice } from './with-device.ts';

interface RunOptions extends CallOptions {
  values?: string;
  input?: string;
  tensor?: string;
  shape?: string;
  view?: string;
  bits?: boolean;
  output?: string;
}

type Writer = (assessment: Assessment, timings: Timings, details: object) => Iterable<string | Uint8Array>;

const WRITERS: Record<string, Writer> = {
  '.npy': ({ outputs, origin }) => [writeNpy(outputs[0].output, printOrigin(origin))],
  '.csv': (analysis) => writeCsvBytes(analysis),
  '.json': writeJson,
  '.bin': ({ outputs }) => [outputs[0].output.bytes],
};

const writerFor = (path: string): Writer | undefined => WRITERS[extname(path).toLowerCase()];

function parseOutput(path: string): string {
  if (!writerFor(path))
    throw new InvalidArgumentError(`Its name must end in ${Object.keys(WRITERS).join(', ')}.`);
  return path;
}

async function readSource(options: RunOptions): Promise<Source> {
  const bits = options.bits ? (options.dtype ?? 'float32') : undefined;
  if (options.values !== undefined) return { kind: 'text', text: options.values, bits };
  if (options.input === undefined) throw new UsageError('Give the tensor with --values or --input.');
  const content = await readInput(options.input, options);
  if (content.kind === 'text') return { ...content, bits };
  if (bits) throw new UsageError(`--bits is for text, and ${options.input} holds binary data. Leave it out.`);
  return content;
}

async function prepareCall(
  named: NamedOperator,
  options: RunOptions,
): Promise<{ call: Call; given: Call; warnings: string[]; notes: string[] }> {
  const values = valuesOf({ source: await readSource(options), shape: null });
  const count = sizeOf(values.shape);
  const shape = options.shape === undefined ? values.shape : parseShape(options.shape, count);
  checkCount(shape, count);

  const signature = buildSignature(named, options, dtypeFor(values, 'float32'));
  const spec = { edits: {}, view: options.view ?? '' };
  const built = await buildInput({ ...values, shape }, spec, signature.dtype);
  const call = createUnaryCall(signature, built.tensor);
  // An output that exceeds the limits is a usage error, so it is refused before a device is opened.
  inferOutputs(OPERATORS[call.operator], call);
  return {
    call,
    given: { ...call, inputs: [await buildGiven({ ...values, shape }, spec, signature.dtype)] },
    warnings: [...values.warnings, ...built.warnings].map(({ text }) => text),
    notes: [...values.notes, ...errataFor(signature)].map(({ text }) => text),
  };
}

async function run(named: NamedOperator, options: RunOptions): Promise<void> {
  if (options.output) checkOutput(options.output);
  const { call, given, warnings, notes } = await prepareCall(named, options);
  for (const warning of warnings) console.error(`Warning: ${escapeLine(warning)}`);
  if (!options.json) for (const note of notes) console.error(`Note: ${escapeLine(note)}`);

  const timings: Timings = {};
  const onTiming = (stage: Stage, ms: number): void => {
    timings[stage] = ms;
  };
  // The device and its copy of the tensor are released before the analysis begins.
  const { outputs, origin, ...details } = await withProgress('Simulating', (onProgress) =>
    withDevice(options, (handle, context) => handle.run(call, { ...context, onTiming, onProgress })),
  );
  const observed = observe(call, withHost({ outputs, origin }, hostname()));
  const analysis = await withProgress('Working out the reference', (onProgress) =>
    assess(observed, given, { onProgress }),
  );
  if (options.output)
    await writeOutput(options.output, writerFor(options.output)?.(analysis, timings, details) ?? []);
  await print(
    options.json
      ? writeJson(analysis, timings, { ...details, warnings, notes })
      : [printRun(analysis, timings, details.launchBound)],
  );
}

export function addRun(program: Command): void {
  const command = addCallCommand(program, 'run', 'what the text or file says, else float32')
    .description('run an operator once, and compare it with the reference')
    .addOption(
      new Option('--values <text>', 'the tensor as text, such as "0.1, -0.5, pi/4"').conflicts('input'),
    )
    .option('--input <file>', 'a .npy, .npz, safetensors, raw .bin, CSV, TSV or text file')
    .option('--bits', 'read the text as hex bit patterns of --dtype, such as 3f800000')
    .option('--tensor <name>', 'which tensor, of a file that holds several')
    .option('--shape <shape>', 'such as 2,3')
    .option('--view <view>', 'slices and transposes, such as "[:, ::2].T"')
    .option('--output <file>', 'write the result as .npy, .csv, .json or raw .bin', parseOutput);
  command.action((named: NamedOperator) => run(named, command.optsWithGlobals()));
}
