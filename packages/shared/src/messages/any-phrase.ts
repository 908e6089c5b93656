import later from './en-later.ts';
import { withMessages } from './phrase.ts';

/** Writes any message. The code of the page's first paint must not import this file. */
export const phrase = withMessages(later);
