import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { nameSubject } from '../../state/findings-subject.ts';
import type { Talk } from '../../state/formats/talk.ts';

/** Names what a talk computes, with the values of its other inputs: `add (alpha=1), y = 1.7`. */
export function nameTalkSubject({ operator, formula = '', attributes, fixed = [] }: Talk): string {
  const rest = { dtype: 'float32', outDtype: null, inplace: false } as const;
  const name = nameSubject(
    operator === FORMULA ? { operator, formula, ...rest } : { operator, attributes, ...rest },
  );
  return [name, ...fixed.map((input) => `${input.name} = ${input.value}`)].join(', ');
}
