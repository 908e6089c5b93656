import type { MessageKey } from '../messages/phrase.ts';
import { COMPLEX_FLOATS, DTYPES, type Dtype, INTEGERS, isInteger, REAL_FLOATS } from '../numbers/dtypes.ts';
import type { ProductId } from './products.ts';

// The rules follow the host code of hicann/ops-math (math/<operator>/op_api), not the API pages.

export interface Signature {
  dtype: Dtype;
  outDtype: Dtype;
  inplace: boolean;
}

export interface Range {
  spacing: 'linspace' | 'logspace';
  from: string;
  to: string;
}

export interface Operator {
  /** As in aclnnAsin and aclnnInplaceAsin. */
  name: string;
  formula: string;
  /** For products with bfloat16. In place takes the same, less the integers. */
  inputs: readonly Dtype[];
  /** A list, or whatever the compute dtype can be cast to. */
  outputs: readonly Dtype[] | 'castable';
  /** The host's check does not stop a bfloat16 output on products without bfloat16. */
  uncheckedBfloat16Output?: true;
  /** The host casts bfloat16 to float32 before the kernel. */
  widensBfloat16?: true;
  documentedOn: readonly ProductId[];
  /** Huawei promises accuracy on the AI Core up to this |x|. */
  accurateUpTo?: number;
  /** Whether a complex input lies on a branch cut. */
  onBranchCut?: (re: number, im: number) => boolean;
  /** Where Huawei's API page says something else than the source, and when that matters. */
  errata: readonly { note: MessageKey; when?: (call: Signature) => boolean }[];
  /** The first is what the page opens on. */
  ranges: readonly (Range & { label: MessageKey })[];
  /** Real inputs worth a look, besides those of the dtype. */
  edges: readonly string[];
}

const DOCUMENTED: readonly ProductId[] = ['910', '310p', 'a2', 'a3'];
const NEAR_ZERO = { label: 'range.nearZero', spacing: 'logspace', from: '1e-10', to: '0.1' } as const;
const integersInPlace = ({ dtype, inplace }: Signature): boolean => inplace && isInteger(dtype);

const CATALOG = {
  asin: {
    name: 'Asin',
    formula: 'asin(x) = sin⁻¹(x),  −1 ≤ x ≤ 1',
    inputs: [...REAL_FLOATS, ...INTEGERS],
    outputs: REAL_FLOATS,
    widensBfloat16: true,
    documentedOn: DOCUMENTED,
    errata: [
      { note: 'erratum.integersInPlace', when: integersInPlace },
      { note: 'erratum.asinBfloat16', when: ({ dtype }) => dtype === 'bfloat16' },
    ],
    ranges: [
      { label: 'range.domain', spacing: 'linspace', from: '-1', to: '1' },
      NEAR_ZERO,
      { label: 'range.nearOne', spacing: 'linspace', from: '0.99', to: '1.001' },
    ],
    edges: ['0.5', '0.7071067', 'sqrt(2)/2', '0.74', '1 + 2^-7', '2'],
  },
  atanh: {
    name: 'Atanh',
    formula: 'atanh(x) = ½ ln((1 + x) / (1 − x))',
    inputs: DTYPES,
    outputs: [...REAL_FLOATS, ...COMPLEX_FLOATS],
    uncheckedBfloat16Output: true,
    documentedOn: DOCUMENTED,
    onBranchCut: (re, im) => im === 0 && Math.abs(re) > 1,
    errata: [{ note: 'erratum.atanhFormula' }],
    ranges: [
      { label: 'range.domain', spacing: 'linspace', from: '-0.999', to: '0.999' },
      NEAR_ZERO,
      { label: 'range.nearOne', spacing: 'linspace', from: '0.99', to: '1.001' },
    ],
    edges: ['1e-8', '1e-5', '0.5', '0.9999', '1 + 2^-7', '2'],
  },
  tan: {
    name: 'Tan',
    formula: 'tan(x) = sin(x) / cos(x)',
    inputs: DTYPES,
    outputs: 'castable',
    uncheckedBfloat16Output: true,
    documentedOn: DOCUMENTED,
    accurateUpTo: 65504,
    errata: [
      { note: 'erratum.integersInPlace', when: integersInPlace },
      { note: 'erratum.tanIntegerOutput', when: ({ outDtype, inplace }) => !inplace && isInteger(outDtype) },
      { note: 'erratum.tanBfloat16InPlace', when: ({ dtype, inplace }) => inplace && dtype === 'bfloat16' },
    ],
    ranges: [
      { label: 'range.period', spacing: 'linspace', from: '-1.5', to: '1.5' },
      NEAR_ZERO,
      { label: 'range.nearPole', spacing: 'linspace', from: 'pi/2 - 0.01', to: 'pi/2 + 0.01' },
      { label: 'range.large', spacing: 'logspace', from: '1', to: '1e6' },
    ],
    edges: ['pi/4', 'pi/2 - 1e-4', 'pi/2', 'pi', '177.5', '65504', '300000'],
  },
} as const satisfies Record<string, Operator>;

export type OperatorId = keyof typeof CATALOG;
export const OPERATORS: Record<OperatorId, Operator> = CATALOG;
export const OPERATOR_IDS = Object.keys(CATALOG) as [OperatorId, ...OperatorId[]];

export function symbolOf(operator: OperatorId, inplace: boolean): string {
  return `aclnn${inplace ? 'Inplace' : ''}${OPERATORS[operator].name}`;
}

/** Knows `asin`, `aclnnAsin` and `aclnnInplaceAsin`, in any case. */
export function operatorNamed(name: string): { operator: OperatorId; inplace: boolean } | undefined {
  const [, inplace, bare] = /^(?:aclnn)?(inplace)?(.*)$/s.exec(name.toLowerCase()) ?? [];
  const operator = OPERATOR_IDS.find((id) => id === bare);
  return operator && { operator, inplace: inplace !== undefined };
}
