import { isUndocumented } from '@aclnn-playground/shared/catalog/check';
import { OPERATOR_IDS, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { type DeviceProduct, PRODUCTS } from '@aclnn-playground/shared/catalog/products';
import type { ProbeRow } from '@aclnn-playground/shared/jobs/schemas';
import { contradictsCatalog, outcomeOfRow } from '@aclnn-playground/shared/jobs/support-table';
import { productName } from '../../components/target-name.ts';
import { t } from '../../locales/i18n.ts';

/** The Support view leads with these sentences. */
export interface SupportSummary {
  headline: string;
  details: (string | false)[];
}

const listNames = (operators: readonly string[]): string => operators.join(t('support.comma'));

/** `missing` lists the symbols that the device's CANN lacks. */
export function summarisePrediction(product: DeviceProduct, missing: readonly string[]): SupportSummary {
  const absent = OPERATOR_IDS.filter((operator) => missing.includes(symbolOf(operator, false)));
  const lacks = absent.length > 0 && t('support.lacks', { operators: listNames(absent) });
  if (product === 'unknown') return { headline: t('support.lead.unknown'), details: [lacks] };

  const { bfloat16, minifloats = false, runsUndocumented } = PRODUCTS[product];
  const installed = OPERATOR_IDS.filter((operator) => !absent.includes(operator));
  const undocumented = installed.filter((operator) => isUndocumented(operator, product));
  const hasDoubtful = runsUndocumented && undocumented.length > 0;
  const params = {
    product: productName(product),
    sure: installed.length - undocumented.length,
    doubtful: undocumented.length,
    total: OPERATOR_IDS.length,
  };
  const lead = params.sure === params.total ? 'support.lead.all' : 'support.lead.some';
  return {
    headline: t(hasDoubtful ? 'support.lead.undocumented' : lead, params),
    details: [
      hasDoubtful && t('support.undocumented', { operators: listNames(undocumented) }),
      !runsUndocumented && t('support.unlisted'),
      lacks,
      t(bfloat16 ? 'support.hasBfloat16' : 'support.noBfloat16'),
      minifloats && t('support.hasMinifloats'),
    ],
  };
}

/** `name` is that of the device that was probed, and `total` counts the calls of its whole probe. */
export function summariseProbe(
  name: string,
  product: DeviceProduct,
  rows: readonly ProbeRow[],
  total?: number,
): SupportSummary {
  const tried = new Set(rows.map(({ operator }) => operator));
  const ran = new Set(rows.filter((row) => row.ran).map(({ operator }) => operator));
  const undocumented = [...ran].filter((operator) => isUndocumented(operator, product));
  const idle = [...tried].filter((operator) => !ran.has(operator));
  const unknown = rows.length === total ? OPERATOR_IDS.filter((operator) => !tried.has(operator)) : [];
  const faults = rows.filter((row) => outcomeOfRow(row) === 'failed').length;
  const departing = rows.filter(contradictsCatalog).length;
  const comparison = t(departing > 0 ? 'support.departs' : 'support.agrees', {
    departing,
    count: rows.length - faults,
  });
  return {
    headline: t('support.lead.probed', { name, ran: ran.size, count: tried.size }),
    details: [
      idle.length > 0 && t('support.didNotRun', { operators: listNames(idle) }),
      undocumented.length > 0 && t('support.ranUndocumented', { operators: listNames(undocumented) }),
      product !== 'unknown' && comparison,
      faults > 0 && t('support.faults', { count: faults }),
      unknown.length > 0 && t('support.olderRelease', { operators: listNames(unknown) }),
    ],
  };
}
