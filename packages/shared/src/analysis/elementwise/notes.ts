import type { MessageKey } from '../../messages/phrase.ts';
import type { Analysis } from '../observation.ts';

/** Returns the note that names the surprise of the host or the kernel that one element shows. */
export function findElementwiseNote(_analysis: Analysis, _element: number): MessageKey | undefined {
  return undefined; // NOT BUILT
}

/** A whole result has the note of its worst element, or else its kernel's caveat. */
export function elementwiseNoteOf(_analysis: Analysis): MessageKey | undefined {
  return undefined; // NOT BUILT
}
