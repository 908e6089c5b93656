import { viewIndexes } from '@aclnn-playground/shared/analysis/compare';
import { profileSizes, type SizeProfile } from '@aclnn-playground/shared/analysis/size-profile';
import {
  type BuiltInput,
  buildInput,
  givenDtype,
  typedValues,
} from '@aclnn-playground/shared/experiment/build';
import { isGenerator, type TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import { editedBits, editedValue, type Values, valuesOf } from '@aclnn-playground/shared/experiment/values';
import { mayBeBits } from '@aclnn-playground/shared/formats/text/decimal-notation';
import { writeText } from '@aclnn-playground/shared/formats/text/write-text';
import { type Phrase, phrase } from '@aclnn-playground/shared/messages/phrase';
import { type Dtype, isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement, printValue } from '@aclnn-playground/shared/numbers/print';
import { checkCount, type Shape, sameShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { type Layout, type Tensor, toDense } from '@aclnn-playground/shared/tensor/tensor';
import { parseView } from '@aclnn-playground/shared/tensor/view';
import { ReleasedError } from './errors.ts';

export interface InputInfo {
  key: string;
  /** The whole storage has this shape. */
  shape: Shape;
  /** The text or the file itself has this shape, and the user may have chosen another. */
  sourceShape: Shape;
  view: Layout;
  /** The source names this dtype. */
  dtype?: Dtype;
  hasComplex?: boolean;
  warnings: Phrase[];
  notes: Phrase[];
}

export interface Cell {
  /** `text` is the cell as it was typed, and `value` is its number. */
  text: string;
  value: string;
  edited: boolean;
  outside: boolean;
}

function warnOfBits(edits: TensorSpec['edits']): Phrase[] {
  const word = Object.values(edits).find((edit) => typeof edit === 'string' && mayBeBits(edit.trim()));
  return typeof word === 'string' ? [phrase('text.cellBits', { word })] : [];
}

/** An input tensor is a tensor as the user gave it, and what it becomes in each dtype. */
export class InputTensor {
  readonly info: InputInfo;
  private readonly sourceValues: Values;
  private readonly values: Values;
  private readonly built = new Map<Dtype, Promise<BuiltInput>>();
  private readonly building = new AbortController();
  private elements?: Int32Array;
  private sizes?: Promise<SizeProfile>;

  /** `twin` has the same source, so its values need not be read again. */
  constructor(
    key: string,
    readonly spec: TensorSpec,
    twin?: InputTensor,
  ) {
    const generated = isGenerator(spec.source);
    const isReusable = twin && (!generated || sameShape(twin.sourceValues.shape, spec.shape ?? []));
    this.sourceValues = isReusable
      ? twin.sourceValues
      : valuesOf({ source: spec.source, shape: generated ? spec.shape : null });
    const { shape: sourceShape, dtype, hasComplex, notes } = this.sourceValues;
    const warnings = [...this.sourceValues.warnings, ...warnOfBits(spec.edits)];
    const shape = spec.shape ?? sourceShape;
    checkCount(shape, sizeOf(sourceShape));
    // Reading each new edit refuses the tensor now, where the user typed it, and not later in the run.
    for (const [index, edit] of Object.entries(spec.edits))
      if (twin?.spec.edits[index] !== edit) editedValue(edit);
    this.values = { ...this.sourceValues, shape };
    this.info = {
      key,
      shape,
      sourceShape,
      view: parseView(spec.view, shape),
      dtype,
      hasComplex,
      warnings,
      notes,
    };
  }

  build(dtype: Dtype): Promise<BuiltInput> {
    const { signal } = this.building;
    const built = this.built.get(dtype) ?? buildInput(this.values, this.spec, dtype, { signal });
    this.built.set(dtype, built);
    return built;
  }

  /** Returns the values as they were given for `dtype`. The targets share this tensor. */
  async buildGiven(dtype: Dtype): Promise<Tensor> {
    return (await this.build(givenDtype(this.values, this.spec, dtype))).tensor;
  }

  /** Describes the sizes of the values as they were given. */
  profile(): Promise<SizeProfile> {
    const { dtype, hasComplex } = this.info;
    const widest = hasComplex || (dtype && isComplex(dtype)) ? 'complex128' : 'float64';
    const { signal } = this.building;
    this.sizes ??= this.buildGiven(widest).then((given) => profileSizes(toDense(given), { signal }));
    return this.sizes;
  }

  stopBuilding(): void {
    this.building.abort(new ReleasedError());
  }

  typed(dtype: Dtype) {
    return typedValues(this.values, this.spec, dtype);
  }

  cells(indexes: number[], dtype: Dtype): Cell[] {
    const print = this.printer(dtype);
    return indexes.map((index) => {
      const edit = this.spec.edits[index];
      const value = print(index);
      return {
        text: typeof edit === 'string' ? edit : value,
        value,
        edited: edit !== undefined,
        outside: this.elementAt(index) < 0,
      };
    });
  }

  /** Returns a cell's index in the view's order, or -1 for a cell outside the view. */
  elementAt(cell: number): number {
    if (this.spec.view) this.elements ??= viewIndexes(this.info.view, sizeOf(this.info.shape));
    return this.elements?.[cell] ?? cell;
  }

  /** Returns undefined for a tensor with too many elements. */
  printText(dtype: Dtype, maxElements: number): string | undefined {
    const { shape } = this.info;
    return sizeOf(shape) <= maxElements ? writeText(shape, this.printer(dtype)) : undefined;
  }

  private printer(dtype: Dtype): (index: number) => string {
    const typed = this.typed(dtype);
    const { stored } = this.values;
    return (index) => {
      const edit = this.spec.edits[index];
      if (typeof edit === 'object') return printElement(editedBits(edit), 0);
      return stored && edit === undefined ? printElement(stored, index) : printValue(typed(index));
    };
  }
}
