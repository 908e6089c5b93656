import type { Entry } from '@aclnn-playground/shared/formats/entry';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { transferHandlers } from 'comlink';
import { PhraseError, problemOf } from '../locales/phrase-error.ts';

/** The page asked about a tensor or a result that it has released since. It no longer needs the answer. */
export class ReleasedError extends Error {
  constructor() {
    super('The worker no longer holds this.');
    this.name = 'ReleasedError';
  }
}

export type TensorChoices = Pick<Entry, 'name' | 'about'>[];

/** A file holds several tensors, and the user must pick one. */
export class TensorChoiceError extends PhraseError {
  constructor(
    phrase: Phrase,
    readonly choices: TensorChoices,
  ) {
    super(phrase);
    this.name = 'TensorChoiceError';
  }
}

type SentError = { isReleased: true } | { phrase: Phrase; choices?: TensorChoices };

function encodeError(error: unknown): SentError {
  if (error instanceof ReleasedError) return { isReleased: true };
  return {
    phrase: problemOf(error),
    choices: error instanceof TensorChoiceError ? error.choices : undefined,
  };
}

function decodeError(sent: SentError): Error {
  if ('isReleased' in sent) return new ReleasedError();
  return sent.choices ? new TensorChoiceError(sent.phrase, sent.choices) : new PhraseError(sent.phrase);
}

/** Comlink keeps only an error's message. Once both sides have called this, it keeps these classes too. */
export function keepErrorClasses(): void {
  const standard = transferHandlers.get('throw');
  transferHandlers.set('throw', {
    canHandle: (value): value is { value: unknown } => standard?.canHandle(value) ?? false,
    serialize: ({ value }: { value: unknown }) => [encodeError(value), []],
    deserialize(sent: SentError) {
      throw decodeError(sent);
    },
  });
}
