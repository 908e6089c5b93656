import type { TensorType } from '../catalog/call.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { type AnyCall, accumulates, asFormulaCall } from '../formula/formula.ts';
import { listAlignedInputs, type NeededLines } from '../formula/reach.ts';
import { listTypedSteps } from '../formula/step-call.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { FLOAT64 } from '../numbers/ieee.ts';
import { Pace, type PaceOptions } from '../pace.ts';
import { broadcastIndex, broadcastShapes, stretchesTo } from '../tensor/broadcast.ts';
import { type Shape, sizeOf } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { Aggregate } from './graph/aggregates/aggregate.ts';
import { Aggregates } from './graph/aggregates/aggregates.ts';
import { TurnOver } from './graph/aggregates/term-sums.ts';
import { Block, selectSources } from './graph/block.ts';
import { FUNCTION_RULES } from './graph/error-bounds.ts';
import { listNodes, type Node } from './graph/graph.ts';
import { lowerCall } from './graph/lower.ts';
import { Results } from './graph/results.ts';
import { Solver } from './graph/solver.ts';
import { type Answer, createTarget, type Target } from './graph/target.ts';
import type { ElementReader } from './graph/walk.ts';
import { getLoadedMpfr, loadMpfr } from './mpfr.ts';
import { type Expected, LARGEST_BLOCK, type OutputReference, type Reference } from './reference.ts';

/** An input that the result does not depend on has no say in its shape. */
function findOutputShape(call: AnyCall<TensorType>, output: number): Shape {
  if (!accumulates(call))
    return broadcastShapes([...listAlignedInputs(call)].map((index) => call.inputs[index]?.shape ?? []));
  const { call: last } = listTypedSteps(asFormulaCall(call)).reduce((_, step) => step);
  return OPERATORS[last.operator].infer(last).outputs[output].shape;
}

function chooseBlockSize(nodes: readonly Node[], { format, clampsFrom }: Target): number {
  const varying = nodes.filter(({ isConstant }) => !isConstant);
  const hasFunction = varying.some(
    (node) => 'name' in node && (node.name in FUNCTION_RULES || node.name === 'pow' || node.name === 'atan2'),
  );
  // Only MPFR can round a function to float64.
  if (hasFunction && format === FLOAT64 && clampsFrom === undefined) return 256;
  return varying.length > 8 ? 1024 : LARGEST_BLOCK;
}

class GraphOutput implements OutputReference {
  readonly blockSize: number;
  private readonly roots: readonly Node[];
  private readonly nodes: readonly Node[];
  private readonly shape: Shape;
  private readonly aggregates: Aggregates;
  private readonly toCompute: readonly Aggregate[];
  private isPrepared = false;
  private paceOptions: PaceOptions = {};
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
    output: number,
    private readonly dtype: Dtype,
  ) {
    const { roots, clamps, isIntegral, aggregates } = lowerCall(call, dtype, output);
    this.roots = roots;
    this.nodes = listNodes(roots);
    this.shape = findOutputShape(call, output);
    this.aggregates = new Aggregates(call.inputs);
    this.toCompute = aggregates;
    this.target = createTarget(dtype, clamps);
    this.solver = new Solver(this.target, isIntegral);
    this.blockSize = chooseBlockSize(this.nodes, this.target);
  }

  prepare = async (options: PaceOptions, neededLines: NeededLines = []): Promise<void> => {
    this.isPrepared = true;
    this.paceOptions = { signal: options.signal, endTurn: options.endTurn };
    await this.aggregates.compute(this.toCompute, neededLines, options);
  };

  expect = async (first: number, count: number): Promise<Expected> => {
    if (!this.isPrepared) await this.prepare({});
    if (this.latest?.block.count !== count)
      this.latest = { block: this.createBlock(count), results: new Results(this.dtype, this.target, count) };
    const { block, results } = this.latest;
    block.evaluate(first);
    results.clear();
    const pace = new Pace(this.paceOptions);
    for (const [part, root] of this.roots.entries()) {
      for (const index of results.takeColumn(block.columnOf(root), part)) {
        const read = block.readerAt(index);
        this.aggregates.termSums.forgetIfMany();
        let answer = this.trySolving(root, read, pace);
        while (!answer) {
          if (pace.isTurnOver) await pace.endTurn();
          else await loadMpfr();
          answer = this.trySolving(root, read, pace);
        }
        results.takeAnswer(index, part, answer);
        // No block size can foresee how many elements need more digits, so a slow block pauses by itself.
        if (pace.isTurnOver) await pace.endTurn();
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
    const { nodes, shape, aggregates } = this;
    // An element-wise family reads the operands from the block, also one that the mathematics ignores.
    const sources =
      this.toCompute.length > 0
        ? selectSources(nodes, aggregates.sources)
        : aggregates.sources.map((input) => (input && stretchesTo(input.shape, shape) ? input : null));
    return new Block(nodes, sources, shape, count);
  }

  /** Returns undefined if the turn has ended in the middle of a sum, or if MPFR is needed and not loaded. */
  private trySolving(root: Node, read: ElementReader, pace: Pace): Answer | undefined {
    const { termSums } = this.aggregates;
    const m = getLoadedMpfr();
    termSums.pace = pace;
    try {
      return this.solver.solveQuickly(root, read) ?? (m && this.solver.solvePrecisely(m, root, read));
    } catch (error) {
      if (error instanceof TurnOver) return undefined;
      throw error;
    } finally {
      termSums.pace = undefined;
    }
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

/** This reference serves every family but `unary`, and formulas. docs/reference.md explains its stages. */
export const GRAPH_REFERENCE: Reference = {
  open: (call, output, dtype) => new GraphOutput(call, output, dtype),
  createSources(call, output) {
    const aligned = output === 0 ? listAlignedInputs(call) : new Set();
    const shape = findOutputShape(call, output);
    return (element) =>
      call.inputs.map((input, index) =>
        input && aligned.has(index) ? broadcastIndex(input.shape, shape, element) : null,
      );
  },
};
