import { parseScalar } from '../catalog/attributes.ts';
import type { OperatorId } from '../catalog/operators.ts';
import type { Formula, FormulaStep, Operand } from './formula.ts';

/** A node is an input, a number or a step, with its scalar as an operand. Equal expressions have equal keys. */
export interface Node {
  key: number;
  operator: OperatorId | null;
  operands: readonly Node[];
  number?: number;
  input?: string;
  step?: FormulaStep;
}

/** The parts are terms with their multiples, or factors with their powers. */
export type Parts = ReadonlyMap<number, { node: Node; count: number }>;

/** A sum is `number + Σ count · node`, and a product is `number · Π node ^ count`. */
export interface Combination {
  number: number;
  parts: Parts;
}

const TENSOR_FORMS: Partial<Record<OperatorId, OperatorId>> = {
  adds: 'add',
  subs: 'sub',
  muls: 'mul',
  divs: 'div',
  pows: 'pow',
};

/** Returns a node for each step. Formulas that share `keys` can compare their nodes. */
export function createNodes({ inputs, steps }: Formula, keys: Map<string, number>): Node[] {
  const keyOf = (...content: unknown[]): number => {
    const text = JSON.stringify(content);
    if (!keys.has(text)) keys.set(text, keys.size);
    return keys.get(text) ?? 0;
  };
  const nodes: Node[] = [];
  function toNode(operand: Operand): Node {
    if ('step' in operand) return nodes[operand.step];
    const leaf = { operator: null, operands: [] };
    if ('input' in operand)
      return { ...leaf, key: keyOf(inputs[operand.input]), input: inputs[operand.input] };
    if ('omitted' in operand) return { ...leaf, key: keyOf('omitted') };
    const number = Number(parseScalar(operand.constant));
    return { ...leaf, key: keyOf('number', String(number)), number };
  }
  for (const step of steps) {
    const { other, exponent, ...attributes } = step.attributes;
    const scalar = other ?? exponent;
    const operands = [...step.operands, ...(scalar ? [{ constant: String(scalar) }] : [])].map(toNode);
    const operator = TENSOR_FORMS[step.operator] ?? step.operator;
    const key = keyOf(
      operator,
      attributes,
      step.outDtype,
      step.swaps,
      step.gammaShape,
      inputs[step.dtypeOf ?? -1],
      ...operands.map((operand) => operand.key),
    );
    // An attribute such as alpha changes the mathematics, so no pattern may take the step apart.
    nodes.push({ key, operator: Object.keys(attributes).length > 0 ? null : operator, operands, step });
  }
  return nodes;
}

export function mergeParts(first: Parts, second: Parts, sign: number): Parts {
  const merged = new Map(first);
  for (const [key, { node, count }] of second) {
    const total = (merged.get(key)?.count ?? 0) + sign * count;
    if (total === 0) merged.delete(key);
    else merged.set(key, { node: merged.get(key)?.node ?? node, count: total });
  }
  return merged;
}

const NO_PARTS: Parts = new Map();
export const partsOf = (node: Node): Parts => new Map([[node.key, { node, count: 1 }]]);

/** A named value can be used twice in each line, so without the cache the work could double with each line. */
function cached<Result>(compute: (node: Node) => Result): (node: Node) => Result {
  const results = new WeakMap<Node, { result: Result }>();
  return (node) => {
    const entry = results.get(node) ?? { result: compute(node) };
    results.set(node, entry);
    return entry.result;
  };
}

export const addSums = (first: Combination, second: Combination, sign: number): Combination => ({
  number: first.number + sign * second.number,
  parts: mergeParts(first.parts, second.parts, sign),
});

export const toSum: (node: Node) => Combination = cached((node) => {
  const [first, second] = node.operands;
  if (node.number !== undefined) return { number: node.number, parts: NO_PARTS };
  if (node.operator === 'add') return addSums(toSum(first), toSum(second), 1);
  if (node.operator === 'sub') return addSums(toSum(first), toSum(second), -1);
  if (node.operator === 'neg') return addSums({ number: 0, parts: NO_PARTS }, toSum(first), -1);
  return { number: 0, parts: partsOf(node) };
});

export const multiplyProducts = (first: Combination, second: Combination, sign: number): Combination => ({
  number: sign > 0 ? first.number * second.number : first.number / second.number,
  parts: mergeParts(first.parts, second.parts, sign),
});

export const toProduct: (node: Node) => Combination = cached((node) => {
  const [first, second] = node.operands;
  if (node.number !== undefined) return { number: node.number, parts: NO_PARTS };
  if (node.operator === 'mul') return multiplyProducts(toProduct(first), toProduct(second), 1);
  if (node.operator === 'div') return multiplyProducts(toProduct(first), toProduct(second), -1);
  if (node.operator === 'neg') return multiplyProducts({ number: -1, parts: NO_PARTS }, toProduct(first), 1);
  if (node.operator === 'reciprocal' || (node.operator === 'pow' && second.number === -1))
    return multiplyProducts({ number: 1, parts: NO_PARTS }, toProduct(first), -1);
  return { number: 1, parts: partsOf(node) };
});

/** The coefficients are those of the powers 0 to 3. */
type Cubic = readonly number[];

function multiplyCubics(first: Cubic, second: Cubic): Cubic | null {
  const product = Array<number>(7).fill(0);
  for (const [i, a] of first.entries()) for (const [j, b] of second.entries()) product[i + j] += a * b;
  return product.slice(4).some((coefficient) => coefficient !== 0) ? null : product.slice(0, 4);
}

/** Returns the node as a polynomial in `variable`, or null if it is none or has a degree above 3. */
export function toCubic(root: Node, variable: Node): Cubic | null {
  const expand: (node: Node) => Cubic | null = cached((node) => {
    if (node.key === variable.key) return [0, 1, 0, 0];
    if (node.number !== undefined) return [node.number, 0, 0, 0];
    const [first, second] = node.operands.map(expand);
    if (!first || second === null) return null;
    const number = node.operands[1]?.number;
    switch (node.operator) {
      case 'neg':
        return first.map((coefficient) => -coefficient);
      case 'add':
        return first.map((coefficient, power) => coefficient + second[power]);
      case 'sub':
        return first.map((coefficient, power) => coefficient - second[power]);
      case 'mul':
        return multiplyCubics(first, second);
      case 'div':
        return number ? first.map((coefficient) => coefficient / number) : null;
      case 'pow': {
        const square = number === 2 || number === 3 ? multiplyCubics(first, first) : null;
        return square && number === 3 ? multiplyCubics(square, first) : square;
      }
      default:
        return null;
    }
  });
  return expand(root);
}

/** Lists the node and all that it is computed from, except below the nodes of `ends`. */
export function listBelow(root: Node, ends: readonly Node[] = []): Node[] {
  const found = new Set([root]);
  const isEnd = (node: Node) => ends.some(({ key }) => key === node.key);
  for (const { operands } of found) for (const operand of operands) if (!isEnd(operand)) found.add(operand);
  return [...found];
}
