import { isUndocumented } from '@aclnn-playground/shared/catalog/check';
import type { Check } from '@aclnn-playground/shared/catalog/devices';
import { failureOf, printFailure } from '@aclnn-playground/shared/catalog/failure';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { printOrigin } from '@aclnn-playground/shared/catalog/origin';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import { writeDeviceReport } from '@aclnn-playground/shared/device-report/schema';
import { deviceReport } from '@aclnn-playground/shared/formats/report';
import type { ProbeReport, ProbeRow } from '@aclnn-playground/shared/jobs/schemas';
import { phrase } from '@aclnn-playground/shared/messages/any-phrase';
import type { MessageKey } from '@aclnn-playground/shared/messages/phrase';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { Command } from 'commander';
import { version } from '../../../../package.json';
import { type HostInspection, inspectHost } from '../doctor/inspect-host.ts';
import { type ProbeOutcome, probeDevice } from '../doctor/probe-device.ts';
import { redact } from '../doctor/redact.ts';
import { reportDevice } from '../doctor/report-device.ts';
import { judgeHost } from '../doctor/verdict.ts';
import { catchInterrupt } from './interrupt.ts';
import type { GlobalOptions } from './options.ts';
import { checkOutput, writeOutput } from './output-file.ts';
import { createProgressLine, withProgress } from './progress.ts';

const MARKS = { ok: 'ok     ', warning: 'warning', failed: 'FAILED ' };
const VERDICT_NAMES = {
  ok: 'passed',
  warning: 'passed, with warnings',
  failed: 'FAILED',
  interrupted: 'none',
};
/** The report lists each call whose error is larger than this. */
const NOTABLE_ULP = 4;

function printCheck({ name, state, finding, detail, fix }: Check): string {
  const detailLines = [...(detail?.split('\n') ?? []), ...(fix ? [`Fix: ${fix.text}`] : [])];
  return [
    `${MARKS[state]} ${phrase(`check.${name}` as MessageKey).text}: ${finding.text}`,
    ...detailLines.map((line) => `          ${line}`),
  ].join('\n');
}

/** Either answer is right for these operators, and nobody knows which a real chip gives. */
function printUndocumented(rows: readonly ProbeRow[], product: DeviceProduct): string[] {
  const tried = [...new Set(rows.map(({ operator }) => operator))];
  const lines = tried
    .filter((operator) => isUndocumented(operator, product))
    .map((operator) => {
      const hasRun = rows.some((row) => row.operator === operator && row.ran);
      return `  ${symbolOf(operator, false)}: ${hasRun ? 'ran' : 'did not run'}`;
    });
  return lines.length > 0 ? ['', 'Operators that Huawei does not document for this product:', ...lines] : [];
}

function printProbe({ rows, origin }: ProbeReport): string {
  const printSection = (
    title: string,
    describeRow: (row: ProbeRow) => string | false | undefined,
  ): string[] => {
    const lines = rows.flatMap((row) => {
      const text = describeRow(row);
      return text
        ? [`  ${symbolOf(row.operator, row.inplace)} ${row.dtype}: ${text.replaceAll('\n', '\n    ')}`]
        : [];
    });
    return ['', `${title}: ${lines.length} of ${rows.length} calls.`, ...lines];
  };
  const departures = [
    ...printSection(
      'Not accepted or refused as predicted',
      ({ departs, failure }) =>
        departs && (failure ? printFailure(failure) : 'it ran, where a refusal was predicted'),
    ),
    ...printSection(
      "Values that differ from the simulator's",
      ({ ran }) => !!ran?.unlikeSimulator && `${ran.unlikeSimulator} of ${ran.count} values differ`,
    ),
  ];
  return [
    origin ? printOrigin(origin) : 'No call ran.',
    ...(origin?.product === 'unknown'
      ? ['', 'This chip is new to the playground, so there are no predictions to compare with.']
      : [...departures, ...printUndocumented(rows, origin?.product ?? 'unknown')]),
    ...printSection(
      `Over ${NOTABLE_ULP} ULP from the reference, or at odds with it about NaN or Inf`,
      ({ ran }) =>
        ran &&
        ((ran.maxUlp > NOTABLE_ULP && ran.beyondBound === undefined) || ran.nonFiniteMismatch > 0) &&
        `up to ${printRounded(ran.maxUlp)} ULP, ${ran.nonFiniteMismatch} NaN or Inf mismatches`,
    ),
    ...printSection(
      'Sums beyond what any correct kernel may give',
      ({ ran }) => !!ran?.beyondBound && `${ran.beyondBound} of ${ran.count} results`,
    ),
  ].join('\n');
}

type DoctorOptions = GlobalOptions & { json?: boolean; report?: string };

/** Returns why no report was written, or nothing if one was. */
async function saveReport(
  path: string,
  { install, usable }: HostInspection,
  { probe, failure }: ProbeOutcome,
  options: DoctorOptions & { signal: AbortSignal },
): Promise<string | undefined> {
  if (!install || failure || !probe?.origin)
    return 'It needs an NPU that has answered every call of the probe.';
  try {
    const report = await withProgress('Device report', (onProgress) =>
      reportDevice(install, usable, { ...options, probe, onProgress }),
    );
    await writeOutput(path, [writeDeviceReport(report)]);
    return undefined;
  } catch (error) {
    return printFailure(failureOf(error));
  }
}

async function doctor(options: DoctorOptions, signal: AbortSignal): Promise<void> {
  const { report: path } = options;
  if (path !== undefined) checkOutput(path);
  const inspection = await inspectHost({ ...options, signal });
  const { checks, usable } = inspection;
  if (!options.json) console.log(`${checks.map(printCheck).join('\n')}\n`);
  const progress = createProgressLine();
  const outcome = await probeDevice(inspection, { ...options, signal }, progress.update).finally(
    progress.clear,
  );
  const { probe } = outcome;
  const { status, ...verdict } = judgeHost(inspection, outcome, signal.aborted);
  const passed = verdict.state === 'ok' || verdict.state === 'warning';
  if (probe && !options.json) console.log(`${printProbe(probe)}\n`);
  const whyNoReport =
    path === undefined ? undefined : await saveReport(path, inspection, outcome, { ...options, signal });
  if (!passed || whyNoReport) process.exitCode = 1;

  if (!options.json) {
    if (whyNoReport) console.log(`No device report was written. ${whyNoReport}\n`);
    else if (path !== undefined)
      console.log(`The device report is in ${path}. Open it under Device, Compare.\n`);
    return console.log(`Verdict: ${VERDICT_NAMES[verdict.state]}. ${verdict.text}`);
  }
  const [npu] = usable;
  const device = npu ? deviceReport({ ...npu, device: npu.id }) : null;
  console.log(
    JSON.stringify(
      redact({
        status,
        message: passed ? undefined : verdict.text,
        verdict,
        version,
        device,
        checks,
        devices: usable,
        probe,
        report: path === undefined ? undefined : { written: !whyNoReport, message: whyNoReport },
        timings: { elapsedMs: probe?.elapsedMs },
      }),
    ),
  );
}

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check this host step by step, and try every operator on its NPU')
    .option('--json', 'write a report without the token, the user name or the host name')
    .option('--report <file>', 'also save a device report, which the page can compare with another device')
    .action((_options, command: Command) =>
      catchInterrupt((signal) => doctor(command.optsWithGlobals(), signal)),
    );
}
