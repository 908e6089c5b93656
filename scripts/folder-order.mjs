import { posix } from 'node:path';

/** This entry stands for every file at the top of a source folder that has no entry of its own. */
const OTHER_FILES = '*';

/** Each entry may import only itself and the entries before it. */
export const ORDER = {
  'packages/shared/src': [
    'platform.d.ts',
    'limits.ts',
    'pace.ts',
    'released',
    'messages',
    'numbers',
    'tensor',
    'catalog',
    'device.ts',
    'formula',
    'reference',
    'simulator',
    'analysis',
    'formats',
    'experiment',
    'jobs',
    'model',
    'device-report',
    'dumps',
    'protocol',
  ],
  'apps/agent/src': [
    'escape-controls.ts',
    'log.ts',
    'heap-growth.ts',
    'cann',
    'server',
    'devices',
    'doctor',
    'cli',
  ],
  'apps/web/src': [
    'no-eval.ts',
    'locales',
    'workers',
    'connection',
    'state',
    'browser',
    'theme.ts',
    'styles',
    'plots',
    'components',
    'views',
    OTHER_FILES,
  ],
};

const KOFFI_FOLDER = 'apps/agent/src/cann/';

/**
 * The pattern matches static, type-only and dynamic imports, and the URL of a worker. A pattern is used
 * because TypeScript 7 has no parser API.
 */
const IMPORT = /\b(?:from|import|import\(|import\.meta\.glob\(|require\(|new URL\()\s*['"]([^'"\n]+)['"]/g;

/** Finds a path's entry in the order. The position is -1 for an entry that is not listed. */
function locate(path) {
  const root = Object.keys(ORDER).find((folder) => path.startsWith(`${folder}/`));
  if (!root) return undefined;
  const [entry, ...rest] = path.slice(root.length + 1).split('/');
  const isOtherFile = rest.length === 0 && !ORDER[root].includes(entry);
  return { root, entry, position: ORDER[root].indexOf(isOtherFile ? OTHER_FILES : entry) };
}

function findImportProblem(path, specifier) {
  if (/^koffi(\/|$)/.test(specifier) && !path.startsWith(KOFFI_FOLDER))
    return `Only ${KOFFI_FOLDER} may import koffi.`;
  const importer = locate(path);
  if (specifier.startsWith('@aclnn-playground/')) {
    const isAllowed = importer.root.startsWith('apps/') && specifier.startsWith('@aclnn-playground/shared/');
    return isAllowed ? undefined : 'Only the apps may import a workspace package, and only the shared one.';
  }
  if (!/^\.\.?\/./.test(specifier)) return undefined;

  const target = posix.join(posix.dirname(path), specifier.replace(/\?.*/, ''));
  // The command line reads its version from the root package.
  if (target === 'package.json') return undefined;
  const imported = locate(target);
  if (imported?.root !== importer.root) return `A relative import must stay inside ${importer.root}.`;
  if (imported.position <= importer.position) return undefined;
  return `${importer.entry} may not use ${imported.entry}, which comes later in the order.`;
}

/** Lists how one file breaks the order. `path` starts at the repository's root, and has forward slashes. */
export function findViolations(path, source) {
  if (/\.test\.tsx?$/.test(path)) return [];
  const { root, entry, position } = locate(path);
  if (position === -1) return [`${path}: ${entry} is not listed in the order of ${root}.`];
  return [...source.matchAll(IMPORT)].flatMap(({ 1: specifier, index }) => {
    const problem = findImportProblem(path, specifier);
    if (!problem) return [];
    const line = source.slice(0, index).split('\n').length;
    return [`${path}:${line} imports '${specifier}'. ${problem}`];
  });
}
