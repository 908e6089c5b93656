import { isInteger } from '../../numbers/dtypes.ts';
import { linearRange, logRange, NEAR_ZERO } from '../description.ts';
import {
  FIRST_SIX_PRODUCTS,
  FLOATS,
  FLOATS_AND_INTEGERS,
  NEAR_ONE,
  NO_COMPLEX,
  NOT_310B,
  REALS,
  type Signature,
  type UnaryRules,
  unaryNames,
  without950,
} from './rules.ts';

const integersInPlace = {
  note: 'erratum.integersInPlace',
  when: ({ dtype, inplace }: Signature) => inplace && isInteger(dtype),
} as const;

const INVERSE_TRIG = {
  group: 'trigonometric',
  inputs: NO_COMPLEX,
  outputs: REALS,
  documentedOn: NOT_310B,
} as const;
const ASIN_ACOS = {
  ...INVERSE_TRIG,
  domain: '−1 ≤ x ≤ 1',
  ranges: [linearRange('range.domain', '-1', '1'), NEAR_ZERO, NEAR_ONE],
  edges: ['0.5', '0.7071067', 'sqrt(2)/2', '0.74', '1 + 2^-7', '2'],
};
const SIN_COS = {
  group: 'trigonometric',
  inputs: FLOATS_AND_INTEGERS,
  outputs: FLOATS,
  documentedOn: FIRST_SIX_PRODUCTS,
  ranges: [linearRange('range.periods', '-10', '10'), NEAR_ZERO, logRange('range.large', '1', '1e9')],
  edges: ['pi/4', 'pi/2', 'pi', '20*pi', '65504', '1e6', '1e8'],
} as const;

export const TRIGONOMETRIC = {
  asin: {
    ...ASIN_ACOS,
    names: unaryNames('Asin'),
    formula: 'sin⁻¹(x)',
    derivative: '1 / √(1 − x²)',
    checksBfloat16Output: true,
    widensBfloat16: true,
    errata: [
      integersInPlace,
      {
        note: 'erratum.asinBfloat16',
        when: ({ dtype, product }) => dtype === 'bfloat16' && product !== '950',
      },
    ],
  },
  acos: {
    ...ASIN_ACOS,
    documentedOn: without950(NOT_310B),
    names: unaryNames('Acos'),
    formula: 'cos⁻¹(x)',
    derivative: '−1 / √(1 − x²)',
  },
  atan: {
    ...INVERSE_TRIG,
    names: unaryNames('Atan'),
    formula: 'tan⁻¹(x)',
    derivative: '1 / (1 + x²)',
    ranges: [linearRange('range.usual', '-4', '4'), NEAR_ZERO, logRange('range.large', '1', '1e9')],
    edges: ['sqrt(2) - 1', '0.41420904', '16394', '1e6'],
  },
  sin: {
    ...SIN_COS,
    names: unaryNames('Sin'),
    formula: '(eⁱˣ − e⁻ⁱˣ) / 2i',
    derivative: 'cos(x)',
    accurateUpTo: { '310p': 65504, a2: 1e7, a3: 1e7 },
  },
  cos: {
    ...SIN_COS,
    names: unaryNames('Cos'),
    formula: '(eⁱˣ + e⁻ⁱˣ) / 2',
    derivative: '−sin(x)',
    documentedOn: without950(FIRST_SIX_PRODUCTS),
    checksBfloat16Output: true,
    accurateUpTo: { '910': 1e7, '310p': 65504, '310b': 65504, a2: 1e7, a3: 1e7 },
  },
  tan: {
    names: unaryNames('Tan'),
    group: 'trigonometric',
    formula: 'sin(x) / cos(x)',
    domain: 'x ≠ π/2 + kπ',
    derivative: '1 + tan²(x)',
    inputs: FLOATS_AND_INTEGERS,
    outputs: 'castable',
    documentedOn: without950(NOT_310B),
    // The limit is documented only for A3, but the older products run the same kernel.
    accurateUpTo: { '910': 65504, '310p': 65504, '310b': 65504, a2: 65504, a3: 65504 },
    poles: { at: [{ re: Math.PI / 2, im: 0 }], period: { re: Math.PI, im: 0 } },
    errata: [
      integersInPlace,
      { note: 'erratum.tanIntegerOutput', when: ({ outDtype, inplace }) => !inplace && isInteger(outDtype) },
      { note: 'erratum.tanBfloat16InPlace', when: ({ dtype, inplace }) => inplace && dtype === 'bfloat16' },
    ],
    ranges: [
      linearRange('range.period', '-1.5', '1.5'),
      NEAR_ZERO,
      linearRange('range.nearPole', 'pi/2 - 0.01', 'pi/2 + 0.01'),
      logRange('range.large', '1', '1e6'),
    ],
    edges: ['pi/4', 'pi/2 - 1e-4', 'pi/2', 'pi', '177.5', '65504', '300000'],
  },
} satisfies Record<string, UnaryRules>;
