import { spawnSync } from 'node:child_process';

export const PYTHON = process.env.PYTHON ?? 'python3';

/** Returns a name such as "NumPy 2.5.5", or undefined if the Python has none. */
export function nameNumpy(): string | undefined {
  const script = 'import numpy; print(numpy.__version__)';
  const { status, stdout } = spawnSync(PYTHON, ['-c', script], { encoding: 'utf8' });
  return status === 0 ? `NumPy ${stdout.trim()}` : undefined;
}
