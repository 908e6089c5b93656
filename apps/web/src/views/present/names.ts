import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import type { Precision } from '@aclnn-playground/shared/model/precisions';
import { formatOf, isMinifloat } from '@aclnn-playground/shared/numbers/dtypes';
import { t } from '../../locales/i18n.ts';
import { nameSubject } from '../../state/findings-subject.ts';
import type { StoredTalk } from '../../state/formats/talk.ts';
import {
  type ComputationFigures,
  choosesAny,
  MODEL_SLIDES,
  readStoredTalk,
  type Talk,
} from '../../state/formats/talk-versions.ts';

/** Names what is computed, with the values of its other inputs: `add (alpha=1), y = 1.7`. */
export function nameComputation({
  operator,
  formula = '',
  attributes,
  fixed = [],
}: ComputationFigures): string {
  const rest = { dtype: 'float32', outDtype: null, inplace: false } as const;
  const name = nameSubject(
    operator === FORMULA ? { operator, formula, ...rest } : { operator, attributes, ...rest },
  );
  return [name, ...fixed.map((input) => `${input.name} = ${input.value}`)].join(', ');
}

export const namePrecision = (precision: Precision): string =>
  isMinifloat(precision) ? t('talk.bits', { bits: formatOf(precision).width }) : precision;

/** No talk is made from an imported output. A file that claims so must not pass for hardware either. */
export const kindOf = ({ origin: { kind } }: Talk) => (kind === 'imported' ? 'simulated' : kind);

/** Only a real NPU goes by the product's name alone. */
export const nameDevice = (talk: Talk): string =>
  t(`talk.on.${kindOf(talk)}`, { product: talk.origin.product });

export function nameUsualTitle(talk: Talk): string {
  const { computation } = talk.figures;
  const device = nameDevice(talk);
  if (!computation || choosesAny(talk, MODEL_SLIDES)) return t('talk.usualTitle', { device });
  return t('talk.title', { operator: nameComputation(computation), device });
}

export const nameTitle = (talk: Talk): string => talk.title.trim() || nameUsualTitle(talk);

/** Names a talk among the kept findings. */
export function describeStoredTalk(stored: StoredTalk): string {
  const talk = readStoredTalk(stored);
  if (!talk) return '?';
  const { model, computation } = talk.figures;
  const parts = [
    talk.title.trim(),
    computation && nameComputation(computation),
    model && t('talk.slide.model'),
  ];
  return parts.filter(Boolean).join(' · ') || nameUsualTitle(talk);
}
