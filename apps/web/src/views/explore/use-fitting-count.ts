import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

function countFitting(row: HTMLElement): number {
  const gap = Number.parseFloat(getComputedStyle(row).columnGap);
  const widths = [...row.children].map((child) => child.getBoundingClientRect().width);
  let room = row.clientWidth - (widths.pop() ?? 0);
  const firstLeftOut = widths.findIndex((width) => {
    room -= width + gap;
    return room < 0;
  });
  return firstLeftOut < 0 ? widths.length : firstLeftOut;
}

/** Counts the children of a row that fit before its last child. The others must keep their width while hidden. */
export function useFittingCount(initial: number): [RefObject<HTMLDivElement | null>, number] {
  const ref = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(initial);
  useLayoutEffect(() => {
    const row = ref.current;
    if (!row) return;
    const measure = (): void => setCount(countFitting(row));
    const observer = new ResizeObserver(measure);
    // The children change their width with the language, and when the font arrives.
    for (const element of [row, ...row.children]) observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, count];
}
