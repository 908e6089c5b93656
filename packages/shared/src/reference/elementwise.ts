import type { TensorType } from '../catalog/call.ts';
import type { AnyCall } from '../formula/formula.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { FLOAT64 } from '../numbers/ieee.ts';
import { Pace } from '../pace.ts';
import { broadcastIndex, broadcastShapes, stretchesTo } from '../tensor/broadcast.ts';
import { type Shape, sizeOf } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';
import { Block } from './elementwise/block.ts';
import { FUNCTION_RULES } from './elementwise/error-bounds.ts';
import { listNodes, type Node } from './elementwise/graph.ts';
import { listReadInputs, lowerCall } from './elementwise/lower.ts';
import { Results } from './elementwise/results.ts';
import { Solver } from './elementwise/solver.ts';
import { type Answer, createTarget, type Target } from './elementwise/target.ts';
import { getLoadedMpfr, loadMpfr } from './mpfr.ts';
import type { Expected, OutputReference, Reference } from './reference.ts';

/** An input that the result does not depend on has no say in its shape. */
function findOutputShape({ inputs }: AnyCall<TensorType>, read: Set<number>): Shape {
  return broadcastShapes([...read].map((index) => inputs[index]?.shape ?? []));
}

function chooseBlockSize(nodes: readonly Node[], { format, clampsFrom }: Target): number {
  const varying = nodes.filter(({ isConstant }) => !isConstant);
  const hasFunction = varying.some(
    (node) => 'name' in node && (node.name in FUNCTION_RULES || node.name === 'pow' || node.name === 'atan2'),
  );
  // Only MPFR can round a function to float64.
  if (hasFunction && format === FLOAT64 && clampsFrom === undefined) return 256;
  return varying.length > 8 ? 1024 : 4096;
}

class ElementwiseOutput implements OutputReference {
  readonly blockSize: number;
  private readonly roots: readonly Node[];
  private readonly nodes: readonly Node[];
  private readonly shape: Shape;
  private readonly tensors: readonly (Dense | null)[];
  private readonly target: Target;
  private readonly solver: Solver;
  private latest?: { block: Block; results: Results };
  /** `isBeyondFloat64` has a block of its own, so that it overwrites no array that `expect` has returned. */
  private probe?: Block;
  /** The analysis asks about one element several times in a row. */
  private lastAsked = -1;
  private sizesBeyond: number[] = [];

  constructor(
    call: AnyCall<Dense>,
    private readonly dtype: Dtype,
  ) {
    const { roots, clamps, isIntegral } = lowerCall(call, dtype);
    this.roots = roots;
    this.nodes = listNodes(roots);
    this.shape = findOutputShape(call, listReadInputs(call));
    this.tensors = call.inputs.map((input) => (input && stretchesTo(input.shape, this.shape) ? input : null));
    this.target = createTarget(dtype, clamps);
    this.solver = new Solver(this.target, isIntegral);
    this.blockSize = chooseBlockSize(this.nodes, this.target);
  }

  expect = async (first: number, count: number): Promise<Expected> => {
    if (this.latest?.block.count !== count)
      this.latest = { block: this.createBlock(count), results: new Results(this.dtype, this.target, count) };
    const { block, results } = this.latest;
    block.evaluate(first);
    results.clear();
    const pace = new Pace({});
    for (const [part, root] of this.roots.entries()) {
      for (const index of results.takeColumn(block.columnOf(root), part)) {
        const read = block.readerAt(index);
        let answer = this.solver.solveQuickly(root, read);
        if (!answer) {
          // No block size can foresee how many elements need MPFR, so a slow block pauses by itself.
          if (pace.isTurnOver) await pace.endTurn();
          answer = this.solver.solvePrecisely(await loadMpfr(), root, read);
        }
        results.takeAnswer(index, part, answer);
      }
    }
    return results.toExpected(block.inputs);
  };

  isBeyondFloat64 = (element: number, size: number): boolean => {
    if (size !== 0 && size !== Infinity) return false;
    if (element !== this.lastAsked) {
      const parts = this.roots.map((_, part) => this.findExtreme(element, part));
      // A part that is really infinite makes the whole number so.
      const areFinite = parts.every(({ nearest, isBeyond }) => isBeyond || Number.isFinite(nearest));
      this.sizesBeyond = parts
        .filter(({ isBeyond }) => areFinite && isBeyond)
        .map(({ nearest }) => Math.abs(nearest));
      this.lastAsked = element;
    }
    return this.sizesBeyond.includes(size);
  };

  private createBlock(count: number): Block {
    return new Block(this.nodes, this.tensors, this.shape, count);
  }

  /** The caller has the element's result from some reference, so MPFR is loaded if the element needs it. */
  private findExtreme(element: number, part: number): Pick<Answer, 'nearest' | 'isBeyond'> {
    if (this.latest?.block.holds(element)) {
      const { block, results } = this.latest;
      const at = (element - block.first) * this.roots.length + part;
      return { nearest: results.exact[at], isBeyond: results.beyond[at] === 1 };
    }
    if (!this.probe?.holds(element)) {
      const first = element - (element % this.blockSize);
      const count = Math.min(this.blockSize, sizeOf(this.shape) - first);
      if (this.probe?.count !== count) this.probe = this.createBlock(count);
      this.probe.evaluate(first);
    }
    const root = this.roots[part];
    const index = element - this.probe.first;
    const { values, bounds } = this.probe.columnOf(root);
    if (bounds[index] === 0) return { nearest: values[index] };
    const read = this.probe.readerAt(index);
    const answer = this.solver.solveQuickly(root, read);
    const m = getLoadedMpfr();
    if (answer || !m) return answer ?? { nearest: values[index] };
    return this.solver.solvePrecisely(m, root, read);
  }
}

/** This reference serves the family `elementwise`, and formulas. docs/reference.md explains its stages. */
export const ELEMENTWISE_REFERENCE: Reference = {
  open: (call, _output, dtype) => new ElementwiseOutput(call, dtype),
  sources(call, _output, element) {
    const read = listReadInputs(call);
    const shape = findOutputShape(call, read);
    return call.inputs.map((input, index) =>
      input && read.has(index)
        ? { shape: [], strides: [], offset: broadcastIndex(input.shape, shape, element) }
        : null,
    );
  },
};
