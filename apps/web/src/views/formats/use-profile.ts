import type { SizeProfile } from '@aclnn-playground/shared/analysis/size-profile';
import { entryFor } from '@aclnn-playground/shared/experiment/experiment';
import { useQuery } from '../../components/use-query.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { EXAMPLE_TENSORS, type ExampleTensor } from '../../workers/example-tensors.ts';

export const EXAMPLES = Object.keys(EXAMPLE_TENSORS) as ExampleTensor[];

/** In the address, an input of the Experiment has this prefix, since it may be called "weights" too. */
const INPUT_PREFIX = 'input.';

export const nameInput = (input: string): string => INPUT_PREFIX + input;

export interface ProfiledTensor {
  /** The address names the tensor in this way. */
  tensor: string;
  input?: string;
  example: ExampleTensor;
}

/** A name that the page does not know stands for the first example. */
export function useChosenTensor(named = ''): ProfiledTensor {
  const inputs = useAppState(({ setup }) => setup.experiment.inputs);
  const example = EXAMPLES.find((known) => known === named) ?? EXAMPLES[0];
  const input = Object.keys(inputs).find((name) => nameInput(name) === named);
  return { tensor: input === undefined ? example : named, input, example };
}

/** Gives the last profile until the next is there. `profile` is undefined for an input that cannot be read. */
export function useProfile(chosen: ProfiledTensor): {
  last?: ProfiledTensor & { profile?: SizeProfile };
  isStale: boolean;
} {
  const { analyst } = useApp();
  const { tensor, input, example } = chosen;
  const inputKey = useAppState(({ inputs }) =>
    input === undefined ? undefined : entryFor(inputs, input)?.key,
  );
  const isLoading = useAppState(({ inputs }) => input !== undefined && !Object.hasOwn(inputs, input));
  const key = `${tensor} ${inputKey} ${isLoading}`;
  const last = useQuery(key, async () => {
    if (isLoading) return undefined;
    if (input === undefined) return { ...chosen, key, profile: await analyst.profileExample(example) };
    return {
      ...chosen,
      key,
      profile: inputKey === undefined ? undefined : await analyst.profileInput(inputKey),
    };
  });
  return { last, isStale: last?.key !== key };
}
