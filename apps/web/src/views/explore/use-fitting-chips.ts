import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

/** Even on a wide screen, more chips than these would be too many to read at a glance. */
const MAX_CHIPS = 6;

interface Row {
  /** Each chip's width includes the gap after it. */
  widths: number[];
  room: number;
}

function measure(row: HTMLElement): Row {
  const gap = Number.parseFloat(getComputedStyle(row).columnGap);
  const widths = [...row.children].map((child) => child.getBoundingClientRect().width);
  const room = row.clientWidth - (widths.pop() ?? 0);
  return { widths: widths.map((width) => width + gap), room };
}

function listFitting({ widths, room }: Row, chosen: number): number[] {
  const others = [...widths.keys()].filter((index) => index !== chosen);
  const fitting: number[] = [];
  let used = 0;
  for (const index of chosen < 0 ? others : [chosen, ...others]) {
    used += widths[index];
    if (used > room || fitting.length === MAX_CHIPS) break;
    fitting.push(index);
  }
  return fitting;
}

/**
 * Lists the chips of a row that fit before its last child: the chosen one, and then the first ones.
 * The others must keep their width while they are hidden.
 */
export function useFittingChips(chosen: number): [RefObject<HTMLDivElement | null>, number[]] {
  const ref = useRef<HTMLDivElement>(null);
  const [row, setRow] = useState<Row>({ widths: [], room: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const update = (): void => setRow(measure(element));
    const observer = new ResizeObserver(update);
    // The chips change their width with the language, and when the font arrives.
    for (const observed of [element, ...element.children]) observer.observe(observed);
    update();
    return () => observer.disconnect();
  }, []);
  return [ref, listFitting(row, chosen)];
}
