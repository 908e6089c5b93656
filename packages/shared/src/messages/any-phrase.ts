import later from './en-later.ts';
import { type FirstKey, InputError, type MessageKey, type Params, withMessages } from './phrase.ts';

/** Writes any message. The code of the page's first paint must not import this file. */
export const phrase = withMessages(later);

/** Creates an `InputError` with any message. */
export const inputError = (key: MessageKey, params?: Params): InputError =>
  new InputError(key as FirstKey, params);
