import { OPERATORS, UNARY_IDS } from '../src/catalog/operators.ts';
import { PRODUCT_IDS } from '../src/catalog/products.ts';
import { allocate, writeParts } from '../src/numbers/codec.ts';
import { DTYPES, MINIFLOATS, partsOf } from '../src/numbers/dtypes.ts';
import { random } from '../src/tensor/generators.ts';
import { toTensor } from '../src/tensor/tensor.ts';

export const SEED = Number(process.env.SEED ?? 7910);

/** Operators compute in these dtypes. The minifloats have tests of their own. */
export const COMPUTED_DTYPES = DTYPES.filter((dtype) => !MINIFLOATS.includes(dtype));

/** Lists each operator with each product that the simulator runs it on. */
export const SIMULATED_PAIRS = UNARY_IDS.flatMap((operator) =>
  PRODUCT_IDS.filter(
    (product) => product !== '310b' || OPERATORS[operator].documentedOn.includes(product),
  ).map((product) => ({
    operator,
    product,
  })),
);

export function tensorOfNumbers(parts, dtype = 'float32') {
  const count = parts.length / partsOf(dtype);
  const elements = allocate(dtype, count);
  writeParts(elements, 0, parts);
  return toTensor({ ...elements, shape: [count] });
}

/** Draws numbers of both signs whose exponents are spread evenly between two powers of two. */
export function drawSizes(count, lowest, highest) {
  const draw = random(lowest, highest, count, SEED);
  return Array.from({ length: count }, (_, i) => (-1) ** i * 2 ** Number(draw(i)));
}
