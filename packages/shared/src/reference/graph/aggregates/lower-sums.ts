import { checkShapes, linesOf, matricesOf } from '../../../catalog/accumulating/axes.ts';
import { epsilonOf } from '../../../catalog/accumulating/norms.ts';
import { type Call, presentInputs, type TensorType } from '../../../catalog/call.ts';
import { accumulatingOf } from '../../../catalog/operators.ts';
import type { FormulaStep } from '../../../formula/formula.ts';
import type { TypedStep } from '../../../formula/step-call.ts';
import type { Lines } from '../../../tensor/lines.ts';
import type { Shape } from '../../../tensor/shape.ts';
import { swapLastAxes } from '../../../tensor/transpose.ts';
import type { Node } from '../graph.ts';
import type { RealAlgebra } from '../real-algebra.ts';
import type { Aggregate, LineOperation, Operation } from './aggregate.ts';

/** This class writes the operators that accumulate as aggregates and element-wise nodes. */
export class SumLowering {
  readonly aggregates: Aggregate[] = [];
  private readonly indexes = new Map<string, number>();
  private step = 0;

  /** The aggregates are numbered from `firstIndex` on, after the call's inputs. */
  constructor(
    private readonly real: RealAlgebra,
    private readonly firstIndex: number,
  ) {}

  /** `operands` has a node for each of the call's inputs. Returns a node for each of its outputs. */
  lower(
    step: number,
    typed: TypedStep,
    operands: readonly (Node | undefined)[],
    swaps: FormulaStep['swaps'],
  ): Node[] {
    const { real } = this;
    const { call, output } = typed;
    const rules = accumulatingOf(call.operator);
    checkShapes(rules, call);
    this.step = step;
    const [x = real.constant(0), weight = real.constant(1), bias] = operands;
    if (rules.kind === 'matmul') return [this.multiply(call, [x, weight], swaps)];
    const lines = linesOf(rules, call);
    const sum = (term: Node, shape = lines.keptShape): Node => this.aggregateLines('sum', term, lines, shape);
    if (rules.kind === 'scan') return [this.aggregateLines('scan', x, lines, lines.shape)];
    if (rules.kind === 'softmax') return [this.softmax(x, lines, call.operator === 'log_softmax')];
    if (rules.kind === 'reduction')
      return [real.div(sum(x, output.shape), call.operator === 'mean' ? lines.length : 1)];

    const rstdOf = (centred: Node): Node =>
      real.apply('rsqrt', real.add(real.div(sum(real.square(centred)), lines.length), epsilonOf(call)));
    if (call.operator === 'rms_norm') return [real.mul(real.mul(x, rstdOf(x)), weight), rstdOf(x)];
    // Dividing last keeps the difference exact, so a term that equals the mean gives a zero that can be proved.
    const centred = real.div(real.sub(real.mul(x, lines.length), sum(x)), lines.length);
    const scaled = real.mul(real.mul(centred, rstdOf(centred)), weight);
    return [bias ? real.add(scaled, bias) : scaled, real.div(sum(x), lines.length), rstdOf(centred)];
  }

  private multiply(call: Call<TensorType>, nodes: Node[], swaps: FormulaStep['swaps']): Node {
    const [left, right] = presentInputs(call).map(({ shape }, index) => {
      const isTransposed = Boolean(swaps?.[index]);
      return { node: nodes[index], shape: isTransposed ? swapLastAxes(shape) : shape, isTransposed };
    });
    const matrices = matricesOf(call);
    const key = [left, right].map(({ node, shape, isTransposed }) => [node.id, shape, isTransposed]);
    return this.real.input(this.add(key, { kind: 'product', left, right, matrices }, matrices.shape), 0);
  }

  /**
   * The largest term is left out of the sum, and counts as exactly 1. Then the logarithm of a sum that is nearly 1
   * keeps its digits.
   */
  private softmax(x: Node, lines: Lines, takesLogarithm: boolean): Node {
    const { real } = this;
    const largest = this.addLines('largest', x, lines, lines.keptShape);
    const isLargest = real.input(
      this.add([largest], { kind: 'isLargest', of: largest, lines }, lines.shape),
      0,
    );
    const zeroOrNan = real.sub(x, x);
    const shifted = real.ifEqual(isLargest, 1, zeroOrNan, real.sub(x, real.input(largest, 0)));
    const power = real.apply('exp', shifted);
    const term = real.ifEqual(isLargest, 1, zeroOrNan, power);
    const sum = { kind: 'sum', term, lines, powers: { x, largest } } as const;
    const others = real.input(this.add([term.id], sum, lines.keptShape), 0);
    return takesLogarithm
      ? real.sub(shifted, real.apply('log1p', others))
      : real.div(power, real.add(1, others));
  }

  private aggregateLines(kind: LineOperation['kind'], term: Node, lines: Lines, shape: Shape): Node {
    return this.real.input(this.addLines(kind, term, lines, shape), 0);
  }

  private addLines(kind: LineOperation['kind'], term: Node, lines: Lines, shape: Shape): number {
    return this.add([term.id, lines.shape, lines.axes], { kind, term, lines }, shape);
  }

  /** The same aggregate is made once, so that the graph sees equal expressions as equal. */
  private add(content: unknown[], operation: Operation, shape: Shape): number {
    const key = JSON.stringify([operation.kind, shape, content]);
    const index = this.indexes.get(key) ?? this.aggregates.push({ ...operation, shape, steps: [] }) - 1;
    this.indexes.set(key, index);
    const { steps } = this.aggregates[index];
    if (!steps.includes(this.step)) steps.push(this.step);
    return this.firstIndex + index;
  }
}
