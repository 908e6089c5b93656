import { isUndocumented } from '@aclnn-playground/shared/catalog/check';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { type DeviceProduct, PRODUCTS, type ProductId } from '@aclnn-playground/shared/catalog/products';
import { defaultComputation } from '@aclnn-playground/shared/experiment/defaults';
import {
  type Computation,
  type Experiment,
  hasOwnFormula,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import { type AnyChoice, FORMULA, nameCall } from '@aclnn-playground/shared/formula/formula';
import { DTYPES } from '@aclnn-playground/shared/numbers/dtypes';
import { hostName } from '../connection/link.ts';
import { isSimulated, type Place } from '../connection/places.ts';
import { t } from '../locales/i18n.ts';
import { choiceOf, type PlacedCall, targetOf } from '../state/calls.ts';
import { predictTarget } from '../state/predict-target.ts';
import { originOf, type ResultSet } from '../state/results.ts';

/** Names the aclnn functions or the formulas of some calls. The form in place is a function of its own. */
export const symbolsOf = (calls: readonly AnyChoice[]): string =>
  [...new Set(calls.map(nameCall))].join(', ');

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

export const shortPlaceName = (place: Place, kind?: Origin['kind']): string =>
  withDetails(shortName(place), listDetails(place, kind));

/** Returns the dtypes of the inputs and of the output, such as "float16 (y: int32) → float32". */
export function nameDtypes({ dtype, dtypes = {} }: Target, outDtype = dtype): string {
  const differing = Object.entries(dtypes).flatMap(([name, own]) => (own === dtype ? [] : `${name}: ${own}`));
  const inputs = differing.length > 0 ? `${dtype} (${differing.join('; ')})` : dtype;
  return outDtype === dtype ? inputs : `${inputs} → ${outDtype}`;
}

/** A legend has no room for more of a formula. Its end stays, since rewrites often differ only there. */
const MAX_FORMULA_LENGTH = 60;

function shortenFormula(text: string): string {
  const half = MAX_FORMULA_LENGTH / 2;
  return text.length > MAX_FORMULA_LENGTH ? `${text.slice(0, half)}…${text.slice(1 - half)}` : text;
}

function nameDtypesAndPlace(computation: Computation, target: Target, kind?: Origin['kind']): string {
  if (target.kind === 'imported')
    return `${nameDtypes(target, target.output.dtype)}, ${t('target.imported', { name: target.output.name })}`;
  const { operators, outDtype } = predictTarget(computation, target);
  const { product } = target;
  const runsUndocumented = isSimulated(target) && product !== 'unknown' && PRODUCTS[product].runsUndocumented;
  const place = withDetails(shortName(target), [
    ...listDetails(target, kind),
    runsUndocumented &&
      operators.some((operator) => isUndocumented(operator, product, target.inplace)) &&
      t('target.undocumented'),
  ]);
  const dtypes = nameDtypes(target, outDtype);
  const isDeterministic = choiceOf(computation, target).deterministic;
  return [dtypes, target.inplace && t('form.inplace'), isDeterministic && t('form.deterministic'), place]
    .filter(Boolean)
    .join(', ');
}

function withFormulaName(name: string, choice: AnyChoice): string {
  return `${shortenFormula(nameCall(choice))} · ${name}`;
}

/** Where any target has a formula of its own, each name begins with what its target computes. */
export function targetName(experiment: Experiment, target: Target, kind?: Origin['kind']): string {
  const name = nameDtypesAndPlace(experiment, target, kind);
  const comparesFormulas = [target, ...experiment.targets].some(hasOwnFormula);
  return comparesFormulas ? withFormulaName(name, choiceOf(experiment, target)) : name;
}

/** Names another view's call as its target is named. The calls in `among` are shown beside it. */
export function callName(call: PlacedCall, kind?: Origin['kind'], among: readonly PlacedCall[] = []): string {
  const { request } = call;
  const computation =
    request.operator === FORMULA
      ? { inputs: {}, formula: request.formula }
      : defaultComputation(request.operator, request.dtype, request);
  const name = nameDtypesAndPlace(computation, targetOf(call), kind);
  const hasFormula = [call, ...among].some((one) => one.request.operator === FORMULA);
  return hasFormula ? withFormulaName(name, request) : name;
}

/** Every table, legend and picture names a result in this way, so none can leave out that it is recorded. */
export function resultName({ experiment, results }: ResultSet, index: number): string {
  const result = results[index];
  const name = targetName(experiment, result.target, originOf(result)?.kind);
  return result.isRecorded ? `${name}, ${t('target.recorded')}` : name;
}

export const shortenNames = (set: ResultSet) =>
  shorten(set.results.map((_, index) => resultName(set, index)));

/** A name is perhaps a formula, then the dtypes, and then the place. */
const NAME_PARTS = new RegExp(`^(?:(.*?) · )??((?:${DTYPES.join('|')})[^,·]*), (.*)$`, 's');

function joinName([formula, ...rest]: readonly string[]): string {
  return [formula, rest.filter(Boolean).join(', ')].filter(Boolean).join(' · ');
}

/**
 * Leaves out of the targets' names the parts that they all share. Equal names keep their dtypes. `shared` has no
 * formula, because it heads a narrow column.
 */
export function shorten(names: string[]): { names: string[]; shared: string } {
  const split = names.map((name) => NAME_PARTS.exec(name)?.slice(1) ?? ['', name, '']);
  const [first = []] = split;
  const isShared = first.map((part, index) => split.every((parts) => parts[index] === part));
  if (isShared.every(Boolean)) isShared[1] = false;
  const pick = (parts: readonly string[], shared: boolean): string =>
    joinName(parts.map((part, index) => (isShared[index] === shared ? part : '')));
  return { names: split.map((parts) => pick(parts, false)), shared: pick(['', ...first.slice(1)], true) };
}
