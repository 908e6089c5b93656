import { FULL_INK, type Point, SIDE, type Stroke } from '@aclnn-playground/shared/model/image';
import { type PointerEvent, useRef, useState } from 'react';
import { t } from '../../../locales/i18n.ts';
import type { Sample } from '../../../state/formats/talk-versions.ts';

const PAD_SIDE = 280;
/** A point this near to the last one adds nothing to a line. */
const LEAST_MOVE = 2;

type Strokes = NonNullable<Sample['strokes']>;

/** Draws the image as the model gets it, in a square of the given side. */
function Pixels({ pixels, side }: { pixels: readonly number[]; side: number }) {
  const inked = pixels.flatMap((ink, at) => (ink > 0 ? [{ ink, at }] : []));
  return (
    <g transform={`scale(${side / SIDE})`} shapeRendering="crispEdges">
      {inked.map(({ ink, at }) => (
        <rect
          key={at}
          x={at % SIDE}
          y={Math.floor(at / SIDE)}
          width="1"
          height="1"
          opacity={(ink / FULL_INK).toFixed(2)}
        />
      ))}
    </g>
  );
}

export const SeenImage = ({ sample }: { sample?: Sample }) => (
  <svg className="pad seen" viewBox={`0 0 ${SIDE} ${SIDE}`} role="img" aria-label={t('talk.seen')}>
    {sample && <Pixels pixels={sample.pixels} side={SIDE} />}
  </svg>
);

/** The first point comes twice, so that a single one shows as a dot. */
const printPath = (strokes: readonly Stroke[]): string =>
  strokes.map((stroke) => `M${stroke[0]}L${stroke.join(' ')}`).join('');

function locate({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  const onPad = (value: number): number => Math.max(0, Math.min(PAD_SIDE, Math.round(value)));
  return [onPad(x), onPad(y)];
}

/** Shows a drawing or a held-out image. With `onDraw`, a stroke adds to the drawing or takes the image's place. */
export function Pad({ sample, onDraw }: { sample?: Sample; onDraw?(strokes: Strokes): void }) {
  // Several moves can come before the next drawing, so the points are not taken from the state.
  const pen = useRef<{ pointer: number; points: Point[] }>(undefined);
  const [unfinished, setUnfinished] = useState<Strokes>([]);
  const earlier = sample?.strokes ?? [];

  function start(event: PointerEvent<SVGSVGElement>): void {
    if (pen.current || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pen.current = { pointer: event.pointerId, points: [locate(event)] };
    setUnfinished([pen.current.points]);
  }
  function move(event: PointerEvent<SVGSVGElement>): void {
    if (pen.current?.pointer !== event.pointerId) return;
    const { points } = pen.current;
    const [x, y] = locate(event);
    const [lastX, lastY] = points[points.length - 1];
    if (Math.hypot(x - lastX, y - lastY) < LEAST_MOVE) return;
    points.push([x, y]);
    setUnfinished([points]);
  }
  function finish({ pointerId }: PointerEvent): void {
    if (pen.current?.pointer !== pointerId) return;
    onDraw?.([...earlier, pen.current.points]);
    pen.current = undefined;
    setUnfinished([]);
  }

  const strokes = [...earlier, ...unfinished];
  return (
    <svg
      className={onDraw ? 'pad live' : 'pad'}
      viewBox={`0 0 ${PAD_SIDE} ${PAD_SIDE}`}
      role="img"
      aria-label={t(onDraw ? 'talk.pad' : 'talk.digit')}
      {...(onDraw && {
        onPointerDown: start,
        onPointerMove: move,
        onPointerUp: finish,
        onPointerCancel: finish,
      })}
    >
      {sample && strokes.length === 0 && <Pixels pixels={sample.pixels} side={PAD_SIDE} />}
      <path d={printPath(strokes)} />
    </svg>
  );
}
