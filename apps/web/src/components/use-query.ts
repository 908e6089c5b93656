import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { useApp } from '../state/use-app.ts';

/** Asks again whenever `key` changes, and gives the last answer until the next is there. */
export function useQuery<Answer>(key: unknown, ask: () => Promise<Answer> | undefined): Answer | undefined {
  const { showError } = useApp();
  const [answer, setAnswer] = useState<Answer>();
  const askNow = useEffectEvent(ask);
  const question = JSON.stringify(key);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key says when the question has changed.
  useLayoutEffect(() => {
    let isWanted = true;
    Promise.resolve(askNow()).then(
      (found) => {
        if (isWanted) setAnswer(found);
      },
      (error) => {
        if (isWanted) showError(error);
      },
    );
    return () => {
      isWanted = false;
    };
  }, [question]);
  return answer;
}
