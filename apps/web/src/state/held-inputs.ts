import type { TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import type { Analyst } from '../workers/analyst.ts';
import type { InputInfo } from '../workers/input-tensor.ts';
import { keyOf } from './content-key.ts';

export interface HeldInput {
  /** Rejects with the reason why the tensor cannot be read. */
  info: Promise<InputInfo>;
  release(): void;
}

/** Makes the worker read a tensor, and keep it until every holder has released it. */
export type HoldInput = (spec: TensorSpec) => HeldInput;

interface Entry {
  sourceKey: string;
  info: Promise<InputInfo>;
  isLoaded: boolean;
  holders: number;
}

export function createInputHolder(analyst: Analyst): HoldInput {
  const entries = new Map<string, Entry>();

  function load(key: string, { source, ...layout }: TensorSpec): Entry {
    const sourceKey = keyOf(source);
    // A large source is sent and parsed only once: the worker takes it from a tensor that it already has.
    const [twin] = [...entries].find(([, other]) => other.isLoaded && other.sourceKey === sourceKey) ?? [];
    const info = analyst.loadInput(key, layout, twin ?? source);
    const entry = { sourceKey, info, isLoaded: false, holders: 0 };
    info.then(
      () => {
        entry.isLoaded = true;
      },
      // The holders report the error.
      () => {},
    );
    return entry;
  }

  return (spec) => {
    const key = keyOf(spec);
    const entry = entries.get(key) ?? load(key, spec);
    entries.set(key, entry);
    entry.holders++;
    return {
      info: entry.info,
      release() {
        entry.holders--;
        if (entry.holders > 0) return;
        entries.delete(key);
        void analyst.releaseInput(key);
      },
    };
  };
}

export type ReadInput = (spec: TensorSpec) => Promise<InputInfo>;

/** The worker keeps each tensor that `work` reads until `work` has ended. */
export async function withInputs<Result>(
  holdInput: HoldInput,
  work: (readInput: ReadInput) => Promise<Result>,
): Promise<Result> {
  const held: HeldInput[] = [];
  try {
    return await work((spec) => {
      const input = holdInput(spec);
      held.push(input);
      return input.info;
    });
  } finally {
    for (const input of held) input.release();
  }
}
