import { entryFor, type Target } from '@aclnn-playground/shared/experiment/experiment';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { mapTargets, type Setup, selectedTarget } from '../setup.ts';

/** Gives the target the dtypes of those inputs that have their own. The key is left out if there are none. */
export function withDtypes(target: Target, dtypes: readonly (readonly [string, Dtype])[]): Target {
  const { dtypes: _, ...plain } = target;
  return dtypes.length > 0 ? { ...plain, dtypes: Object.fromEntries(dtypes) } : plain;
}

/**
 * Forgets the dtypes of inputs that are gone. If every input that is left has its own, the first one's becomes
 * the target's, so that the target's dtype always means something.
 */
export function tidyDtypes(setup: Setup): Setup {
  const names = Object.keys(setup.experiment.inputs);
  return mapTargets(setup, (target) => {
    if (!target.dtypes || (target.kind === 'imported' && target.belongsTo)) return target;
    const own = names.flatMap((name) => {
      const dtype = entryFor(target.dtypes, name);
      return dtype ? [[name, dtype] as const] : [];
    });
    if (own.length < names.length) return withDtypes(target, own);
    return withDtypes({ ...target, dtype: own[0][1] }, own.slice(1));
  });
}

/**
 * Gives an input a dtype of its own, or with null lets it follow the target's. The card is the same for all
 * the devices, so they all take it. An imported output has the dtypes that it was computed from.
 */
export function withInputDtype(setup: Setup, name: string, dtype: Dtype | null): Setup {
  const selected = selectedTarget(setup);
  const isChanged = (target: Target): boolean =>
    selected.kind === 'imported' ? target === selected : target.kind === 'device';
  const changed = mapTargets(setup, (target) => {
    if (!isChanged(target)) return target;
    const others = Object.entries(target.dtypes ?? {}).filter(([other]) => other !== name);
    return withDtypes(target, dtype ? [...others, [name, dtype]] : others);
  });
  return tidyDtypes(changed);
}
