import { CENTRE, FULL_INK, PIXELS, SIDE } from '../src/model/image.ts';

// A mouse or a finger writes less evenly than a pen, so the training sees each image distorted in a new way.

const MAX_TURN = 0.22;
const MAX_SLANT = 0.2;
const MAX_STRETCH = 0.15;
const MAX_SHIFT = 1;
/** The edges of the digit's box move by up to this many pixels against its middle. */
const MAX_BEND = 1.5;
const MAX_THINNING = 0.4;

/** Returns the network's inputs. `draw` gives random numbers from -1 to 1. */
export function distort(pixels: Uint8Array, draw: () => number): Float64Array {
  const turn = MAX_TURN * draw();
  const drawAxis = () => ({
    stretch: 1 + MAX_STRETCH * draw(),
    shift: CENTRE + MAX_SHIFT * draw(),
    bends: [draw(), draw(), draw()].map((bend) => (MAX_BEND * bend) / 100),
  });
  const across = drawAxis();
  const down = drawAxis();
  const slant = turn + MAX_SLANT * draw();
  const thinning = MAX_THINNING * draw();

  const inkAt = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= SIDE || y >= SIDE ? 0 : pixels[y * SIDE + x] / FULL_INK;
  const move = ({ shift, bends }: typeof across, x: number, y: number): number =>
    shift + bends[0] * x * x + bends[1] * x * y + bends[2] * y * y;

  const inputs = new Float64Array(PIXELS);
  for (let pixel = 0; pixel < PIXELS; pixel++) {
    const x = (pixel % SIDE) - CENTRE;
    const y = Math.floor(pixel / SIDE) - CENTRE;
    const fromX = across.stretch * x + slant * y + move(across, x, y);
    const fromY = down.stretch * y - turn * x + move(down, x, y);
    const left = Math.floor(fromX);
    const top = Math.floor(fromY);
    const right = fromX - left;
    const upper = (1 - right) * inkAt(left, top) + right * inkAt(left + 1, top);
    const lower = (1 - right) * inkAt(left, top + 1) + right * inkAt(left + 1, top + 1);
    const ink = upper + (fromY - top) * (lower - upper);
    // Darker or paler edges make a line thicker or thinner.
    inputs[pixel] = Math.max(0, Math.min(1, ink - 4 * thinning * ink * (1 - ink)));
  }
  return inputs;
}
