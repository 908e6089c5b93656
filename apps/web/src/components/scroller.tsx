import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';

export const ROW_HEIGHT = 24;
/** Browsers cap an element's size, Firefox at 17 million pixels, so longer lists scroll to scale. */
const MAX_TRAVEL = 4_000_000;

export interface ScrollAxis {
  count: number;
  visible: number;
  /** The size is that of one item, in pixels. */
  size: number;
  first: number;
  onScroll(first: number): void;
}

const lastFirst = ({ count, visible }: ScrollAxis): number => Math.max(0, count - visible);
const travel = (span?: ScrollAxis): number => (span ? Math.min(MAX_TRAVEL, lastFirst(span) * span.size) : 0);
const firstAt = (span: ScrollAxis, position: number): number =>
  Math.min(lastFirst(span), Math.round((position / travel(span)) * lastFirst(span)) || 0);

export const clampFirst = (first: number, count: number, visible: number): number =>
  Math.max(0, Math.min(first, count - visible));

/** Returns the first visible item after the smallest scroll that shows `item`. */
export const reveal = (first: number, item: number, visible: number): number =>
  Math.min(item, Math.max(first, item - visible + 1));

/** A step to the next row scrolls by one row, and a jump puts the row in the middle. */
export function firstRowShowing(position: number, first: number, visible: number): number {
  if (position >= first - 1 && position <= first + visible) return reveal(first, position, visible);
  return Math.max(0, position - (visible >> 1));
}

/** Gives the rows that each key moves by. */
export const listKeySteps = (visible: number): Record<string, number> => ({
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -visible,
  PageDown: visible,
  Home: -Infinity,
  End: Infinity,
});

/** Gives scroll bars to a table that has only its visible rows and columns. It scrolls by whole items. */
export function Scroller({
  rows,
  columns,
  children,
}: {
  rows: ScrollAxis;
  columns?: ScrollAxis;
  children: ReactNode;
}) {
  const ref = useRef<HTMLDivElement>(null);
  const placed = useRef({ scrollTop: 0, scrollLeft: 0 });
  const axes = [['scrollTop', rows] as const, ...(columns ? [['scrollLeft', columns] as const] : [])];

  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    for (const [side, span] of axes) {
      // A list that has become shorter is scrolled back by the browser, and not by the user.
      if (placed.current[side] > travel(span)) placed.current[side] = element[side];
      // A position that the user has scrolled to and that is not yet reported must stay.
      if (element[side] !== placed.current[side] || firstAt(span, element[side]) === span.first) continue;
      element[side] = (span.first / lastFirst(span)) * travel(span);
      placed.current[side] = element[side];
    }
  });

  function onScroll(): void {
    const element = ref.current as HTMLDivElement;
    for (const [side, span] of axes) {
      if (element[side] === placed.current[side]) continue;
      placed.current[side] = element[side];
      span.onScroll(firstAt(span, element[side]));
    }
  }

  // When the list scrolls to scale, one step of the wheel would skip rows.
  const rest = useRef(0);
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (travel(rows) < MAX_TRAVEL || event.deltaY === 0 || event.shiftKey) return;
    event.preventDefault();
    rest.current += event.deltaMode ? event.deltaY : event.deltaY / rows.size;
    const steps = Math.trunc(rest.current);
    rest.current -= steps;
    rows.onScroll(clampFirst(rows.first + steps, rows.count, rows.visible));
  });
  useEffect(() => {
    const element = ref.current as HTMLDivElement;
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  }, []);

  const height = (Math.min(rows.count, rows.visible) + 1) * rows.size;
  return (
    <div className="scroller" ref={ref} onScroll={onScroll} tabIndex={-1}>
      <div style={{ height }} />
      <div style={{ height: height + travel(rows), width: `calc(100% + ${travel(columns)}px)` }}>
        {children}
      </div>
    </div>
  );
}
