import type { Phrase } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import type { Shape } from '../../tensor/shape.ts';
import type { ValueList } from './value-list.ts';

export interface Reading {
  shape: Shape;
  values: ValueList;
  /** The dtype is set if the text names or implies one. */
  dtype?: Dtype;
  /** A warning says that the values may not be those that the user meant. */
  warnings: Phrase[];
  /** A note says what the reader skipped or had to decide. */
  notes: Phrase[];
}
