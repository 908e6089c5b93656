import type { Check, DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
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
import { discover } from '../devices/discover.ts';
import { inspectHost } from '../doctor/inspect-host.ts';
import { redact } from '../doctor/redact.ts';
import type { GlobalOptions } from './options.ts';
import { createProgressLine } from './progress.ts';

const MARKS = { ok: 'ok     ', warning: 'warning', failed: 'FAILED ' };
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

async function probeDevice({ id }: DeviceInfo, options: GlobalOptions): Promise<ProbeReport> {
  const pool = new DevicePool(await discover(options), options);
  const progress = createProgressLine();
  try {
    return await performJob('probe', pool.getDeviceHandle(id), {}, createSilentContext(), progress.update);
  } finally {
    progress.clear();
    await pool.close();
  }
}

async function doctor(options: GlobalOptions & { json?: boolean }): Promise<void> {
  const { checks, usable } = await inspectHost(options);
  if (!options.json) console.log(`${checks.map(printCheck).join('\n')}\n`);
  const [npu] = usable;
  // All the chips of one host are of the same model, so probing one is enough.
  const outcome = npu && (await probeDevice(npu, options).catch(failureOf));
  const probe = outcome && 'rows' in outcome ? outcome : undefined;
  const failure = outcome && 'reason' in outcome ? outcome : undefined;
  const works = probe?.rows.some(({ ran }) => ran) === true;
  const cause = failure
    ? printFailure(failure)
    : checks.find(({ state }) => state === 'failed')?.finding.text;
  const message = works ? undefined : `No NPU is usable. ${cause ?? 'No operator ran.'}`;
  process.exitCode = works ? 0 : 1;

  if (!options.json) return console.log([probe && printProbe(probe), message].filter(Boolean).join('\n'));
  const device = npu ? deviceReport({ ...npu, device: npu.id }) : null;
  console.log(
    JSON.stringify(
      redact({
        status: works ? 0 : (failure?.status ?? null),
        message,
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
