import { DIAGNOSES } from '../analysis/flags.ts';
import { OPERATOR_IDS } from '../catalog/operators.ts';
import { PRODUCT_IDS } from '../catalog/products.ts';
import { STAGES } from '../device.ts';
import { FIRST_RANGE_KINDS, RANGE_KINDS } from '../jobs/sweep-kinds.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import { DIAGNOSES_V1, DTYPES_V1, OPERATORS_V1, PRODUCTS_V1, STAGES_V1 } from '../released/v1.ts';

// A peer lists each name that it knows beyond version 1 as a feature, such as `product:950`. The list is made
// from the current catalog, so a release that adds a name needs no change here, and older pages still work.

/** A peer with this feature knows the `call` message, and its `result` with `outputs`. */
export const CALL_FEATURE = 'call';
/** A peer with this feature knows the `working` message. */
export const WORKING_FEATURE = 'working';
/** An agent with this feature reads `attributes` and `inputDtypes` in a sweep and a bench. */
export const ARGUMENTS_FEATURE = 'arguments';
/** An agent with this feature takes a formula in a sweep and a bench. */
export const FORMULA_FEATURE = 'formula';

/** An agent with this feature reads `deterministic` in a call and in a job. */
export const DETERMINISTIC_FEATURE = 'deterministic';
/** An agent has a feature of the same name for each of these jobs. */
export const NEWER_JOBS: readonly string[] = ['growth', 'fingerprint'];

const NAME_KINDS = ['operator', 'dtype', 'product', 'diagnosis', 'stage', 'range'] as const;
export type NameKind = (typeof NAME_KINDS)[number];
export type Names = Record<NameKind, readonly string[]>;

const NAMES_V1: Names = {
  operator: OPERATORS_V1,
  dtype: DTYPES_V1,
  product: PRODUCTS_V1,
  diagnosis: DIAGNOSES_V1,
  stage: STAGES_V1,
  range: FIRST_RANGE_KINDS,
};

export function listFeatures(names: Names): string[] {
  const newNames = NAME_KINDS.flatMap((kind) =>
    names[kind].filter((name) => !NAMES_V1[kind].includes(name)).map((name) => `${kind}:${name}`),
  );
  return [
    CALL_FEATURE,
    WORKING_FEATURE,
    ARGUMENTS_FEATURE,
    FORMULA_FEATURE,
    DETERMINISTIC_FEATURE,
    ...NEWER_JOBS,
    ...newNames,
  ];
}

export const OWN_FEATURES = listFeatures({
  operator: OPERATOR_IDS,
  dtype: DTYPES,
  product: PRODUCT_IDS,
  diagnosis: DIAGNOSES,
  stage: STAGES,
  range: RANGE_KINDS,
});

/** A peer says what the other side of a conversation can parse. */
export class Peer {
  private readonly features: ReadonlySet<string>;

  constructor(features: readonly string[] = []) {
    this.features = new Set(features);
  }

  has(feature: string): boolean {
    return this.features.has(feature);
  }

  knows(kind: NameKind, name: string): boolean {
    return NAMES_V1[kind].includes(name) || this.has(`${kind}:${name}`);
  }
}
