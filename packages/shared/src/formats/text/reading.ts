import type { Phrase } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import type { Value } from '../../numbers/value.ts';
import type { Shape } from '../../tensor/shape.ts';

export interface Reading {
  shape: Shape;
  values: Value[];
  /** Where the text names or implies one. */
  dtype?: Dtype;
  /** The values may not be those of the tensor that was printed. */
  warnings: Phrase[];
  /** What the reader skipped or had to decide. */
  notes: Phrase[];
}
