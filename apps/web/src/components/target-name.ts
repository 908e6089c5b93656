import { type CallChoice, isUndocumented, outDtypeOf } from '@aclnn-playground/shared/catalog/check';
import { type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { type DeviceProduct, PRODUCTS, type ProductId } from '@aclnn-playground/shared/catalog/products';
import { operatorOf, type Target } from '@aclnn-playground/shared/experiment/experiment';
import { hostName } from '../connection/link.ts';
import { isSimulated, type Place } from '../connection/places.ts';
import { t } from '../locales/i18n.ts';
import { choiceOf } from '../state/calls.ts';
import { originOf, type ResultSet } from '../state/results.ts';

/** Names the aclnn functions of some calls, since the form in place is a function of its own. */
export const symbolsOf = (calls: readonly Pick<CallChoice, 'operator' | 'inplace'>[]): string =>
  [...new Set(calls.map(({ operator, inplace }) => symbolOf(operator, inplace)))].join(', ');

function deviceName(place: Place, kind?: Origin['kind']): string {
  if (isSimulated(place)) return t('target.simulated');
  return kind === 'stand-in' ? `${place.device}, ${t('target.standIn')}` : place.device;
}

/** Returns a product's chips, such as "910B1 to B4". */
export const chipsOf = (product: DeviceProduct): string =>
  product === 'unknown' ? '' : t(`chips.${product}`);

const withDetails = (name: string, details: readonly (string | false | undefined)[]): string =>
  `${name} (${details.filter(Boolean).join(', ')})`;

/** Returns a product's name with its chips. */
export const productName = (product: ProductId): string =>
  withDetails(t(`product.${product}`), [chipsOf(product)]);

const listDetails = (place: Place, kind?: Origin['kind']) => [
  deviceName(place, kind),
  place.agent && hostName(place.agent),
];

/** `kind` is that of the device that answered, once one has. */
export const placeName = (place: Place, kind?: Origin['kind']): string =>
  withDetails(t(`product.${place.product}`), [chipsOf(place.product), ...listDetails(place, kind)]);

/** People say "A2" and "A3", but they know these products only by their chips. */
const KNOWN_BY_CHIP: readonly DeviceProduct[] = ['910', '310p', '310b'];

/** A row or a legend has room for one name. A real NPU can be a variant of the chip, so it keeps the product's. */
function shortName(place: Place): string {
  const { product } = place;
  if (isSimulated(place) && KNOWN_BY_CHIP.includes(product)) return `Ascend ${chipsOf(product)}`;
  return t(`product.${product}`);
}

export function targetName(operator: OperatorId, target: Target, kind?: Origin['kind']): string {
  const outDtype = target.kind === 'imported' ? target.output.dtype : outDtypeOf(choiceOf(operator, target));
  const dtypes = outDtype === target.dtype ? outDtype : `${target.dtype} → ${outDtype}`;
  if (target.kind === 'imported') return `${dtypes}, ${t('target.imported', { name: target.output.name })}`;
  const { product } = target;
  const runsUndocumented = product !== 'unknown' && PRODUCTS[product].runsUndocumented;
  const place = withDetails(shortName(target), [
    ...listDetails(target, kind),
    isSimulated(target) && runsUndocumented && isUndocumented(operator, product) && t('target.undocumented'),
  ]);
  return [dtypes, target.inplace && t('form.inplace'), place].filter(Boolean).join(', ');
}

/** Every table, legend and picture names a result in this way, so none can leave out that it is recorded. */
export function resultName({ experiment, results }: ResultSet, index: number): string {
  const result = results[index];
  const name = targetName(operatorOf(experiment), result.target, originOf(result)?.kind);
  return result.isRecorded ? `${name}, ${t('target.recorded')}` : name;
}

export const shortenNames = (set: ResultSet) =>
  shorten(set.results.map((_, index) => resultName(set, index)));

/** Leaves out of the targets' names what they all share, which is their place or else their dtypes. */
export function shorten(names: string[]): { names: string[]; shared: string } {
  const dtypes = names.map((name) => name.slice(0, name.indexOf(', ')));
  const places = names.map((name) => name.slice(name.indexOf(', ') + 2));
  if (new Set(places).size === 1) return { names: dtypes, shared: places[0] };
  return new Set(dtypes).size === 1 ? { names: places, shared: dtypes[0] } : { names, shared: '' };
}
