import { type Failure, failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Place } from '../../connection/places.ts';
import { PhraseError } from '../../locales/phrase-error.ts';
import { keyOf } from '../../state/content-key.ts';
import { useApp } from '../../state/use-app.ts';
import { openDevice, type TalkDevice } from './talk-device.ts';

export interface Measured<Value> {
  value?: Value;
  failure?: Failure;
  isPending: boolean;
}

export interface Session {
  place: Place;
  /** This tells apart the devices that one place can lead to. */
  identity: string | undefined;
  /** Whatever is still unknown is tried again when either of these changes. */
  isOnline: boolean;
  retries: number;
}

/**
 * Gives the value that `known` has for the device and the subject. If there is none, and `measure` is given, it is
 * measured. A late answer can therefore never show under another device.
 */
export function useMeasured<Value>(
  { place, identity, isOnline, retries }: Session,
  known: Map<string, Value>,
  subject: unknown,
  measure: ((device: TalkDevice) => Promise<Value>) | false | undefined,
): Measured<Value> {
  const app = useApp();
  const key = keyOf([place, identity, subject]);
  const question = measure && !known.has(key) ? keyOf([key, isOnline, retries]) : undefined;
  const [outcome, setOutcome] = useState<{ question: string; failure?: Failure }>();

  const ask = useEffectEvent(async (asked: string, signal: AbortSignal): Promise<void> => {
    if (!measure) return;
    try {
      const value = await measure(await openDevice(app, place, signal));
      if (signal.aborted) return;
      known.set(key, value);
      setOutcome({ question: asked });
    } catch (error) {
      const cause = error instanceof PhraseError ? failure('failed', error.phrase) : failureOf(error);
      if (!signal.aborted) setOutcome({ question: asked, failure: cause });
    }
  });
  useEffect(() => {
    if (question === undefined) return undefined;
    const controller = new AbortController();
    void ask(question, controller.signal);
    return () => {
      controller.abort();
      setOutcome(undefined);
    };
  }, [question]);

  const failed = outcome?.question === question ? outcome?.failure : undefined;
  return { value: known.get(key), failure: failed, isPending: question !== undefined && !failed };
}
