import { accessSync, constants, existsSync, readdirSync } from 'node:fs';
import { machine, type } from 'node:os';
import { join } from 'node:path';
import type { Check } from '@aclnn-playground/shared/catalog/devices';
import { type Phrase, phrase } from '@aclnn-playground/shared/messages/phrase';
import { buildEnvironment, type Install } from '../cann/install.ts';

// These checks do not load CANN. They look only at the platform and the file system.

export type Finding = Omit<Check, 'name'>;

export const ok = (finding: Phrase, detail?: string): Finding => ({ state: 'ok', finding, detail });

export function checkPlatform(): Finding {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  const finding = phrase('finding.platform', {
    system: type(),
    machine: machine(),
    node: process.versions.node,
    glibc: header.glibcVersionRuntime ?? '–',
  });
  const isSupported = process.platform === 'linux' && ['x64', 'arm64'].includes(process.arch);
  return isSupported ? ok(finding) : { state: 'failed', finding, fix: phrase('fix.platform') };
}

function canReadAndWrite(path: string): boolean {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export function checkDriver(folder = '/dev'): Finding {
  const nodes = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^(davinci(\d+|_manager)|devmm_svm|hisi_hdc)$/.test(name))
    .map((name) => join(folder, name));
  const manager = join(folder, 'davinci_manager');
  if (!nodes.includes(manager))
    return {
      state: 'failed',
      finding: phrase('finding.noDriver', { path: manager }),
      fix: phrase('fix.driver'),
    };
  const inaccessible = nodes.filter((path) => !canReadAndWrite(path));
  if (inaccessible.length > 0)
    return {
      state: 'failed',
      finding: phrase('finding.noAccess', { path: inaccessible.join(', ') }),
      fix: phrase('hint.permission'),
    };
  return ok(phrase('finding.driver'), nodes.join('\n'));
}

/** Finds the chip families that have compiled kernels, such as ascend910b. */
export function findKernelFamilies(install: Install): { path: string; families: string[] } {
  const roots = [join(install.root, 'opp_latest'), buildEnvironment(install).ASCEND_OPP_PATH as string];
  const folders = roots.map((root) => join(root, 'built-in/op_impl/ai_core/tbe/kernel'));
  const names = folders.filter(existsSync).flatMap((folder) => readdirSync(folder));
  return { path: folders[1], families: [...new Set(names.filter((name) => name.startsWith('ascend')))] };
}
