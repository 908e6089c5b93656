import { MAX_DIGITS } from '@aclnn-playground/shared/analysis/digits';
import {
  printRequirement,
  type Requirement,
  USUAL_REQUIREMENTS,
} from '@aclnn-playground/shared/analysis/requirements';
import type { Standard } from '@aclnn-playground/shared/analysis/verdicts';
import { InvalidArgumentError, Option } from 'commander';

/** The command line spells each standard in this way. */
const FORMS: Record<Standard, string> = {
  explained: 'explained',
  finite: 'finite',
  bound: 'bound',
  digits: 'digits:N',
  ulp: 'ulp:N',
  torch: 'torch',
  cannRelative: 'cann-relative',
  cannMixed: 'cann-mixed',
  msprobe: 'msprobe',
};

/** Only a dump has calls that can be explained. */
export const RUN_STANDARDS = (Object.keys(FORMS) as Standard[]).filter(
  (standard) => standard !== 'explained',
);

const BOUNDS = {
  digits: { max: MAX_DIGITS, advice: `Give a number from 0 to ${MAX_DIGITS}, as in digits:3 or digits:6.5.` },
  ulp: { max: Number.MAX_VALUE, advice: 'Give a number from 0 up, as in ulp:2 or ulp:0.5.' },
};

function parseRequirement(text: string): Requirement | undefined {
  const [, standard, number = ''] = /^(digits|ulp)(?::(.*))?$/s.exec(text) ?? [];
  if (text === 'bound' || text === 'explained') return { standard: text };
  if (standard !== 'digits' && standard !== 'ulp')
    return USUAL_REQUIREMENTS.find((requirement) => printRequirement(requirement) === text);
  const { max, advice } = BOUNDS[standard];
  const isNumber = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(number);
  if (!isNumber || Number(number) > max) throw new InvalidArgumentError(advice);
  return { standard, bound: Number(number) };
}

/** `standards` lists those that the command can judge. */
export function createRequireOption(standards: readonly Standard[] = RUN_STANDARDS): Option {
  const forms = standards.map((standard) => FORMS[standard]).join(', ');
  const option = new Option('--require <standard>', `exit with 3 unless this holds; repeatable: ${forms}`);
  return option.argParser((text, earlier: Requirement[] = []) => {
    if (/[, ]\s*[a-z]/i.test(text.trim())) throw new InvalidArgumentError('Repeat --require for each one.');
    const requirement = parseRequirement(text.trim().toLowerCase());
    if (!requirement || !standards.includes(requirement.standard))
      throw new InvalidArgumentError(`This command can require ${forms}.`);
    const isRepeated = earlier.map(printRequirement).includes(printRequirement(requirement));
    return isRepeated ? earlier : [...earlier, requirement];
  });
}
