import { useEffectEvent, useLayoutEffect } from 'react';

/**
 * Listens to the window from the moment that the component is on the page. Mantine's hook starts only after
 * the paint, so it misses a key or a drop that comes at once.
 */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const onEvent = useEffectEvent(listener);
  useLayoutEffect(() => {
    addEventListener(type, onEvent, capture);
    return () => removeEventListener(type, onEvent, capture);
  }, [type, capture]);
}
