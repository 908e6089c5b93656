import { type CallSignature, predictChoice } from '@aclnn-playground/shared/catalog/check';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import type { ProbeRow } from '@aclnn-playground/shared/jobs/schemas';
import { contradictsCatalog, outcomeOfRow } from '@aclnn-playground/shared/jobs/support-table';
import { type Dtype, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { describeFailure } from '../../components/task-notes.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { markOf } from './marks.ts';
import type { Mark } from './matrix.tsx';

/** Each cell brings its line of the key, so the key can lack no mark. `detail` is about this one call. */
export interface SupportCell {
  mark: Mark;
  detail: string;
}

const KINDS_OF_REFUSAL: Record<string, 'product' | 'bfloat16' | 'inplace' | undefined> = {
  'refusal.product': 'product',
  'refusal.bfloat16': 'bfloat16',
  'refusal.integersInPlace': 'inplace',
};

/** `missing` lists the symbols that the device's CANN lacks. */
export function predictCell(
  call: CallSignature,
  product: DeviceProduct,
  missing: readonly string[],
): SupportCell {
  const symbol = symbolOf(call.operator, call.inplace);
  if (missing.includes(symbol)) {
    return {
      mark: { text: t('support.missing'), about: t('support.key.missing') },
      detail: t('cann.symbol', { symbol }),
    };
  }
  const prediction = predictChoice(call, product);
  if (prediction.outcome === 'accepted') {
    return { mark: { text: '✓', tone: 'good', about: t('matrix.accepted') }, detail: t('support.accepted') };
  }
  const detail = translate(prediction.reason);
  if (prediction.outcome === 'refused') {
    const kind = KINDS_OF_REFUSAL[prediction.reason.key] ?? 'dtype';
    return { mark: { text: t(`support.${kind}`), about: t(`support.key.${kind}`) }, detail };
  }
  if (prediction.about === 'product') {
    return { mark: { text: '(✓)', tone: 'fair', about: t('support.key.undocumented') }, detail };
  }
  return { mark: { text: '?', tone: 'fair', about: t('matrix.unknown') }, detail };
}

/** Integers have no ULP, and are compared exactly. ULP say little about a sum, which has a bound instead. */
function describeRun(
  { count, maxUlp, notCorrectlyRounded, beyondBound }: NonNullable<ProbeRow['ran']>,
  outDtype: Dtype,
): string {
  if (isInteger(outDtype))
    return t('support.ranIntegers', { exact: count - notCorrectlyRounded, total: count });
  if (beyondBound !== undefined) return t('support.ranSums', { within: count - beyondBound, total: count });
  return t('support.ran', { ulp: printRounded(maxUlp), count });
}

/** Beside a device's answers a prediction would pass for one, so a call without a row is shown as untried. */
export function probedCell(row: ProbeRow | undefined, predicted: SupportCell, outDtype: Dtype): SupportCell {
  if (!row) return { mark: markOf('untried'), detail: `${t('outcome.notYet')} ${predicted.detail}` };
  const { ran, failure } = row;
  const answer = [
    ran && describeRun(ran, outDtype),
    ran?.unlikeSimulator && t('support.unlike', { count: ran.unlikeSimulator }),
    failure && describeFailure(failure),
  ]
    .filter(Boolean)
    .join(' ');
  if (contradictsCatalog(row)) {
    const text = `≠ ${t(ran ? 'support.runs' : 'outcome.refused')}`;
    return {
      mark: { text, tone: 'fair', about: t(ran ? 'support.key.ranAnyway' : 'support.key.refusedAnyway') },
      detail: `${answer} ${t('support.expected', { prediction: predicted.detail })}`,
    };
  }
  const outcome = outcomeOfRow(row);
  if (outcome !== 'finished') return { mark: markOf(outcome), detail: answer };
  return { mark: { text: t('support.runs'), tone: 'good', about: t('matrix.ran') }, detail: answer };
}

/** Lists each mark once, the coloured ones first. */
export function listMarks(cells: readonly SupportCell[]): Mark[] {
  const marks = [...new Map(cells.map(({ mark }) => [mark.text, mark])).values()];
  return ['good', 'fair', 'open', undefined].flatMap((tone) => marks.filter((mark) => mark.tone === tone));
}
