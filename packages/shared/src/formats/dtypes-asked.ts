import type { Phrase } from '../messages/phrase.ts';
import { DTYPES, type Dtype, MINIFLOATS } from '../numbers/dtypes.ts';

/** Lists the dtypes that can answer an error which asks for one. Any other error has none. */
export function listDtypesAsked({ key }: Phrase): readonly Dtype[] | undefined {
  if (key === 'file.voidDtype') return MINIFLOATS;
  return key === 'file.rawDtype' ? DTYPES : undefined;
}
