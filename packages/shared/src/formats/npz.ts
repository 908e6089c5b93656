import { inputError } from '../messages/any-phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { printBytes } from '../numbers/print.ts';
import type { Entry } from './entry.ts';
import { openNpy } from './npy.ts';
import type { Zip } from './zip.ts';

export function listNpz(name: string, zip: Zip, dtype?: Dtype): Entry[] {
  const arrays = [...zip].filter(([path]) => path.endsWith('.npy'));
  if (arrays.length === 0) throw inputError('file.noArrays', { name });
  return arrays.map(([path, member]) => ({
    name: path.slice(0, -'.npy'.length),
    about: printBytes(member.size),
    open: async () => openNpy(await member.open(), dtype),
  }));
}
