import { CUBE_MATH } from '../catalog/accumulating/matmul.ts';
import { parseAxes } from '../catalog/attributes.ts';
import { type Node, toProduct, toSum } from './algebra.ts';
import { divideOut, join, listParts, type Match, matchProduct, type Pattern, without } from './patterns.ts';

// These patterns find what people write by hand from sums and means.

interface Reduction {
  term: Node;
  /** An empty list stands for all the axes. */
  axes: number[];
  keepsAxes: boolean;
}

function asReduction({ step, operands }: Node, operator: 'sum' | 'mean'): Reduction | undefined {
  if (step?.operator !== operator || step.outDtype || step.dtypeOf !== undefined) return undefined;
  const { dim, dims, keepDim, keepDims } = step.attributes;
  const axes = parseAxes(dim ?? dims ?? '');
  return { term: operands[0], axes, keepsAxes: (keepDim ?? keepDims) === true };
}

/** Returns the axis of a reduction whose result lines up with its terms. A vector's only axis always does. */
function findSingleAxis({ axes, keepsAxes }: Reduction, rank: number): number | undefined {
  if (rank <= 1) return -1;
  return axes.length === 1 && keepsAxes ? axes[0] : undefined;
}

/** Finds `u` and the axis in `sum(exp(u), dim, keepdim=True)`. */
function findSumOfExp(node: Node, rank: number) {
  const reduction = asReduction(node, 'sum');
  const axis = reduction && findSingleAxis(reduction, rank);
  if (reduction?.term.operator !== 'exp' || axis === undefined) return undefined;
  return { exp: reduction.term, argument: reduction.term.operands[0], keywords: `, dim=${axis}` };
}

const softmax: Pattern = (root, rank) => {
  const product = toProduct(root);
  return listParts(product).flatMap(({ node, count }) => {
    const found = count === -1 ? findSumOfExp(node, rank) : undefined;
    const rest = found && divideOut(without(product, node), toProduct(found.exp));
    if (!found || !rest) return [];
    return matchProduct(node, rest, { call: 'softmax', argument: found.argument, keywords: found.keywords });
  });
};

const log_softmax: Pattern = (root, rank) => {
  const [inner] = root.operands;
  if (root.operator === 'log' && inner.step?.operator === 'softmax') {
    const keywords = `, dim=${inner.step.attributes.dim}`;
    return [{ core: root, replacement: { call: 'log_softmax', argument: inner.operands[0], keywords } }];
  }
  const sum = toSum(root);
  return listParts(sum).flatMap(({ node, count }) => {
    const found = count === -1 && node.operator === 'log' && findSumOfExp(node.operands[0], rank);
    if (!found || sum.parts.get(found.argument.key)?.count !== 1) return [];
    const call = { call: 'log_softmax', argument: found.argument, keywords: found.keywords };
    const rest = without(without(sum, node), found.argument);
    return { core: node, replacement: join('sum', rest, { node: call, count: 1 }) };
  });
};

/** Returns `u` if the node is `u * u` or `u ** 2`. */
function findBaseOfSquare({ operator, operands: [first, second] }: Node): Node | undefined {
  const isSquare = operator === 'mul' ? first.key === second.key : operator === 'pow' && second.number === 2;
  return isSquare ? first : undefined;
}

/** Returns `r` if the factor is 1 / √r. */
function findRadicand({ operator, operands: [first, second] }: Node, count: number): Node | undefined {
  const powers: Record<string, number | undefined> = { rsqrt: -0.5, sqrt: 0.5, pow: second?.number };
  return count * (powers[operator ?? ''] ?? 0) === -0.5 ? first : undefined;
}

const rms_norm: Pattern = (root, rank) => {
  const product = toProduct(root);
  return listParts(product).flatMap(({ node, count }) => {
    const radicand = findRadicand(node, count);
    const sum = radicand && toSum(radicand);
    const [mean, other] = sum ? listParts(sum) : [];
    const reduction = mean?.count === 1 && !other ? asReduction(mean.node, 'mean') : undefined;
    if (!sum || !reduction || ![-1, rank - 1].includes(findSingleAxis(reduction, rank) ?? -2)) return [];
    const argument = findBaseOfSquare(reduction.term);
    const rest = argument && divideOut(without(product, node), toProduct(argument));
    if (!argument || !rest || !(sum.number >= 0 && sum.number < Infinity)) return [];
    const epsilon = sum.number === 0 ? '0' : sum.number.toExponential();
    return matchProduct(node, rest, { call: 'rms_norm', argument, keywords: `, eps=${epsilon}` });
  });
};

/** E[u²] − E[u]² is the mean of (u − E[u])², in which nothing cancels after it is rounded. */
const variance: Pattern = (root) => {
  const sum = toSum(root);
  return listParts(sum).flatMap(({ node, count }): Match[] => {
    const ofSquares = count === 1 ? asReduction(node, 'mean') : undefined;
    const base = ofSquares && findBaseOfSquare(ofSquares.term);
    if (!ofSquares || !base) return [];
    const { axes, keepsAxes } = ofSquares;
    const squaredMean = listParts(sum).find((part) => {
      const mean = part.count === -1 ? findBaseOfSquare(part.node) : undefined;
      const other = mean && asReduction(mean, 'mean');
      return (
        other?.term.key === base.key && String(other.axes) === String(axes) && other.keepsAxes === keepsAxes
      );
    });
    if (!squaredMean) return [];
    const dim = axes.length > 0 ? `, dim=${axes.length === 1 ? axes[0] : `(${axes.join(', ')})`}` : '';
    const keeping = `${dim}, keepdim=True`;
    const mean = { call: 'mean', argument: base, keywords: dim && keeping };
    const parts = [
      { node: base, count: 1 },
      { node: mean, count: -1 },
    ];
    const argument = {
      kind: 'product',
      number: 1,
      parts: [{ node: { kind: 'sum', number: 0, parts }, count: 2 }],
    } as const;
    const call = { call: 'mean', argument, keywords: keepsAxes ? keeping : dim };
    const rest = without(without(sum, node), squaredMean.node);
    return [{ core: node, replacement: join('sum', rest, { node: call, count: 1 }) }];
  });
};

const keep_dtype: Pattern = (root) => {
  const { step, operands } = root;
  const mode = Number(step?.attributes.cubeMathType);
  if (!step || !(mode > CUBE_MATH.KEEP_DTYPE && mode <= CUBE_MATH.USE_HF32)) return [];
  const [left, right] = operands.map((node, position) =>
    step.swaps?.[position] ? { call: 'transpose', argument: node, keywords: ', -2, -1' } : node,
  );
  const keywords = ", cubeMathType='KEEP_DTYPE'";
  return [{ core: root, replacement: { call: 'matmul', argument: left, second: right, keywords } }];
};

export const SUM_PATTERNS = { softmax, log_softmax, rms_norm, variance, keep_dtype };
