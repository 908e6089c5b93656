// An image is stored as MNIST stores it: row by row, with a byte for each pixel that says how much ink it has.

export const SIDE = 28;
export const PIXELS = SIDE * SIDE;
export const FULL_INK = 255;
/** MNIST scales each digit to fit a square of this side, and then puts its centre of mass on this pixel. */
const BOX = 20;
export const CENTRE = SIDE / 2;
/** This pen leaves about as much ink as MNIST's digits have. */
const PEN_WIDTH = 2.4;

export type Point = readonly [x: number, y: number];
export type Stroke = readonly Point[];

function findDistance([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const width = toX - fromX;
  const height = toY - fromY;
  const along = ((x - fromX) * width + (y - fromY) * height) / (width * width + height * height || 1);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(x - fromX - share * width, y - fromY - share * height);
}

const pointOf = (pixel: number): Point => [pixel % SIDE, Math.floor(pixel / SIDE)];

function paint(strokes: readonly Stroke[]): number[] {
  const lines = strokes.flatMap((stroke) => stroke.map((to, i) => ({ from: stroke[i - 1] ?? to, to })));
  return Array.from({ length: PIXELS }, (_, pixel) => {
    const point = pointOf(pixel);
    const distance = lines.reduce(
      (least, { from, to }) => Math.min(least, findDistance(point, from, to)),
      SIDE,
    );
    // The ink fades over one pixel at the edge of the line.
    return Math.round(FULL_INK * Math.max(0, Math.min(1, (PEN_WIDTH + 1) / 2 - distance)));
  });
}

function findCentreOfMass(pixels: readonly number[]): Point {
  const mass = pixels.reduce((sum, ink) => sum + ink);
  const along = (axis: number): number =>
    pixels.reduce((sum, ink, pixel) => sum + ink * pointOf(pixel)[axis], 0) / mass;
  return [along(0), along(1)];
}

/**
 * Makes an image of at least one point. The strokes are scaled before they are painted, so a small drawing gets
 * lines as thick as a large one's.
 */
export function paintDigit(strokes: readonly Stroke[]): number[] {
  const [xs, ys] = [0, 1].map((axis) => {
    const values = strokes.flat().map((point) => point[axis]);
    return { least: Math.min(...values), most: Math.max(...values) };
  });
  const scale = (BOX - PEN_WIDTH) / (Math.max(xs.most - xs.least, ys.most - ys.least) || 1);
  const paintAround = ([middleX, middleY]: Point): number[] =>
    paint(
      strokes.map((stroke) =>
        stroke.map(([x, y]) => [
          middleX + scale * (x - (xs.least + xs.most) / 2),
          middleY + scale * (y - (ys.least + ys.most) / 2),
        ]),
      ),
    );
  const [x, y] = findCentreOfMass(paintAround([CENTRE, CENTRE]));
  return paintAround([2 * CENTRE - x, 2 * CENTRE - y]);
}
