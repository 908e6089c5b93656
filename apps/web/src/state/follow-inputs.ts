import type { AppStore } from './app-state.ts';
import { sameContent } from './content-key.ts';
import type { HeldInput, HoldInput } from './held-inputs.ts';

/** Keeps the Experiment's inputs loaded in the worker, and their descriptions in the store. Returns what stops it. */
export function followInputs(store: AppStore, holdInput: HoldInput): () => void {
  let held: HeldInput[] = [];
  let followed: unknown;

  function replaceHeld(next: HeldInput[]): void {
    for (const input of held) input.release();
    held = next;
  }

  function follow(): void {
    const { inputs } = store.getState().setup.experiment;
    if (followed && sameContent(followed, inputs)) return;
    followed = inputs;
    // The new inputs are held before the old are released, so that the worker can reuse their sources.
    const next = Object.values(inputs).map(holdInput);
    replaceHeld(next);
    // The run reports why an input cannot be read.
    void Promise.all(next.map(({ info }) => info.catch(() => undefined))).then((infos) => {
      if (held !== next) return;
      store.setState({ inputs: Object.fromEntries(Object.keys(inputs).map((name, i) => [name, infos[i]])) });
    });
  }

  const unsubscribe = store.subscribe(follow);
  follow();
  return () => {
    unsubscribe();
    replaceHeld([]);
  };
}
