import {
  addSums,
  type Combination,
  listBelow,
  mergeParts,
  multiplyProducts,
  type Node,
  partsOf,
  toCubic,
  toProduct,
  toSum,
} from './algebra.ts';

/** An expression is what a rewrite puts in a step's place. A node in it keeps the user's own text. */
export type Replacement =
  | Node
  | { call: string; argument: Replacement; second?: Replacement; keywords?: string }
  | { kind: 'sum' | 'product'; number: number; parts: readonly Part[] };

export interface Part {
  node: Replacement;
  count: number;
}

export interface Match {
  /** The pattern is built around this node. Matches at several steps can share it, and one of them is kept. */
  core: Node;
  replacement: Replacement;
  /** The match leaves a number over, which a later step may take away, as in `x * (1 + tanh(…)) * 0.5`. */
  hasRest?: boolean;
}

/** `rank` is the highest rank of the formula's inputs. */
export type Pattern = (root: Node, rank: number) => Match[];

export const listParts = ({ parts }: Combination) => [...parts.values()];

export const join = (kind: 'sum' | 'product', rest: Combination, ...added: Part[]): Replacement => ({
  kind,
  number: rest.number,
  parts: kind === 'sum' ? [...added, ...listParts(rest)] : [...listParts(rest), ...added],
});

export const without = ({ number, parts }: Combination, { key }: Node): Combination => ({
  number,
  parts: new Map([...parts].filter(([other]) => other !== key)),
});

/** Returns the product without these factors, or null if it lacks one of them. */
export function divideOut(product: Combination, factors: Combination): Combination | null {
  const hasAll = listParts(factors).every(
    ({ node, count }) => (product.parts.get(node.key)?.count ?? 0) / count >= 1,
  );
  return hasAll ? multiplyProducts(product, factors, -1) : null;
}

export function matchProduct(core: Node, rest: Combination, call: Replacement): Match {
  return { core, replacement: join('product', rest, { node: call, count: 1 }), hasRest: rest.number !== 1 };
}

/** Returns the exp of `1 + exp(…)`. */
function findExpAfterOne(node: Node): Node | undefined {
  const sum = toSum(node);
  const [term, other] = listParts(sum);
  return sum.number === 1 && !other && term?.count === 1 && term.node.operator === 'exp'
    ? term.node
    : undefined;
}

const softplus: Pattern = (root) => {
  const [operand] = root.operands;
  let exp = root.operator === 'log' ? findExpAfterOne(operand) : undefined;
  if (root.operator === 'log1p' && operand.operator === 'exp') exp = operand;
  return exp ? [{ core: root, replacement: { call: 'softplus', argument: exp.operands[0] } }] : [];
};

const log1p: Pattern = (root, rank) => {
  if (root.operator !== 'log' || softplus(root, rank).length > 0) return [];
  const [{ operator, operands }] = root.operands;
  // The user's own grouping stays where it can.
  const one = operator === 'add' ? operands.findIndex(({ number }) => number === 1) : -1;
  if (one >= 0) return [{ core: root, replacement: { call: 'log1p', argument: operands[1 - one] } }];
  const sum = toSum(root.operands[0]);
  if (sum.number !== 1 || sum.parts.size === 0) return [];
  return [{ core: root, replacement: { call: 'log1p', argument: join('sum', { ...sum, number: 0 }) } }];
};

const expm1: Pattern = (root) => {
  const sum = toSum(root);
  return listParts(sum)
    .filter(({ node, count }) => node.operator === 'exp' && count === -sum.number)
    .map(({ node, count }) => {
      const call = { call: 'expm1', argument: node.operands[0] };
      return {
        core: node,
        replacement: join('sum', { ...without(sum, node), number: 0 }, { node: call, count }),
      };
    });
};

interface SigmoidFactor {
  core: Node;
  argument: Replacement;
  /** These are the argument's own factors. */
  factors: Combination;
  rest: Combination;
}

/** Finds `1 / (1 + exp(-u))` and `exp(u) / (1 + exp(u))` among the factors of a product. */
function findSigmoids(product: Combination): SigmoidFactor[] {
  return listParts(product).flatMap(({ node, count }) => {
    const exp = count === -1 ? findExpAfterOne(node) : undefined;
    if (!exp) return [];
    const [exponent] = exp.operands;
    const factors = toProduct(exponent);
    const rest = without(product, node);
    const withoutExp = divideOut(rest, toProduct(exp));
    if (withoutExp) return { core: node, argument: exponent, factors, rest: withoutExp };
    const negated = { ...factors, number: -factors.number };
    const argument = exponent.operator === 'neg' ? exponent.operands[0] : join('product', negated);
    return { core: node, argument, factors: negated, rest };
  });
}

const sigmoid: Pattern = (root) =>
  findSigmoids(toProduct(root)).map(({ core, argument, rest }) =>
    matchProduct(core, rest, { call: 'sigmoid', argument }),
  );

const silu: Pattern = (root) => {
  const product = toProduct(root);
  const builtIn = listParts(product)
    .filter(({ node, count }) => node.operator === 'sigmoid' && count === 1)
    .map(({ node }): SigmoidFactor => {
      const [argument] = node.operands;
      return { core: node, argument, factors: toProduct(argument), rest: without(product, node) };
    });
  return [...builtIn, ...findSigmoids(product)].flatMap(({ core, argument, factors, rest }) => {
    const others = divideOut(rest, factors);
    // Nobody would write x * sigmoid(1.702 * x) as a silu.
    if (!others || (others.number !== 1 && factors.number !== 1)) return [];
    return matchProduct(core, others, { call: 'silu', argument });
  });
};

const TANH_SCALE = Math.sqrt(2 / Math.PI);
const GELU_FORMS = [
  { operator: 'tanh', cubic: [0, TANH_SCALE, 0, 0.044715 * TANH_SCALE], keywords: '' },
  { operator: 'erf', cubic: [0, Math.SQRT1_2, 0, 0], keywords: ", approximate='none'" },
];
/** People shorten GELU's constants, down to 0.7979 and 0.7071. */
const CONSTANT_TOLERANCE = 5e-5;

/** Finds `u` and `scale` if the node is `scale * (1 + tanh(…))` or `scale * (1 + erf(…))` of GELU. */
function findGate(gate: Node) {
  if (gate.operator !== 'add' && gate.operator !== 'sub') return undefined;
  for (const curve of listBelow(gate)) {
    const form = GELU_FORMS.find(({ operator }) => operator === curve.operator);
    const [scale, slope, ...higher] = (form && toCubic(gate, curve)) ?? [];
    if (!form || !scale || scale !== slope || higher.some((coefficient) => coefficient !== 0)) continue;
    const isNear = (coefficient: number, power: number) =>
      Math.abs(coefficient - form.cubic[power]) <= CONSTANT_TOLERANCE * form.cubic[power];
    const argument = listBelow(curve).find((node) => toCubic(curve.operands[0], node)?.every(isNear));
    if (argument) return { argument, scale, keywords: form.keywords };
  }
  return undefined;
}

const gelu: Pattern = (root) => {
  const product = toProduct(root);
  if (product.parts.size < 2) return [];
  return listParts(product).flatMap(({ node, count }) => {
    const gate = count === 1 ? findGate(node) : undefined;
    const rest = gate && divideOut(without(product, node), toProduct(gate.argument));
    if (!gate || !rest) return [];
    const { argument, scale, keywords } = gate;
    return matchProduct(
      node,
      { ...rest, number: 2 * scale * rest.number },
      { call: 'gelu', argument, keywords },
    );
  });
};

const isRoot = ({ operator, operands }: Node): boolean =>
  operator === 'sqrt' || (operator === 'pow' && operands[1].number === 0.5);

/** √a − √b is (a − b) / (√a + √b). What a and b share cancels here, before anything is rounded. */
const roots: Pattern = (root) => {
  const sum = toSum(root);
  const terms = listParts(sum).filter(({ node, count }) => isRoot(node) && Math.abs(count) === 1);
  const first = terms.find(({ count }) => count > 0) ?? terms.at(0);
  if (!first) return [];
  const second = terms.find(({ count }) => count === -first.count)?.node;
  // Without a second root, a number stands in its place, as in sqrt(1 + x) - 1.
  const number = second ? 0 : -first.count * sum.number;
  if (!second && !(number > 0)) return [];
  const square = second ? toSum(second.operands[0]) : { number: number * number, parts: new Map() };
  const radicand = toSum(first.node.operands[0]);
  const difference = first.count > 0 ? addSums(radicand, square, -1) : addSums(square, radicand, -1);
  const both = second ? mergeParts(partsOf(first.node), partsOf(second), 1) : partsOf(first.node);
  const quotient: Replacement = {
    kind: 'product',
    number: 1,
    parts: [
      { node: join('sum', difference), count: 1 },
      { node: join('sum', { number, parts: both }), count: -1 },
    ],
  };
  const others = without(sum, first.node);
  const rest = second ? without(others, second) : { ...others, number: 0 };
  return [
    {
      core: first.node,
      replacement: join('sum', rest, { node: quotient, count: 1 }),
      hasRest: !second,
    },
  ];
};

/** The patterns that replace the most come first. */
export const PATTERNS = { gelu, softplus, silu, sigmoid, log1p, expm1, roots };
