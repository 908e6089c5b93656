import { spawnSync } from 'node:child_process';

/** Debian installs NumPy for its own Python, which another one on PATH can hide. */
const CANDIDATES = ['python3', '/usr/bin/python3'];

/** Returns the path of a Python that has NumPy, or undefined if there is none. */
export function findPython() {
  for (const python of CANDIDATES) {
    const { status, stdout } = spawnSync(python, ['-c', 'import numpy, sys; print(sys.executable)']);
    if (status === 0) return String(stdout).trim();
  }
  return undefined;
}
