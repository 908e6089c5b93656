import { int64Array } from '../../numbers/codec.ts';
import { needsBigInt, partsOf } from '../../numbers/dtypes.ts';
import { broadcastIndex, readBroadcastParts } from '../../tensor/broadcast.ts';
import type { Shape } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { COMPUTE_BINARY, type Column, computeSelect, computeUnary } from './columns.ts';
import { ROUNDING } from './error-bounds.ts';
import type { InputPart, Node } from './graph.ts';
import type { ElementReader } from './walk.ts';

/** Bounds the error of an int64 that has become a double. */
const boundInteger = (value: number): number =>
  Number.isSafeInteger(value) ? 0 : Math.abs(value) * 2 * ROUNDING;

/** A block evaluates a graph in float64 for `count` consecutive elements of the output. */
export class Block {
  first = 0;
  /** These are the parts of each input, as it is stretched to the output. */
  readonly inputs: Float64Array[];
  private readonly columns: Column[] = [];

  /** `nodes` lists each node after its operands. An input that is null is not read. */
  constructor(
    private readonly nodes: readonly Node[],
    private readonly tensors: readonly (Dense | null)[],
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
    return ({ input, part }) => {
      const parts = this.inputs[input];
      const value = parts[index * (parts.length / this.count) + part];
      const tensor = this.tensors[input];
      if (Number.isSafeInteger(value) || !tensor || !needsBigInt(tensor.dtype)) return value;
      return int64Array(tensor.bytes)[broadcastIndex(tensor.shape, this.shape, this.first + index)];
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
  }
}
