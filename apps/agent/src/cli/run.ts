import { hostname } from 'node:os';
import { assess } from '@aclnn-playground/shared/analysis/assess';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { printHeadline, writeHeadline } from '@aclnn-playground/shared/analysis/headline';
import { observe } from '@aclnn-playground/shared/analysis/observation';
import { judge, listUsualRequirements } from '@aclnn-playground/shared/analysis/requirements';
import { type Call, firstInput } from '@aclnn-playground/shared/catalog/call';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { withHost } from '@aclnn-playground/shared/catalog/origin';
import type { Stage, Timings } from '@aclnn-playground/shared/device';
import { writeJson } from '@aclnn-playground/shared/formats/report';
import { type AnyCall, FORMULA, nameCall } from '@aclnn-playground/shared/formula/formula';
import { runFormula, type TimedResult } from '@aclnn-playground/shared/formula/run';
import { type Command, Option } from 'commander';
import { escapeLine } from '../escape-controls.ts';
import { addCallCommand } from './call-options.ts';
import { addGateOptions, type GateOptions, withGate } from './gate.ts';
import {
  type Answer,
  addGotOptions,
  checkGotOptions,
  type GotOptions,
  listInputFiles,
  readGot,
} from './got.ts';
import type { NamedOperator } from './options.ts';
import { checkOutput } from './output-file.ts';
import { type PreparedCall, prepareCall } from './prepare-call.ts';
import { locateElement } from './print-elements.ts';
import { printRun, printSample } from './print-run.ts';
import { withProgress } from './progress.ts';
import { addInputOptions, type Remarks } from './read-input.ts';
import type { Subject } from './rulings.ts';
import { parseOutputPath, writeRunOutput } from './run-output.ts';
import { warnOfShortPrint } from './short-print.ts';
import { print } from './terminal.ts';
import { withDevice } from './with-device.ts';

export interface RunOptions extends GotOptions, GateOptions {
  output?: string;
  brief?: boolean;
}

function printRemarks({ warnings, notes }: Remarks, { json }: RunOptions): void {
  for (const warning of warnings) console.error(`Warning: ${escapeLine(warning)}`);
  if (!json) for (const note of notes) console.error(`Note: ${escapeLine(note)}`);
}

/** The device and its copy of the tensor are released before this returns. */
async function runOnDevice(call: AnyCall, options: RunOptions): Promise<Answer> {
  const count = call.operator === FORMULA ? call.formula.steps.length : 1;
  const result = await withProgress('Simulating', (showProgress) =>
    withDevice(options, (handle, context) => {
      async function runStep(step: Call, index: number): Promise<TimedResult> {
        const timings: Timings = {};
        const onTiming = (stage: Stage, ms: number): void => {
          timings[stage] = ms;
        };
        const onProgress = (done: number): void => showProgress((index + done) / count);
        return { ...(await handle.run(step, { ...context, onTiming, onProgress })), timings };
      }
      return call.operator === FORMULA ? runFormula(call, runStep) : runStep(call, 0);
    }),
  );
  return withHost(result, hostname());
}

/** A gate judges the result. A norm's mean is near 0 by design, and would fail a standard that the result meets. */
function describeSubject(assessment: Assessment): Subject {
  const { call, origin, outputs } = assessment;
  const [{ output, summary }] = outputs;
  const { dtype } = output;
  return {
    name: `${nameCall(call)}, ${firstInput(call).dtype} to ${dtype}`,
    origin,
    dtype,
    headline: printHeadline(writeHeadline(assessment)),
    sample: summary.unsampled ? `Only a sample was judged: ${printSample(summary)}.` : undefined,
    usual: listUsualRequirements(outputs[0]),
    judge: (requirement) => judge(outputs[0], requirement),
    locate: (element) => locateElement(assessment, element),
  };
}

async function run(options: RunOptions, prepare: () => Promise<PreparedCall>): Promise<Subject[]> {
  checkGotOptions(options);
  if (options.output) checkOutput(options.output);
  const { call, given, ...read } = await prepare();
  printRemarks(read, options);

  const answer: Answer =
    options.got === undefined ? await runOnDevice(call, options) : await readGot(options.got, call, options);
  const { outputs, origin, steps, timings = {}, text, warnings = [], notes = [], ...details } = answer;
  const assessment = await withProgress('Working out the true answers', (onProgress) =>
    assess(observe(call, { outputs, origin, steps }), given, { onProgress }),
  );
  if (text) warnings.push(...warnOfShortPrint(text, assessment.outputs[0]));
  printRemarks({ warnings, notes }, options);

  const { output, json, brief, require: requirements } = options;
  const jsonOptions = { requirements, stepTimings: steps?.map((step) => step.timings) };
  if (output) await writeRunOutput(output, assessment, writeJson(assessment, timings, details, jsonOptions));
  const remarks = { warnings: [...read.warnings, ...warnings], notes: [...read.notes, ...notes] };
  await print(
    json
      ? writeJson(assessment, timings, { ...details, ...remarks }, { ...jsonOptions, brief })
      : [await printRun(assessment, timings, details.launchBound)],
  );
  return [describeSubject(assessment)];
}

/** `name` is that of the JUnit report if the run fails. */
export function runWithGate(
  name: string,
  options: RunOptions,
  prepare: () => Promise<PreparedCall>,
): Promise<void> {
  const files = [...listInputFiles(options), options.output];
  return withGate(options, { name, files }, () => run(options, prepare));
}

export function addRunOptions(command: Command): void {
  command.addOption(
    new Option('--brief', 'write that JSON without the bits of the tensors').implies({ json: true }),
  );
  addInputOptions(command);
  addGotOptions(command);
  command.option('--output <file>', 'write the result as .npy, .csv, .json or raw .bin', parseOutputPath);
  addGateOptions(command);
}

export function addRun(program: Command): void {
  const command = addCallCommand(program, 'run', 'what the text or file says, else float32');
  addRunOptions(command.description('run an operator once, and say whether its result is right'));
  command.action((named: NamedOperator) => {
    const options = command.optsWithGlobals<RunOptions>();
    const name = symbolOf(named.operator, named.inplace || options.inplace === true);
    return runWithGate(name, options, () => prepareCall(named, options));
  });
}
