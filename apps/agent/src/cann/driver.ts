import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** CANN's runtime links this library of the driver. */
export const DRIVER_LIBRARY = 'libascend_hal.so';

/** The driver's installer notes its folder in this file. Only root may be able to read it. */
function readDriverBase(systemRoot: string): string | undefined {
  try {
    const text = readFileSync(join(systemRoot, 'etc/ascend_install.info'), 'utf8');
    return /^Driver_Install_Path_Param=(.+)$/im.exec(text)?.[1].trim();
  } catch {
    return undefined;
  }
}

/** Lists the folders that may hold the driver's libraries, with the likeliest first. */
export function listDriverFolders(systemRoot = '/'): string[] {
  const bases = [readDriverBase(systemRoot), '/usr/local/Ascend'];
  const folders = bases.flatMap((base) =>
    base ? ['', 'common', 'driver'].map((folder) => join(base, 'driver/lib64', folder)) : [],
  );
  // Boards such as the Atlas 200I keep the driver with the system's libraries.
  const system = join(systemRoot, 'usr/lib64');
  return existsSync(join(system, DRIVER_LIBRARY)) ? [...folders, system] : folders;
}
