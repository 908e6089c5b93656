import { basename } from 'node:path';
import { npuIndexOf } from '@aclnn-playground/shared/catalog/device-id';
import type { Check, DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { listForms } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCTS } from '@aclnn-playground/shared/catalog/products';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import { findInstall, type Install, isStub } from '../cann/install.ts';
import { DeviceProcessProxy } from '../devices/device-process-proxy.ts';
import { type DiscoverOptions, selectNpus } from '../devices/discover.ts';
import type { TaskResults } from '../devices/ipc.ts';
import { checkDriver, checkPlatform, type Finding, findKernelFamilies, ok } from './host-checks.ts';

export interface HostInspection {
  checks: Check[];
  /** `usable` lists the devices that could be opened. */
  usable: DeviceInfo[];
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
  const wanted = npu && npu.product !== 'unknown' && PRODUCTS[npu.product].kernelFolder;
  if (families.length > 0 && (!wanted || families.includes(wanted)))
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
  timeout: number,
): Promise<Finding> {
  let memory = { free: '?', total: '?' };
  const child = new DeviceProcessProxy(
    id,
    { kind: 'cann', install, index: npuIndexOf(id) },
    timeout,
    (read) => {
      if (read) memory = { free: printBytes(read.free), total: printBytes(read.total) };
    },
  );
  try {
    const { overflowMode = 'unknown' } = await child.perform({ type: 'open' });
    const params = { device: id, overflowMode, ...memory };
    const isExpectedMode =
      product === 'unknown' || overflowMode === 'unknown' || overflowMode === PRODUCTS[product].overflowMode;
    return isExpectedMode
      ? ok(phrase('finding.opened', params))
      : { state: 'warning', finding: phrase('finding.otherMode', params), fix: phrase('fix.mode') };
  } catch (error) {
    return toFailedFinding(error);
  } finally {
    await child.close();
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

/** Loads CANN and lists its devices. Each step gives either its result or a failed finding. */
async function queryCann(install: Install, options: DiscoverOptions) {
  const child = new DeviceProcessProxy('CANN', { kind: 'cann', install, index: 0 }, options.jobTimeout);
  const loaded: TaskResults['load'] | Finding = await child.perform({ type: 'load' }).catch(toFailedFinding);
  const npus =
    'state' in loaded
      ? undefined
      : await child
          .perform({ type: 'list' })
          .then((all) => selectNpus(all, options.npus))
          .catch(toFailedFinding);
  await child.close();
  return { loaded, npus };
}

/** Continues after a failed check whenever the next check can still give useful information. */
export async function inspectHost(options: DiscoverOptions): Promise<HostInspection> {
  const checks: Check[] = [];
  const usable: DeviceInfo[] = [];
  const add = (name: string, finding: Finding): void => void checks.push({ name, ...finding });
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

  const { loaded, npus } = await queryCann(install, options);
  const found = Array.isArray(npus) ? npus : [];
  const { version = '?', libraries = [] } = 'state' in loaded ? {} : loaded;
  add('install', ok(phrase('finding.install', { version, root: install.root })));
  add(
    'libraries',
    'state' in loaded
      ? loaded
      : ok(phrase('finding.libraries'), libraries.map((path) => `${basename(path)}: ${path}`).join('\n')),
  );
  if (!('state' in loaded)) add('stubs', checkStubs(libraries));
  // If CANN sees devices, the driver works, even when its device files have unexpected names.
  const driver = checkDriver();
  add('driver', driver.state === 'failed' && found.length > 0 ? { ...driver, state: 'warning' } : driver);
  add('kernels', checkKernels(install, found[0]));
  if (npus && !Array.isArray(npus)) add('devices', npus);
  else if (npus?.length === 0)
    add('devices', { state: 'failed', finding: phrase('cann.noDevices'), fix: phrase('fix.devices') });
  if (found.length === 0) return { checks, usable };

  add('devices', ok(phrase('finding.devices', { count: found.length })));
  add('chip', checkChip(found[0]));
  for (const npu of found) {
    const opening = await checkOpening(install, npu, options.jobTimeout);
    add('overflow', opening);
    if (opening.state !== 'failed') usable.push(npu);
  }
  add('symbols', checkSymbols(found[0]));
  return { checks, usable };
}
