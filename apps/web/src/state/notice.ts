import { type Phrase, phraseOf } from '@aclnn-playground/shared/messages/phrase';
import { create } from 'zustand';

/** What went wrong with something that has no field of its own to say so. */
export const useNotice = create<{ problem?: Phrase }>(() => ({}));

/** Also knows the errors that come out of a worker, which have lost their class. */
export function problemOf(error: unknown): Phrase {
  return error instanceof Object && 'phrase' in error ? (error.phrase as Phrase) : phraseOf(error);
}

export const report = (error: unknown): void => useNotice.setState({ problem: problemOf(error) });

export const dismiss = (): void => useNotice.setState({ problem: undefined });
