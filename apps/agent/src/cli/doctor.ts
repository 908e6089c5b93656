import type { Check } from '@aclnn-playground/shared/catalog/devices';
import { failureOf, printFailure } from '@aclnn-playground/shared/catalog/failure';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { printOrigin } from '@aclnn-playground/shared/catalog/origin';
import { deviceReport } from '@aclnn-playground/shared/formats/report';
import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { performJob } from '@aclnn-playground/shared/jobs/jobs';
import type { ProbeReport, ProbeRow } from '@aclnn-playground/shared/jobs/schemas';
import { type MessageKey, phrase } from '@aclnn-playground/shared/messages/phrase';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { Command } from 'commander';
import { version } from '../../../../package.json';
import { DevicePool } from '../devices/device-pool.ts';
import { describeFoundNpus } from '../devices/discover.ts';
import { type HostInspection, inspectHost } from '../doctor/inspect-host.ts';
import { redact } from '../doctor/redact.ts';
import { judgeHost, type ProbeOutcome } from '../doctor/verdict.ts';
import type { GlobalOptions } from './options.ts';
import { createProgressLine } from './progress.ts';

const MARKS = { ok: 'ok     ', warning: 'warning', failed: 'FAILED ' };
const VERDICT_NAMES = {
  ok: 'passed',
  warning: 'passed, with warnings',
  failed: 'FAILED',
  interrupted: 'none',
};
const EXIT_CODES = { ok: 0, warning: 0, failed: 1, interrupted: 130 };
/** The report lists each call whose error is larger than this. */
const NOTABLE_ULP = 4;

function printCheck({ name, state, finding, detail, fix }: Check): string {
  const detailLines = [...(detail?.split('\n') ?? []), ...(fix ? [`Fix: ${fix.text}`] : [])];
  return [
    `${MARKS[state]} ${phrase(`check.${name}` as MessageKey).text}: ${finding.text}`,
    ...detailLines.map((line) => `          ${line}`),
  ].join('\n');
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
  return [
    origin ? printOrigin(origin) : 'No call ran.',
    ...printSection(
      'Unlike the catalog',
      ({ departs, failure }) =>
        departs && (failure ? printFailure(failure) : 'it ran, and the catalog expects a refusal'),
    ),
    ...printSection(
      "Unlike the simulator's prediction",
      ({ ran }) => !!ran?.unlikeSimulator && `${ran.unlikeSimulator} of ${ran.count} values differ`,
    ),
    ...printSection(
      `Over ${NOTABLE_ULP} ULP from the reference, or at odds with it about NaN or Inf`,
      ({ ran }) =>
        ran &&
        (ran.maxUlp > NOTABLE_ULP || ran.nonFiniteMismatch > 0) &&
        `up to ${printRounded(ran.maxUlp)} ULP, ${ran.nonFiniteMismatch} NaN or Inf mismatches`,
    ),
  ].join('\n');
}

/** Keeps the rows so far, if the probe fails or is interrupted. */
async function probeDevice(
  { install, usable }: HostInspection,
  options: GlobalOptions,
  signal: AbortSignal,
): Promise<ProbeOutcome> {
  if (!install?.operators.length || usable.length === 0 || signal.aborted) return {};
  const pool = new DevicePool(describeFoundNpus(install, usable), options);
  // Closing the pool also ends a call that hangs. What that call then reports is not the device's fault.
  signal.addEventListener('abort', () => void pool.close());
  const progress = createProgressLine();
  let probe: ProbeReport | undefined;
  try {
    // All the chips of one host are of the same model, so probing one is enough.
    const handle = pool.getDeviceHandle(usable[0].id);
    const finished = await performJob('probe', handle, {}, createSilentContext(signal), (getReport) => {
      if (!signal.aborted) probe = getReport();
      progress.update(getReport);
    });
    return { probe: signal.aborted ? probe : finished };
  } catch (error) {
    return { probe, failure: failureOf(error) };
  } finally {
    progress.clear();
    await pool.close();
  }
}

async function doctor(options: GlobalOptions & { json?: boolean }): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());

  const inspection = await inspectHost({ ...options, signal });
  const { checks, usable } = inspection;
  if (!options.json) console.log(`${checks.map(printCheck).join('\n')}\n`);
  const outcome = await probeDevice(inspection, options, signal);
  const { probe } = outcome;
  const { status, ...verdict } = judgeHost(inspection, outcome, signal.aborted);
  const exitCode = EXIT_CODES[verdict.state];
  if (exitCode !== 0) process.exitCode = exitCode;

  if (!options.json) {
    if (probe) console.log(`${printProbe(probe)}\n`);
    return console.log(`Verdict: ${VERDICT_NAMES[verdict.state]}. ${verdict.text}`);
  }
  const [npu] = usable;
  const device = npu ? deviceReport({ ...npu, device: npu.id }) : null;
  console.log(
    JSON.stringify(
      redact({
        status,
        message: exitCode === 0 ? undefined : verdict.text,
        verdict,
        version,
        device,
        checks,
        devices: usable,
        probe,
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
    .action((_options, command: Command) => doctor(command.optsWithGlobals()));
}
