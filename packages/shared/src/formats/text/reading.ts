import type { Phrase } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import type { Value } from '../../numbers/value.ts';
import type { Shape } from '../../tensor/shape.ts';

export interface Reading {
  shape: Shape;
  values: Value[];
  /** The dtype is set if the text names or implies one. */
  dtype?: Dtype;
  /** A warning says that the values may differ from those of the tensor that was printed. */
  warnings: Phrase[];
  /** A note says what the reader skipped or had to decide. */
  notes: Phrase[];
}
