import type { CallChoice } from '../catalog/check.ts';
import type { Origin } from '../catalog/origin.ts';
import type { DeviceProduct } from '../catalog/products.ts';
import type { AnyChoice } from '../formula/formula.ts';

/** A subject is one of the calls that a file is about. It has no origin while it has no result. */
export interface Subject extends Pick<CallChoice, 'dtype'> {
  operator: AnyChoice['operator'];
  inplace?: boolean;
  /** A formula's text names it. */
  formula?: string;
  product: DeviceProduct;
  origin?: Origin;
}

const MAX_LISTED = 3;
/** File systems allow 255 bytes in a name, and a host's name can be as long. */
const MAX_HOST_LENGTH = 32;
const MAX_FORMULA_LENGTH = 32;

/** A formula keeps only its names and numbers, so `log(1 + exp(x))` gives `formula_log_1_exp_x`. */
function nameSubject({ operator, inplace, formula = '' }: Subject): string {
  const words = formula.match(/[a-z\d]+/gi) ?? [];
  const summary = words.join('_').slice(0, MAX_FORMULA_LENGTH).replace(/_$/, '');
  return [operator, summary, inplace && 'inplace'].filter(Boolean).join('_');
}

/** Lists the different values, or counts them if they are many. */
function list(values: string[], plural: string): string {
  const different = [...new Set(values)];
  return different.length > MAX_LISTED ? `${different.length}_${plural}` : different.join('+');
}

/** Names the products, the kinds of origin and the hosts. `withoutOrigin` stands for the kind if there is none. */
export function nameOrigins(
  subjects: readonly Pick<Subject, 'product' | 'origin'>[],
  withoutOrigin?: string,
): string {
  const origins = subjects.flatMap(({ origin }) => origin ?? []);
  const products = subjects.flatMap(({ product, origin }) => (origin?.kind === 'imported' ? [] : product));
  const kinds = new Set(origins.map(({ kind, recorded }) => (recorded ? `recorded_${kind}` : kind)));
  // A simulator answers alike on every host, so its host would only make the name longer.
  const hosts = origins.flatMap(({ kind, host }) =>
    host && kind !== 'simulated' ? host.slice(0, MAX_HOST_LENGTH).replace(/[^\p{L}\p{N}.-]/gu, '_') : [],
  );
  const parts = [list(products, 'products'), [...kinds].join('+') || withoutOrigin, list(hosts, 'hosts')];
  return parts.filter(Boolean).join('-');
}

/**
 * Names a file by operator, dtype, product, kind of origin and host, such as `asin-float16-a2-npu-atlas1.csv`.
 * `ending` is the rest, such as `.csv` or `-sweep.png`.
 */
export function nameFile(subjects: readonly Subject[], ending: string, withoutOrigin = 'no_result'): string {
  const operators = subjects.map(nameSubject);
  const dtypes = subjects.map(({ dtype }) => dtype);
  const parts = [
    list(operators, subjects.some(({ formula }) => formula) ? 'formulas' : 'operators'),
    list(dtypes, 'dtypes'),
    nameOrigins(subjects, withoutOrigin),
  ];
  return parts.filter(Boolean).join('-') + ending;
}
