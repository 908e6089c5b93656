import { hostname } from 'node:os';
import { assess } from '@aclnn-playground/shared/analysis/assess';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { printHeadline, writeHeadline } from '@aclnn-playground/shared/analysis/headline';
import { observe } from '@aclnn-playground/shared/analysis/observation';
import { judge } from '@aclnn-playground/shared/analysis/requirements';
import { type Call, firstInput } from '@aclnn-playground/shared/catalog/call';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { withHost } from '@aclnn-playground/shared/catalog/origin';
import type { CallResult, Stage, Timings } from '@aclnn-playground/shared/device';
import { writeJson } from '@aclnn-playground/shared/formats/report';
import { type Command, Option } from 'commander';
import { escapeLine } from '../escape-controls.ts';
import { addCallCommand } from './call-options.ts';
import { addGateOptions, type GateOptions, withGate } from './gate.ts';
import { type Answer, addGotOptions, checkGotOptions, type GotOptions, readGot } from './got.ts';
import type { NamedOperator } from './options.ts';
import { checkOutput } from './output-file.ts';
import { addInputOptions, prepareCall, type Remarks } from './prepare-call.ts';
import { locateElement } from './print-elements.ts';
import { printRun } from './print-run.ts';
import { withProgress } from './progress.ts';
import type { Subject } from './rulings.ts';
import { parseOutputPath, writeRunOutput } from './run-output.ts';
import { warnOfShortPrint } from './short-print.ts';
import { print } from './terminal.ts';
import { withDevice } from './with-device.ts';

interface RunOptions extends GotOptions, GateOptions {
  output?: string;
  brief?: boolean;
}

function printRemarks({ warnings, notes }: Remarks, { json }: RunOptions): void {
  for (const warning of warnings) console.error(`Warning: ${escapeLine(warning)}`);
  if (!json) for (const note of notes) console.error(`Note: ${escapeLine(note)}`);
}

/** The device and its copy of the tensor are released before this returns. */
async function runOnDevice(call: Call, options: RunOptions, timings: Timings): Promise<CallResult> {
  const onTiming = (stage: Stage, ms: number): void => {
    timings[stage] = ms;
  };
  const result = await withProgress('Simulating', (onProgress) =>
    withDevice(options, (handle, context) => handle.run(call, { ...context, onTiming, onProgress })),
  );
  return withHost(result, hostname());
}

function listSubjects(assessment: Assessment): Subject[] {
  const { call, origin, outputs } = assessment;
  return outputs.map((assessed, index) => {
    const { dtype } = assessed.output;
    const name = `${symbolOf(call.operator, call.inplace)}, ${firstInput(call).dtype} to ${dtype}`;
    return {
      name: outputs.length > 1 ? `${name}, output ${index}` : name,
      origin,
      dtype,
      headline: printHeadline(writeHeadline(assessment, index)),
      judge: (requirement) => judge(assessed, requirement),
      locate: (element) => locateElement(assessment, index, element),
    };
  });
}

async function run(named: NamedOperator, options: RunOptions): Promise<Subject[]> {
  checkGotOptions(options);
  if (options.output) checkOutput(options.output);
  const { call, given, ...read } = await prepareCall(named, options);
  printRemarks(read, options);

  const timings: Timings = {};
  const answer: Answer =
    options.got === undefined
      ? await runOnDevice(call, options, timings)
      : await readGot(options.got, call, options);
  const { outputs, origin, text, warnings = [], notes = [], ...details } = answer;
  const assessment = await withProgress('Working out the true answers', (onProgress) =>
    assess(observe(call, { outputs, origin }), given, { onProgress }),
  );
  if (text) warnings.push(...warnOfShortPrint(text, assessment.outputs[0]));
  printRemarks({ warnings, notes }, options);

  const { output, json, brief, require: requirements } = options;
  if (output)
    await writeRunOutput(output, assessment, writeJson(assessment, timings, details, { requirements }));
  const remarks = { warnings: [...read.warnings, ...warnings], notes: [...read.notes, ...notes] };
  await print(
    json
      ? writeJson(assessment, timings, { ...details, ...remarks }, { requirements, brief })
      : [printRun(assessment, timings, details.launchBound)],
  );
  return listSubjects(assessment);
}

export function addRun(program: Command): void {
  const command = addCallCommand(program, 'run', 'what the text or file says, else float32')
    .description('run an operator once, and say whether its result is right')
    .addOption(
      new Option('--brief', 'write that JSON without the bits of the tensors').implies({ json: true }),
    );
  addInputOptions(command);
  addGotOptions(command);
  command.option('--output <file>', 'write the result as .npy, .csv, .json or raw .bin', parseOutputPath);
  addGateOptions(command);
  command.action((named: NamedOperator) => {
    const options = command.optsWithGlobals<RunOptions>();
    const gate = {
      name: symbolOf(named.operator, named.inplace || options.inplace === true),
      files: [options.input, options.got, options.output],
    };
    return withGate(options, gate, () => run(named, options));
  });
}
