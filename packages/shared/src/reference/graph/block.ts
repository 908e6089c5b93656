import { InputError } from '../../messages/phrase.ts';
import { int64Array, partsAt } from '../../numbers/codec.ts';
import { needsBigInt, partsOf } from '../../numbers/dtypes.ts';
import { broadcastIndex, readBroadcastParts } from '../../tensor/broadcast.ts';
import type { Shape } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { COMPUTE_BINARY, type Column, computeSelect, computeUnary } from './columns.ts';
import { ROUNDING } from './error-bounds.ts';
import type { InputPart, Node } from './graph.ts';
import type { Arithmetic, ElementReader } from './walk.ts';

/** Bounds the error of an int64 that has become a double. */
const boundInteger = (value: number): number =>
  Number.isSafeInteger(value) ? 0 : Math.abs(value) * 2 * ROUNDING;

/** A computed tensor is known only within the sum of the sizes of its `errors`. */
export interface Computed extends Dense {
  errors: Dense[];
  /** Gives one element as exactly as the arithmetic can. */
  refine<T>(element: number, arithmetic: Arithmetic<T>): T;
}

/** A graph's input nodes read these tensors. */
export type Source = Dense | Computed;

/** Reads the sources as they are stretched to `shape`, at one element. */
export function createReader(
  sources: readonly (Source | null)[],
  shape: Shape,
  element: number,
): ElementReader {
  return ({ input, part }, arithmetic) => {
    const source = sources[input];
    if (!source) throw new InputError('call.noInput');
    const index = broadcastIndex(source.shape, shape, element);
    if ('refine' in source) return source.refine(index, arithmetic);
    return arithmetic.from(
      needsBigInt(source.dtype) ? int64Array(source.bytes)[index] : partsAt(source, index)[part],
    );
  };
}

/** Returns null for each source that the nodes do not read. */
export function selectSources(
  nodes: readonly Node[],
  sources: readonly (Source | null)[],
): (Source | null)[] {
  return sources.map((source, index) =>
    nodes.some((node) => node.kind === 'input' && node.input === index) ? source : null,
  );
}

/** A block evaluates a graph in float64 for `count` consecutive elements of the output. */
export class Block {
  first = 0;
  /** These are the parts of each input, as it is stretched to the output. */
  readonly inputs: Float64Array[];
  private readonly columns: Column[] = [];
  private scratch?: Float64Array;

  /** `nodes` lists each node after its operands. An input that is null is not read. */
  constructor(
    private readonly nodes: readonly Node[],
    private readonly tensors: readonly (Source | null)[],
    private readonly shape: Shape,
    readonly count: number,
  ) {
    this.inputs = tensors.map((tensor) => new Float64Array(count * (tensor ? partsOf(tensor.dtype) : 1)));
    const storage = new Float64Array(2 * count * nodes.length);
    const slice = (index: number): Float64Array => storage.subarray(index * count, (index + 1) * count);
    for (const [index, node] of nodes.entries()) {
      this.columns[node.id] = { values: slice(2 * index), bounds: slice(2 * index + 1) };
      if (node.isConstant) this.computeConstant(node);
    }
  }

  evaluate(first: number): void {
    this.first = first;
    for (const [index, tensor] of this.tensors.entries())
      if (tensor) readBroadcastParts(tensor, this.shape, first, this.inputs[index]);
    for (const node of this.nodes) if (!node.isConstant) this.compute(node, (id) => this.columns[id]);
  }

  holds(element: number): boolean {
    return element >= this.first && element < this.first + this.count;
  }

  columnOf(node: Node): Column {
    return this.columns[node.id];
  }

  /** `index` counts from the block's first element. */
  readerAt(index: number): ElementReader {
    return (node, arithmetic) => {
      const parts = this.inputs[node.input];
      const tensor = this.tensors[node.input];
      if (tensor && ('refine' in tensor || needsBigInt(tensor.dtype)))
        return createReader(this.tensors, this.shape, this.first + index)(node, arithmetic);
      return arithmetic.from(parts[index * (parts.length / this.count) + node.part]);
    };
  }

  private computeConstant(node: Node): void {
    const { values, bounds } = this.columns[node.id];
    this.compute(node, (id) => {
      const column = this.columns[id];
      return { values: column.values.subarray(0, 1), bounds: column.bounds.subarray(0, 1) };
    });
    values.fill(values[0]);
    bounds.fill(bounds[0]);
  }

  private compute(node: Node, columnAt: (id: number) => Column): void {
    const result = columnAt(node.id);
    const operands = node.operands.map(({ id }) => columnAt(id));
    switch (node.kind) {
      case 'input':
        this.copyInput(node, result);
        break;
      case 'constant':
        result.values.fill(Number(node.value));
        result.bounds.fill(typeof node.value === 'bigint' ? boundInteger(Number(node.value)) : 0);
        break;
      case 'unary':
        computeUnary(node.name, result, operands[0]);
        break;
      case 'binary':
        COMPUTE_BINARY[node.name](result, operands[0], operands[1]);
        break;
      case 'select':
        computeSelect(node.order, result, operands);
    }
  }

  private copyInput({ input, part }: InputPart, { values, bounds }: Column): void {
    const parts = this.inputs[input];
    const tensor = this.tensors[input];
    if (parts.length === values.length) values.set(parts);
    else for (let i = 0; i < values.length; i++) values[i] = parts[2 * i + part];
    if (tensor && needsBigInt(tensor.dtype))
      for (let i = 0; i < values.length; i++) bounds[i] = boundInteger(values[i]);
    if (!tensor || !('errors' in tensor)) return;
    bounds.fill(0);
    for (const error of tensor.errors) {
      this.scratch ??= new Float64Array(this.count);
      const sizes = readBroadcastParts(error, this.shape, this.first, this.scratch);
      for (let i = 0; i < sizes.length; i++) bounds[i] += Math.abs(sizes[i]);
    }
  }
}
