import { coverage } from '@aclnn-playground/shared/analysis/compare';
import { type BuiltInput, buildInput, typedValues } from '@aclnn-playground/shared/experiment/build';
import type { TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import {
  editedBits,
  editedValue,
  isGenerator,
  type Values,
  valuesOf,
} from '@aclnn-playground/shared/experiment/values';
import { writeText } from '@aclnn-playground/shared/formats/text/write-text';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement, printValue } from '@aclnn-playground/shared/numbers/print';
import type { PaceOptions } from '@aclnn-playground/shared/pace';
import { checkCount, type Shape, sameShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import type { Layout } from '@aclnn-playground/shared/tensor/tensor';
import { parseView } from '@aclnn-playground/shared/tensor/view';

/** A text area with more than this is slow to type in. */
const MAX_TEXT_ELEMENTS = 20_000;
const MAX_TEXT_CHARACTERS = 25 * MAX_TEXT_ELEMENTS;

export interface SheetInfo {
  id: number;
  /** Of the storage. */
  shape: Shape;
  view: Layout;
  /** The one that the source names. */
  dtype?: Dtype;
  warnings: Phrase[];
  notes: Phrase[];
}

export interface Cell {
  /** As it was typed, and as a number. */
  text: string;
  value: string;
  edited: boolean;
  outside: boolean;
}

/** A tensor as the user gave it, and what it becomes in each dtype. */
export class Sheet {
  readonly info: SheetInfo;
  private readonly own: Values;
  private readonly values: Values;
  private readonly inputs = new Map<Dtype, BuiltInput>();
  private elements?: Int32Array;

  constructor(
    id: number,
    readonly spec: TensorSpec,
    like?: Sheet,
  ) {
    const generated = isGenerator(spec.source);
    const reusable = like && (!generated || sameShape(like.own.shape, spec.shape ?? []));
    this.own = reusable ? like.own : valuesOf({ source: spec.source, shape: generated ? spec.shape : null });
    const shape = spec.shape ?? this.own.shape;
    checkCount(shape, sizeOf(this.own.shape));
    for (const [index, edit] of Object.entries(spec.edits))
      if (like?.spec.edits[index] !== edit) editedValue(edit);
    this.values = { ...this.own, shape };
    const { dtype, warnings, notes } = this.own;
    this.info = { id, shape, view: parseView(spec.view, shape), dtype, warnings, notes };
  }

  async input(dtype: Dtype, options: PaceOptions): Promise<BuiltInput> {
    const built = this.inputs.get(dtype) ?? (await buildInput(this.values, this.spec, dtype, options));
    this.inputs.set(dtype, built);
    return built;
  }

  typed(dtype: Dtype) {
    return typedValues(this.values, this.spec, dtype);
  }

  cells(indexes: number[], dtype: Dtype): Cell[] {
    const print = this.printer(dtype);
    return indexes.map((index) => {
      const [edit, value] = [this.spec.edits[index], print(index)];
      return {
        text: typeof edit === 'string' ? edit : value,
        value,
        edited: edit !== undefined,
        outside: this.elementAt(index) < 0,
      };
    });
  }

  /** A cell's place in the view's order, or -1 outside the view. */
  elementAt(cell: number): number {
    if (this.spec.view) this.elements ??= coverage(this.info.view, sizeOf(this.info.shape));
    return this.elements?.[cell] ?? cell;
  }

  /** Undefined when there is too much to edit as text. */
  text(dtype: Dtype): string | undefined {
    const { source, edits } = this.spec;
    if ('text' in source && Object.keys(edits).length === 0)
      return source.text.length <= MAX_TEXT_CHARACTERS ? source.text : undefined;
    return sizeOf(this.info.shape) <= MAX_TEXT_ELEMENTS
      ? writeText(this.info.shape, this.printer(dtype))
      : undefined;
  }

  private printer(dtype: Dtype): (index: number) => string {
    const [typed, { stored }] = [this.typed(dtype), this.values];
    return (index) => {
      const edit = this.spec.edits[index];
      if (typeof edit === 'object') return printElement(editedBits(edit), 0);
      return stored && edit === undefined ? printElement(stored, index) : printValue(typed(index));
    };
  }
}
