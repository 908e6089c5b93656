import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { report } from '../state/notice.ts';

/** Asks again whenever `key` changes, and shows the last answer until the next is there. */
export function useQuery<Answer>(key: unknown, ask: () => Promise<Answer> | undefined): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const latest = useEffectEvent(ask);
  const asked = JSON.stringify(key);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key says when the question has changed.
  useLayoutEffect(() => {
    let wanted = true;
    Promise.resolve(latest()).then(
      (found) => wanted && setAnswer(found),
      (error) => wanted && !error.superseded && report(error),
    );
    return () => {
      wanted = false;
    };
  }, [asked]);
  return answer;
}
