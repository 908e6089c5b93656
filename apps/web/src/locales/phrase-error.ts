import { type Phrase, phraseOf } from '@aclnn-playground/shared/messages/phrase';

/** The phrase of this error says what went wrong, and can be shown in either language. */
export class PhraseError extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.text);
    this.name = 'PhraseError';
  }
}

export const problemOf = (error: unknown): Phrase =>
  error instanceof PhraseError ? error.phrase : phraseOf(error);
