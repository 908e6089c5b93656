import type { Phrase } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import type { Shape } from '../../tensor/shape.ts';

/** msprobe records these figures of each tensor. It leaves some out for some dtypes. */
export const STATISTICS = ['max', 'min', 'mean', 'norm'] as const;
export type Statistics = Record<(typeof STATISTICS)[number], number | null>;

/** A source says where a tensor's elements are. */
export type TensorSource =
  | { path: string; entry?: string }
  /** msprobe's `data_name` is a file among the tensors of the dump.json in `folder`. */
  | { folder: string; dataName: string };

/** `name` is that of the value's row, such as `Torch.exp.0.forward.output.0`. */
export interface DumpTensor {
  kind: 'tensor';
  name: string;
  /** A file outside msprobe's dumps tells these only when it is opened. */
  dtype?: Dtype;
  shape?: Shape;
  statistics?: Statistics;
  source?: TensorSource;
}

/** `type` is Python's name, such as `float`. */
export interface DumpScalar {
  kind: 'scalar';
  name: string;
  type: string;
  value: unknown;
}

export type DumpValue = DumpTensor | DumpScalar;
export type Argument = DumpValue | null | Argument[];

export interface DumpCall {
  name: string;
  /**
   * Only the output of a forward API call depends on nothing but its recorded inputs. A module has state and inner
   * calls, a gradient depends on the forward pass, and a plain tensor has no inputs at all.
   */
  kind: 'api' | 'module' | 'gradient' | 'tensor';
  args: Argument[];
  keywords: [name: string, value: Argument][];
  outputs: Argument[];
  /** The call's entry in dump.json cannot be read, so it has no values. */
  problem?: Phrase;
}

function flatten(values: readonly Argument[]): DumpValue[] {
  return values.flatMap((value) => (Array.isArray(value) ? flatten(value) : (value ?? [])));
}

export const listInputValues = ({ args, keywords }: DumpCall): DumpValue[] =>
  flatten([...args, ...keywords.map(([, value]) => value)]);

export const listOutputValues = ({ outputs }: DumpCall): DumpValue[] => flatten(outputs);

export const isTensor = (value: Argument | undefined): value is DumpTensor =>
  !Array.isArray(value) && value?.kind === 'tensor';

export const isScalar = (value: Argument | undefined): value is DumpScalar =>
  !Array.isArray(value) && value?.kind === 'scalar';

/** Splits the name of a forward API call, such as `Tensor.__mul__.0.forward`. */
export function splitApiName(name: string): { prefix: string; api: string } | undefined {
  const [, prefix, api] = /^(\w+)\.(\w+)\.\d+\.forward$/.exec(name) ?? [];
  return api === undefined ? undefined : { prefix, api };
}

/** Most calls are forward ones, so a list leaves that word out. */
export const shortenCallName = (name: string): string => name.replace(/\.forward$/, '');
