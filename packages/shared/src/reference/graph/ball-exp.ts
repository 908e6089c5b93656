import { powerOfTwo } from '../../numbers/float-format.ts';
import { addBalls, type Ball, createBall, divideBalls, multiplyBalls, radiusOf, rootOfBall } from './ball.ts';

/** The powers of such arguments stay within the sizes that a ball needs. */
export const LARGEST_EXPONENT = 200;
/** A wider ball gains nothing from more digits, and could leave the interval of the series. */
const WIDEST = powerOfTwo(-30);

const TABLE_BITS = 8;
const TABLE_LENGTH = 2 ** TABLE_BITS;
const MINUS_STEP = createBall(
  -Math.LN2 / TABLE_LENGTH,
  powerOfTwo(-114),
  -2.3190468138462996e-17 / TABLE_LENGTH,
);
const ONE = createBall(1);
/** These are the series' first coefficients, from the highest power down. */
const COEFFICIENTS = [divideBalls(ONE, createBall(6)), createBall(0.5), ONE, ONE];
/** The rest of the series, as a double, is off by less than this. */
const REST_ERROR = powerOfTwo(-54);

let table: Ball[] | undefined;

/** Lists the powers 2^(i / 256). */
function createTable(): Ball[] {
  let root = createBall(2);
  for (let i = 0; i < TABLE_BITS; i++) root = rootOfBall(root);
  const powers = [ONE];
  for (let i = 1; i < TABLE_LENGTH; i++) powers.push(multiplyBalls(powers[i - 1], root));
  return powers;
}

/** Returns e^x to about 88 bits, or undefined for a ball that is too large or too wide. */
export function expOfBall(x: Ball): Ball | undefined {
  if (!(Math.abs(x.high) <= LARGEST_EXPONENT && x.bound < WIDEST)) return undefined;
  table ??= createTable();
  const steps = Math.round(x.high / -MINUS_STEP.high);
  const small = addBalls(x, multiplyBalls(createBall(steps), MINUS_STEP));
  const r = small.high;
  const rest = 1 / 24 + r * (1 / 120 + r * (1 / 720 + r * (1 / 5040 + r / 40320)));
  let series = createBall(rest, REST_ERROR + radiusOf(small));
  for (const coefficient of COEFFICIENTS) series = addBalls(coefficient, multiplyBalls(small, series));
  const { high, low, bound } = multiplyBalls(series, table[steps & (TABLE_LENGTH - 1)]);
  const scale = powerOfTwo(steps >> TABLE_BITS);
  return createBall(high * scale, bound * scale, low * scale);
}
