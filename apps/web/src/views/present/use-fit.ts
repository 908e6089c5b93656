import { useViewportSize } from '@mantine/hooks';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import { keyOf } from '../../state/content-key.ts';

const SMALLEST_SCALE = 0.5;
const SCALE_STEP = 0.97;

/**
 * Shrinks a slide's text until it fits, since titles, formulas and notes have any length. The text does not grow
 * again while the same slide shows, so the pad and the switch stay where they are.
 */
export function useFit(slideKey: unknown): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  const fitted = useRef({ key: '', scale: 1 });
  const key = keyOf([slideKey, useViewportSize()]);
  useLayoutEffect(() => {
    const body = frame.current?.querySelector('.slide > div');
    let scale = fitted.current.key === key ? fitted.current.scale : 1;
    for (; ; scale *= SCALE_STEP) {
      frame.current?.style.setProperty('--fit', String(scale));
      if (!body || body.scrollHeight <= body.clientHeight + 1 || scale < SMALLEST_SCALE) break;
    }
    fitted.current = { key, scale };
  });
  return frame;
}
