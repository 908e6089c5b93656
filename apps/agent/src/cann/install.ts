import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { homedir, machine } from 'node:os';
import { basename, delimiter, dirname, join, relative, resolve, sep } from 'node:path';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { listDriverFolders } from './driver.ts';

/** The first library of each list is always loaded. The others are loaded only when it lacks a symbol. */
export interface Install {
  root: string;
  runtime: string[];
  nnopbase: string[];
  /** The list is empty for a toolkit without its operator package. */
  operators: string[];
}

/** The devlib and stub folders hold link-time stubs, which have the same names as the real libraries. */
export const isStub = (path: string): boolean =>
  path.split(sep).some((part) => /^(devlib|stubs?)$/.test(part));

const listLibraryFolders = (root: string): string[] => [
  join(root, 'lib64'),
  join(root, `${machine()}-linux`, 'lib64'),
];

const hasLibraries = (root: string): boolean => listLibraryFolders(root).some(existsSync);

function unusableInstallError(
  key: 'cann.notAnInstall' | 'cann.stubs',
  root: string,
  library = '',
): DeviceError {
  return new DeviceError(
    failure('failed', phrase(key, { root, library }), { hint: phrase('hint.cannFolder') }),
  );
}

function readInstall(given: string): Install {
  // In CANN 8.1, set_env.sh is one folder above the install, so users may give that folder.
  const root = [resolve(given), resolve(given, 'latest')].find(hasLibraries);
  if (isStub(basename(given))) throw unusableInstallError('cann.stubs', given);
  if (!root) throw unusableInstallError('cann.notAnInstall', given, 'lib64');
  const folder = listLibraryFolders(root).find(existsSync) as string;

  const findLibraries = (...names: string[]): string[] => {
    const paths = [...new Set(names)].map((name) => join(folder, name)).filter(existsSync);
    if (paths.some((path) => isStub(relative(realpathSync(root), realpathSync(path)))))
      throw unusableInstallError('cann.stubs', root);
    return paths;
  };
  const requireLibraries = (...names: string[]): string[] => {
    const paths = findLibraries(...names);
    if (paths.length === 0) throw unusableInstallError('cann.notAnInstall', root, `lib64/${names.at(-1)}`);
    return paths;
  };
  // From CANN 8.5 on, the operators are split over several libraries. Mixing them with libopapi.so is unsupported.
  const split = readdirSync(folder).filter((name) => /^libopapi_\w+\.so$/.test(name));
  return {
    root,
    runtime: requireLibraries('libacl_rt.so', 'libascendcl.so'),
    nnopbase: requireLibraries('libnnopbase.so'),
    operators: split.includes('libopapi_math.so')
      ? findLibraries('libopapi_math.so', ...split)
      : findLibraries('libopapi.so'),
  };
}

/** From CANN 8.5 on, the operators are a package of their own, which is installed after the toolkit. */
export function requireOperators({ root, operators }: Install): void {
  if (operators.length === 0)
    throw new DeviceError(
      failure('failed', phrase('cann.noOperators', { root }), { hint: phrase('fix.operators') }),
    );
}

const DEFAULT_INSTALLS = ['cann', 'ascend-toolkit/latest', 'nnae/latest', 'nnrt/latest'];

/** Returns undefined on a machine without CANN. Throws when the named or found folder is unusable. */
export function findInstall(flag: string | undefined, env = process.env): Install | undefined {
  const bases = ['/usr/local/Ascend', join(env.HOME ?? homedir(), 'Ascend')];
  const defaults = bases.flatMap((base) => DEFAULT_INSTALLS.map((folder) => join(base, folder)));
  // The scripts of the nnae and nnrt packages may set only the folder of the kernels.
  const aboveKernels = env.ASCEND_OPP_PATH ? [dirname(env.ASCEND_OPP_PATH)] : [];
  const root =
    flag ??
    (env.ASCEND_HOME_PATH ||
      env.ASCEND_TOOLKIT_HOME ||
      (defaults.find(existsSync) ?? aboveKernels.find(hasLibraries)));
  return root === undefined ? undefined : readInstall(root);
}

/** The first file is that of CANN 8.5 and later. In the second, `Version` is the runtime's own number. */
const VERSION_FILES = [
  { path: 'share/info/runtime/version.info', pattern: /^Version=(.+)$/m },
  { path: 'runtime/version.info', pattern: /^version_dir=(.+)$/m },
];

export function readInstalledVersion({ root }: Install): string | undefined {
  const file = VERSION_FILES.find(({ path }) => existsSync(join(root, path)));
  return file?.pattern.exec(readFileSync(join(root, file.path), 'utf8'))?.[1];
}

/**
 * Returns the variables that set_env.sh would set. They are for a child process, because glibc reads
 * LD_LIBRARY_PATH only when a process starts.
 */
export function buildEnvironment(
  { root }: Install,
  env = process.env,
  driverFolders = listDriverFolders(),
): NodeJS.ProcessEnv {
  const installFolders = [
    ...listLibraryFolders(root),
    join(root, 'lib64/plugin/opskernel'),
    join(root, 'lib64/plugin/nnengine'),
    join(root, 'opp/built-in/op_impl/ai_core/tbe/op_tiling/lib/linux', machine()),
  ];
  const inherited = (env.LD_LIBRARY_PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder && !isStub(folder));
  // Kernels from another install would not match these libraries.
  const sameInstall = resolve(env.ASCEND_HOME_PATH || root) === root;
  return {
    ...env,
    ASCEND_HOME_PATH: root,
    ASCEND_TOOLKIT_HOME: root,
    ASCEND_AICPU_PATH: root,
    ASCEND_OPP_PATH: (sameInstall && env.ASCEND_OPP_PATH) || join(root, 'opp'),
    LD_LIBRARY_PATH: [
      ...new Set([...installFolders.filter(existsSync), ...inherited, ...driverFolders]),
    ].join(delimiter),
  };
}
