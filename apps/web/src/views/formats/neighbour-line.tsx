import { listNumbersAround } from '@aclnn-playground/shared/analysis/stored-number';
import type { NumberFormat } from '@aclnn-playground/shared/catalog/number-formats';
import { printRounded, printValue } from '@aclnn-playground/shared/numbers/print';
import { type KeyboardEvent, type PointerEvent, useState } from 'react';
import { t } from '../../locales/i18n.ts';

const NEIGHBOURS_EACH_SIDE = 4;
/** A phone has room for this many characters of labels along the line. */
const LINE_CHARACTERS = 48;
/** A dragged number gets enough digits to tell this many places of the line apart. */
const DRAG_PLACES = 300;

interface NeighbourLineProps {
  entry: NumberFormat;
  given: number;
  stored: number;
  onStep(direction: 1 | -1): void;
  onDrag(text: string): void;
}

/** The line goes one step past its last numbers, so that a drag can overflow. */
function findEnds(numbers: number[]): [from: number, to: number] {
  const [first, second] = numbers;
  const [beforeLast, last] = numbers.slice(-2);
  return [
    Math.max(first - (second - first), -Number.MAX_VALUE),
    Math.min(last + (last - beforeLast), Number.MAX_VALUE),
  ];
}

const STEP_OF_KEY: Partial<Record<string, 1 | -1>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

/** Shows the format's numbers around the given one, which can be dragged. */
export function NeighbourLine({
  entry: { name, format },
  given,
  stored,
  onStep,
  onDrag,
}: NeighbourLineProps) {
  // The line stands still during a drag, and moves to the new number after it.
  const [held, setHeld] = useState<number[]>();
  const numbers = held ?? listNumbersAround(format, given, NEIGHBOURS_EACH_SIDE);
  const [from, to] = findEnds(numbers);
  const placeOf = (value: number): string =>
    `${100 * Math.max(0, Math.min(1, (value - from) / (to - from)))}%`;
  const labels = numbers.map((value) => printRounded(value, 17));
  const hasRoom = (i: number): boolean =>
    [numbers[i] - (numbers[i - 1] ?? from), (numbers[i + 1] ?? to) - numbers[i]].every(
      (gap) => (gap / (to - from)) * LINE_CHARACTERS > labels[i].length,
    );

  function drag({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const value = from + (to - from) * Math.max(0, Math.min(1, (clientX - left) / width));
    const digits = Math.ceil(Math.log10((Math.abs(value) / (to - from)) * DRAG_PLACES));
    onDrag(printValue(Number(value.toPrecision(Math.max(1, Math.min(17, digits + 1))))));
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setHeld(numbers);
    drag(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = STEP_OF_KEY[event.key];
    if (!direction) return;
    event.preventDefault();
    onStep(direction);
  }

  return (
    <>
      <div
        className="neighbour-line"
        role="slider"
        tabIndex={0}
        aria-label={t('formats.line', { name })}
        aria-valuemin={from}
        aria-valuemax={to}
        aria-valuenow={Math.max(from, Math.min(to, given || 0))}
        aria-valuetext={printRounded(given, 10)}
        onPointerDown={onPointerDown}
        onPointerMove={held && drag}
        onLostPointerCapture={() => setHeld(undefined)}
        onKeyDown={onKeyDown}
      >
        {numbers.map((value, i) => (
          <span key={labels[i]} className="tick mono" style={{ left: placeOf(value) }} title={labels[i]}>
            {hasRoom(i) && labels[i]}
          </span>
        ))}
        {Number.isFinite(stored) && <span className="stored" style={{ left: placeOf(stored) }} />}
        {!Number.isNaN(given) && <span className="given" style={{ left: placeOf(given) }} />}
      </div>
      <p className="note line-key">
        <span className="given" /> {t('formats.line.given')} <span className="stored" />{' '}
        {t('formats.line.stored')} <span className="tick" /> {t('formats.line', { name })}
      </p>
    </>
  );
}
