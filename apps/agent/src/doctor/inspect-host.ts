import { basename } from 'node:path';
import { npuIndexOf } from '@aclnn-playground/shared/catalog/device-id';
import type { Check, DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { listForms } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { listKernelFolders, PRODUCTS } from '@aclnn-playground/shared/catalog/products';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import {
  findInstall,
  type Install,
  isStub,
  readInstalledVersion,
  requireOperators,
} from '../cann/install.ts';
import { DeviceProcessProxy } from '../devices/device-process-proxy.ts';
import { type DiscoverOptions, selectNpus } from '../devices/discover.ts';
import { checkDriver, checkPlatform, type Finding, findKernelFamilies, ok } from './host-checks.ts';

export interface HostInspection {
  checks: Check[];
  /** `usable` lists the devices that could be opened. */
  usable: DeviceInfo[];
  install?: Install;
}

/** An aborted inspection ends early, and has only the checks that were finished. */
type InspectOptions = DiscoverOptions & { signal?: AbortSignal };

/** Ends the process after `work`, or as soon as the signal aborts, even if a call of CANN hangs. */
async function useProcess<Result>(
  child: DeviceProcessProxy,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const close = (): void => void child.close();
  signal?.addEventListener('abort', close);
  try {
    return await work();
  } finally {
    signal?.removeEventListener('abort', close);
    await child.close();
  }
}

function toFailedFinding(error: unknown): Finding {
  const { reason, status, statusName, detail, hint } = failureOf(error);
  const code = status !== null && `${status} ${statusName ?? ''}`.trim();
  return {
    state: 'failed',
    finding: reason,
    detail: [code, detail].filter(Boolean).join('\n') || undefined,
    fix: hint ?? phrase('hint.logs'),
  };
}

function checkStubs(libraries: string[]): Finding {
  const loaded = libraries.filter(isStub);
  if (loaded.length > 0)
    return {
      state: 'failed',
      finding: phrase('finding.stubLoaded'),
      detail: loaded.join('\n'),
      fix: phrase('hint.stubs'),
    };
  return ok(
    phrase(
      (process.env.LD_LIBRARY_PATH ?? '').split(':').some(isStub) ? 'finding.stubsOnPath' : 'finding.noStubs',
    ),
  );
}

/**
 * Missing kernels give only a warning. Their folders differ between CANN releases, so only a run can prove
 * that they are missing.
 */
function checkKernels(install: Install, npu?: DeviceInfo): Finding {
  const { path, families } = findKernelFamilies(install);
  const params = { path, chips: families.join(', '), chip: npu?.chip ?? '?' };
  const wanted = listKernelFolders(npu?.chip ?? '');
  if (families.some((family) => wanted.length === 0 || wanted.includes(family)))
    return ok(phrase('finding.kernels', params));
  return {
    state: 'warning',
    finding: phrase(families.length > 0 ? 'finding.otherKernels' : 'finding.noKernels', params),
    fix: phrase('hint.kernels'),
  };
}

function checkChip({ chip = '?', product }: DeviceInfo): Finding {
  if (product !== 'unknown') return ok(phrase('finding.chip', { chip, product }));
  return {
    state: 'warning',
    finding: phrase('prediction.unknownChip'),
    detail: chip,
    fix: phrase('fix.chip'),
  };
}

async function checkOpening(
  install: Install,
  { id, product }: DeviceInfo,
  { jobTimeout, signal }: InspectOptions,
): Promise<Finding> {
  let memory = { free: '?', total: '?' };
  const child = new DeviceProcessProxy(
    id,
    { kind: 'cann', install, index: npuIndexOf(id) },
    jobTimeout,
    (read) => {
      if (read) memory = { free: printBytes(read.free), total: printBytes(read.total) };
    },
  );
  try {
    const { overflowMode = 'unknown' } = await useProcess(child, signal, () =>
      child.perform({ type: 'open' }),
    );
    const params = { device: id, overflowMode, ...memory };
    const isExpectedMode =
      product === 'unknown' || overflowMode === 'unknown' || overflowMode === PRODUCTS[product].overflowMode;
    return isExpectedMode
      ? ok(phrase('finding.opened', params))
      : { state: 'warning', finding: phrase('finding.otherMode', params), fix: phrase('fix.mode') };
  } catch (error) {
    return toFailedFinding(error);
  }
}

function checkSymbols({ missing }: DeviceInfo): Finding {
  const total = Object.values(OPERATORS).flatMap(listForms).length;
  if (missing.length === 0) return ok(phrase('finding.symbols', { count: total }));
  return {
    state: missing.length < total ? 'warning' : 'failed',
    finding: phrase('finding.missingSymbols', { count: missing.length, total }),
    detail: missing.join(' '),
    fix: phrase('fix.symbols'),
  };
}

interface CannReport {
  version?: string;
  libraries: Finding;
  stubs?: Finding;
  /** This finding is absent if CANN could not be asked. */
  devices?: Finding;
  npus: DeviceInfo[];
}

async function loadLibraries(child: DeviceProcessProxy): Promise<Omit<CannReport, 'npus'>> {
  try {
    const { version, libraries } = await child.perform({ type: 'load' });
    const paths = libraries.map((path) => `${basename(path)}: ${path}`).join('\n');
    return { version, libraries: ok(phrase('finding.libraries'), paths), stubs: checkStubs(libraries) };
  } catch (error) {
    const finding = toFailedFinding(error);
    // When aclInit reaches no device, the libraries are not at fault.
    if (finding.fix?.key === 'hint.init')
      return { libraries: ok(phrase('finding.libraries')), devices: finding };
    return { libraries: finding };
  }
}

/** Loads CANN and lists its devices. */
function queryCann(install: Install, options: InspectOptions): Promise<CannReport> {
  const child = new DeviceProcessProxy('CANN', { kind: 'cann', install, index: 0 }, options.jobTimeout);
  return useProcess(child, options.signal, async () => {
    const loaded = await loadLibraries(child);
    // CANN works without any operator library but the first.
    const failedLibrary = String(loaded.libraries.finding.params.library);
    const works = loaded.stubs !== undefined || install.operators.indexOf(failedLibrary) > 0;
    if (!works || !child.alive) return { ...loaded, npus: [] };
    try {
      const npus = selectNpus(await child.perform({ type: 'list' }), options.npus);
      return { ...loaded, npus, devices: ok(phrase('finding.devices', { count: npus.length })) };
    } catch (error) {
      return { ...loaded, npus: [], devices: toFailedFinding(error) };
    }
  });
}

function checkInstall(install: Install, version = readInstalledVersion(install) ?? '?'): Finding {
  try {
    requireOperators(install);
    return ok(phrase('finding.install', { version, root: install.root }));
  } catch (error) {
    return toFailedFinding(error);
  }
}

/** Continues after a failed check whenever the next check can still give useful information. */
export async function inspectHost(options: InspectOptions): Promise<HostInspection> {
  const checks: Check[] = [];
  const usable: DeviceInfo[] = [];
  const add = (name: string, finding?: Finding): void => {
    if (finding) checks.push({ name, ...finding });
  };
  add('platform', checkPlatform());

  let install: Install | undefined;
  try {
    install = findInstall(options.cann);
    if (!install)
      add('install', { state: 'failed', finding: phrase('cann.absent'), fix: phrase('fix.install') });
  } catch (error) {
    add('install', toFailedFinding(error));
  }
  if (!install) return { checks: [...checks, { name: 'driver', ...checkDriver() }], usable };

  const { version, libraries, stubs, devices, npus } = await queryCann(install, options);
  const inspection = { checks, usable, install };
  if (options.signal?.aborted) return inspection;
  add('install', checkInstall(install, version));
  add('libraries', libraries);
  add('stubs', stubs);
  // If CANN sees devices, the driver works, even when its device files have unexpected names.
  const driver = checkDriver();
  add('driver', driver.state === 'failed' && npus.length > 0 ? { ...driver, state: 'warning' } : driver);
  add('kernels', checkKernels(install, npus[0]));
  add('devices', devices);
  if (npus.length === 0) return inspection;

  add('chip', checkChip(npus[0]));
  for (const npu of npus) {
    const opening = await checkOpening(install, npu, options);
    if (options.signal?.aborted) return inspection;
    add('overflow', opening);
    if (opening.state !== 'failed') usable.push(npu);
  }
  // The symbols of a library that is absent or does not load cannot be counted.
  if (libraries.state === 'ok' && install.operators.length > 0) add('symbols', checkSymbols(npus[0]));
  return inspection;
}
