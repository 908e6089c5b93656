import type { Mask, NeededLines } from '../../../formula/reach.ts';
import { countOf } from '../../../numbers/codec.ts';
import { DTYPE_INFO } from '../../../numbers/dtypes.ts';
import { powerOfTwo } from '../../../numbers/float-format.ts';
import { Pace, type PaceOptions, withinShare } from '../../../pace.ts';
import { readAll } from '../../../tensor/line-copy.ts';
import type { Lines } from '../../../tensor/lines.ts';
import { type Shape, sizeOf } from '../../../tensor/shape.ts';
import type { Dense } from '../../../tensor/tensor.ts';
import { indexBeforeTranspose, transposeValues } from '../../../tensor/transpose.ts';
import { createBall } from '../ball.ts';
import { Block, type Computed, createReader, type Source, selectSources } from '../block.ts';
import { listNodes, type Node } from '../graph.ts';
import { ScaledArithmetic } from '../scaled-arithmetic.ts';
import { type Arithmetic, Walk } from '../walk.ts';
import type { Aggregate, Estimate, Factor, LineOperation } from './aggregate.ts';
import { estimateLargest, estimateSums } from './estimate-lines.ts';
import { estimateProduct } from './estimate-product.ts';
import { createPowerSummer } from './power-sums.ts';
import { createProductRefiner, type ReadFactor } from './refined-product.ts';
import { TermSums } from './term-sums.ts';

const BLOCK = 4096;
/** An estimate with a smaller relative error is as good as a new sum in twice float64's digits. */
const SHARP = powerOfTwo(-80);

const asFloat64 = (values: Float64Array, shape: Shape): Dense => ({
  dtype: 'float64',
  shape,
  bytes: new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
});

/** Says whether some of the elements from `first` to before `end` are needed. */
type NeedTest = (first: number, end: number) => boolean;

function testLines({ isConsecutive, length }: Lines, needed: Mask | undefined): NeedTest | undefined {
  if (!needed || !isConsecutive) return undefined;
  return (first, end) => needed.subarray(Math.floor(first / length), Math.ceil(end / length)).includes(1);
}

/**
 * This class computes a graph's aggregates in float64, each with a bound on its error. An element that needs
 * more digits is summed again from its terms.
 */
export class Aggregates {
  /** These are the call's inputs, and then the aggregates that have been computed. */
  readonly sources: (Source | null)[];
  readonly termSums = new TermSums();
  private readonly picked = new Map<number, Int32Array>();

  constructor(inputs: readonly (Dense | null)[]) {
    this.sources = [...inputs];
  }

  async compute(
    aggregates: readonly Aggregate[],
    neededLines: NeededLines,
    options: PaceOptions,
  ): Promise<void> {
    for (const [index, aggregate] of aggregates.entries()) {
      const pace = new Pace(withinShare(options, index / aggregates.length, (index + 1) / aggregates.length));
      const needed = aggregate.steps
        .map((step) => neededLines[step])
        .reduce((all, own) => all && own && all.map((mark, line) => mark | own[line]));
      const estimate = await this.estimate(aggregate, needed, pace);
      this.sources.push(this.createSource(aggregate, estimate));
    }
  }

  private async estimate(aggregate: Aggregate, needed: Mask | undefined, pace: Pace): Promise<Estimate> {
    if (aggregate.kind === 'product') {
      const left = await this.evaluateFactor(aggregate.left, pace);
      return estimateProduct(
        aggregate.matrices,
        left,
        await this.evaluateFactor(aggregate.right, pace),
        needed,
        pace,
      );
    }
    const { lines } = aggregate;
    if (aggregate.kind === 'isLargest') {
      const values = new Float64Array(sizeOf(lines.shape));
      for (const [line, element] of this.picked.get(aggregate.of)?.entries() ?? [])
        if (needed?.[line] !== 0) values[element] = 1;
      return { values };
    }
    const terms = await this.evaluate(aggregate.term, lines.shape, pace, testLines(lines, needed));
    if (aggregate.kind !== 'largest')
      return {
        ...(await estimateSums(aggregate, terms, needed, pace)),
        sharpen: this.findPowerSummer(aggregate),
      };
    const largest = await estimateLargest(lines, terms, needed, pace);
    this.picked.set(this.sources.length, largest.picked);
    return largest;
  }

  /** Returns the call's input if the node is that input itself, unstretched and exact as doubles. */
  private findPlainInput(node: Node, shape: Shape): Dense | undefined {
    const source = node.kind === 'input' ? this.sources[node.input] : null;
    if (!source || 'errors' in source || DTYPE_INFO[source.dtype].kind !== 'float') return undefined;
    return countOf(source) === sizeOf(shape) ? source : undefined;
  }

  private findPowerSummer({ powers, lines }: LineOperation): Estimate['sharpen'] {
    const x = powers && this.findPlainInput(powers.x, lines.shape);
    const picked = powers && this.picked.get(powers.largest);
    return x && picked && createPowerSummer(x, lines, picked, this.termSums);
  }

  private async evaluate(root: Node, shape: Shape, pace: Pace, isNeeded?: NeedTest): Promise<Estimate> {
    const input = isNeeded ? undefined : this.findPlainInput(root, shape);
    if (input) return { values: await readAll(input, pace), isShort: input.dtype !== 'float64' };
    const nodes = listNodes([root]);
    const sources = selectSources(nodes, this.sources);
    const count = sizeOf(shape);
    const estimate: Estimate = { values: new Float64Array(count) };
    let block: Block | undefined;
    for (let first = 0; first < count; first += BLOCK) {
      const length = Math.min(BLOCK, count - first);
      if (isNeeded?.(first, first + length) === false) continue;
      if (block?.count !== length) block = new Block(nodes, sources, shape, length);
      block.evaluate(first);
      const { values, bounds } = block.columnOf(root);
      estimate.values.set(values, first);
      if (!isAllZero(bounds)) {
        estimate.bounds ??= new Float64Array(count);
        estimate.bounds.set(bounds, first);
      }
      if (pace.isTurnOver) await pace.endTurn();
    }
    return estimate;
  }

  private async evaluateFactor({ node, shape, isTransposed }: Factor, pace: Pace): Promise<Estimate> {
    const estimate = await this.evaluate(node, shape, pace);
    if (!isTransposed) return estimate;
    const { values, bounds } = estimate;
    return {
      ...estimate,
      values: transposeValues(values, shape),
      bounds: bounds && transposeValues(bounds, shape),
    };
  }

  private createSource(aggregate: Aggregate, estimate: Estimate): Computed {
    const { shape } = aggregate;
    const { values, rests, bounds, sharpen } = estimate;
    const id = this.sources.length;
    const refineProduct = sharpen ? undefined : this.findProductRefiner(aggregate);
    return {
      ...asFloat64(values, shape),
      errors: [rests, bounds].flatMap((part) => (part ? asFloat64(part, shape) : [])),
      refine: (element, arithmetic) => {
        const estimated = createBall(values[element], bounds?.[element] ?? 0, rests?.[element] ?? 0);
        const ball = (estimated.bound > 0 && sharpen?.(element)) || estimated;
        if (ball.bound === 0) {
          const high = arithmetic.from(ball.high);
          return ball.low === 0 ? high : arithmetic.binary('add', high, arithmetic.from(ball.low));
        }
        // The scaled arithmetic could find no better ball from the same terms.
        const refined = arithmetic instanceof ScaledArithmetic ? refineProduct?.(element) : undefined;
        const isEnough = refined || ball.bound < Math.abs(ball.high) * SHARP;
        const enclosed = isEnough ? arithmetic.enclose?.(refined ?? ball) : undefined;
        return enclosed ?? this.computeFromTerms(aggregate, id, element, arithmetic);
      },
    };
  }

  private readFactor<T>(
    { node, shape, isTransposed }: Factor,
    element: number,
    arithmetic: Arithmetic<T>,
  ): T {
    const at = isTransposed ? indexBeforeTranspose(shape, element) : element;
    return new Walk(arithmetic, createReader(this.sources, shape, at)).evaluate(node);
  }

  private findProductRefiner(aggregate: Aggregate): Estimate['sharpen'] {
    if (aggregate.kind !== 'product') return undefined;
    const read: ReadFactor = (side, element, arithmetic) =>
      this.readFactor(aggregate[side], element, arithmetic);
    return createProductRefiner(aggregate.matrices, read, this.termSums);
  }

  private computeFromTerms<T>(
    aggregate: Aggregate,
    id: number,
    element: number,
    arithmetic: Arithmetic<T>,
  ): T {
    const walk = (node: Node, shape: Shape, at: number): T =>
      new Walk(arithmetic, createReader(this.sources, shape, at)).evaluate(node);
    if (aggregate.kind === 'product') {
      const { left, right, matrices } = aggregate;
      const starts = matrices.factorsOf(element);
      return this.termSums.sum(`${id} ${element}`, matrices.depth, arithmetic, (k) =>
        arithmetic.binary(
          'mul',
          this.readFactor(left, starts.left + k, arithmetic),
          this.readFactor(right, starts.right + k * matrices.columns, arithmetic),
        ),
      );
    }
    if (aggregate.kind === 'isLargest') throw new TypeError('A mark of the largest term is always exact.');
    const { kind, term, lines } = aggregate;
    if (kind === 'largest') return walk(term, lines.shape, this.picked.get(id)?.[element] ?? 0);
    const line = kind === 'scan' ? lines.lineOf(element) : element;
    const count = kind === 'scan' ? lines.termOf(element) + 1 : lines.length;
    return this.termSums.sum(`${id} ${line}`, count, arithmetic, (index) =>
      walk(term, lines.shape, lines.elementAt(line, index)),
    );
  }
}

function isAllZero(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] !== 0) return false;
  return true;
}
