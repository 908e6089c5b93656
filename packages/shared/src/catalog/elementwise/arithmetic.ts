import { isInteger } from '../../numbers/dtypes.ts';
import { defaultOutDtype } from '../call.ts';
import { linearRange, logRange, NEAR_ZERO } from '../description.ts';
import type { Parameter } from '../operator.ts';
import {
  FIRST_SIX_PRODUCTS,
  FLOATS_AND_INTEGERS,
  NO_COMPLEX,
  NOT_310B,
  TRAINING_PRODUCTS,
} from '../unary/rules.ts';
import {
  planAdd,
  planAdds,
  planDivs,
  planMuls,
  planPows,
  planSub,
  planSubs,
  promoted,
  promotedToFloat,
  resultWithScalar,
} from './plans.ts';
import * as regbase from './regbase-plans.ts';
import { type ElementwiseRules, elementwiseNames, NOT_310P, OUT, SELF, type Signature } from './rules.ts';

const OTHER: Parameter = { name: 'other', kind: 'input' };
const ALPHA: Parameter = { name: 'alpha', kind: 'scalar', default: '1' };

const scalarOperand = (name: string, example: string): Parameter => ({
  name,
  kind: 'scalar',
  default: example,
  isExample: true,
});

const USUAL = linearRange('range.usual', '-5', '5');
const POSITIVE = linearRange('range.usual', '0.1', '10');
const LARGE = logRange('range.large', '1', '6e4');
const NEAR_ONE = linearRange('range.nearOne', '0.99', '1.01');

const TWO_TENSORS = {
  group: 'arithmetic',
  parameters: [SELF, OTHER, OUT],
  inputs: FLOATS_AND_INTEGERS,
  documentedOn: NOT_310B,
  ranges: [USUAL, NEAR_ZERO, LARGE],
  // The two ranges differ, so that no result is the same at every element.
  secondRange: linearRange('range.usual', '0.1', '3'),
  usualDtype: promoted,
  plan: (signature: Signature) => ({ kernelDtype: promoted(signature) }),
} as const;

const WITH_SCALAR = {
  group: 'scalar',
  inputs: FLOATS_AND_INTEGERS,
  documentedOn: NOT_310B,
  ranges: [USUAL, NEAR_ZERO, LARGE],
  usualDtype: resultWithScalar,
} as const;

const FRACTIONAL = {
  usualDtype: promotedToFloat,
  plan: (signature: Signature) => ({ kernelDtype: promotedToFloat(signature) }),
};

/** From these sizes on, bfloat16, float16 and float32 cannot add 1. */
const SUM = {
  outputChecks: ['fromResult'],
  staysInFloat16: true,
  edges: ['1e-8', '0.0004', '256', '2048', '16777216'],
} as const;

const PRODUCT = { staysInFloat16: true, edges: ['1e-20', '0.0001', '0.1', '3', '256', '2e19'] } as const;

const QUOTIENT_EDGES = ['1e-20', '0.0001', '3', '7', '1000', '16777217'];

const POWER = {
  documentedOn: FIRST_SIX_PRODUCTS,
  ranges: [POSITIVE, NEAR_ONE, LARGE],
  edges: ['-8', '-4', '-2', '7', '10', '256'],
} as const;

const EXTREME = {
  ...TWO_TENSORS,
  inputs: NO_COMPLEX,
  outputChecks: ['listed', 'fromResult'],
  regbase: { plan: regbase.planExtreme },
  staysInFloat16: true,
  edges: [],
} as const;

const dropsFraction = ({ outDtype }: Signature): boolean => isInteger(outDtype);

export const ARITHMETIC = {
  add: {
    ...TWO_TENSORS,
    ...SUM,
    names: elementwiseNames('Add'),
    parameters: [SELF, OTHER, ALPHA, OUT],
    formula: 'x + alpha · y',
    derivative: '∂x: 1, ∂y: alpha',
    documentedOn: TRAINING_PRODUCTS,
    plan: planAdd,
    regbase: { plan: regbase.planTensorSum },
  },
  sub: {
    ...TWO_TENSORS,
    ...SUM,
    names: elementwiseNames('Sub'),
    parameters: [SELF, OTHER, ALPHA, OUT],
    formula: 'x − alpha · y',
    derivative: '∂x: 1, ∂y: −alpha',
    documentedOn: NOT_310P,
    plan: planSub,
    regbase: { plan: regbase.planTensorSum },
  },
  mul: {
    ...TWO_TENSORS,
    ...PRODUCT,
    names: elementwiseNames('Mul'),
    formula: 'x · y',
    derivative: '∂x: y, ∂y: x',
    outputChecks: ['listed', 'fromResult'],
    regbase: { outputChecks: ['listed'] },
    highRank: 'uncheckedInPlace',
  },
  div: {
    ...TWO_TENSORS,
    ...FRACTIONAL,
    names: elementwiseNames('Div'),
    formula: 'x / y',
    domain: 'y ≠ 0',
    derivative: '∂x: 1 / y, ∂y: −x / y²',
    documentedOn: NOT_310P,
    outputChecks: ['fromOperands'],
    regbase: { outputChecks: ['fromResult'] },
    edges: QUOTIENT_EDGES,
    errata: [{ note: 'erratum.integerQuotient', when: dropsFraction }],
  },
  pow: {
    ...TWO_TENSORS,
    ...POWER,
    names: elementwiseNames('PowTensorTensor', { header: 'pow_tensor_tensor', torch: 'pow' }),
    parameters: [SELF, { name: 'exponent', kind: 'input' }, OUT],
    formula: 'xʸ',
    domain: 'x ≥ 0 ∨ y ∈ ℤ',
    derivative: '∂x: y xʸ⁻¹, ∂y: xʸ ln x',
    secondRange: linearRange('range.usual', '-4', '4'),
    refusesTwoBools: true,
    outputChecks: ['fromResult'],
  },
  atan2: {
    ...TWO_TENSORS,
    ...FRACTIONAL,
    names: elementwiseNames('Atan2'),
    formula: 'arg(y + i x)',
    derivative: '∂x: y / (x² + y²), ∂y: −x / (x² + y²)',
    inputs: NO_COMPLEX,
    outputChecks: [],
    secondRange: linearRange('range.usual', '-3', '4'),
    edges: ['0.4142', '2.4142', '1e7'],
    errata: [{ note: 'erratum.uncheckedOutput', when: dropsFraction }],
  },
  maximum: { ...EXTREME, names: elementwiseNames('Maximum', { inplace: false }), formula: 'max(x, y)' },
  minimum: { ...EXTREME, names: elementwiseNames('Minimum', { inplace: false }), formula: 'min(x, y)' },
  adds: {
    ...WITH_SCALAR,
    ...SUM,
    names: elementwiseNames('Adds', { header: 'add' }),
    parameters: [SELF, scalarOperand('other', '1'), ALPHA, OUT],
    formula: 'x + alpha · other',
    derivative: '1',
    inplaceDocumentedOn: TRAINING_PRODUCTS,
    plan: planAdds,
    regbase: { plan: regbase.planScalarSum },
  },
  subs: {
    ...WITH_SCALAR,
    ...SUM,
    names: elementwiseNames('Subs', { header: 'sub' }),
    parameters: [SELF, scalarOperand('other', '1'), ALPHA, OUT],
    formula: 'x − alpha · other',
    derivative: '1',
    ranges: [USUAL, NEAR_ONE, NEAR_ZERO, LARGE],
    plan: planSubs,
    regbase: { plan: regbase.planScalarSum },
  },
  muls: {
    ...WITH_SCALAR,
    ...PRODUCT,
    names: elementwiseNames('Muls', { header: 'mul' }),
    parameters: [SELF, scalarOperand('other', '3'), OUT],
    formula: 'x · other',
    derivative: 'other',
    outputChecks: ['listed'],
    highRank: 'unchecked',
    plan: planMuls,
    regbase: { plan: regbase.planMuls, outputChecks: ['listed', 'fromResult'] },
    errata: [
      {
        note: 'erratum.uncheckedOutput',
        when: (signature) => dropsFraction(signature) && !isInteger(promoted(signature)),
      },
    ],
  },
  divs: {
    ...WITH_SCALAR,
    names: elementwiseNames('Divs', { header: 'div' }),
    parameters: [SELF, scalarOperand('other', '3'), OUT],
    formula: 'x / other',
    derivative: '1 / other',
    documentedOn: TRAINING_PRODUCTS,
    outputChecks: ['fromSelf'],
    edges: QUOTIENT_EDGES,
    usualDtype: ({ self }) => defaultOutDtype(self),
    plan: planDivs,
    regbase: { plan: regbase.planDivs, outputChecks: ['fromResult'] },
    errata: [{ note: 'erratum.integerQuotient', when: dropsFraction }],
  },
  pows: {
    ...WITH_SCALAR,
    ...POWER,
    names: elementwiseNames('PowTensorScalar', { header: 'pow' }),
    parameters: [SELF, scalarOperand('exponent', '2'), OUT],
    formula: 'x ^ exponent',
    domain: 'x ≥ 0 ∨ exponent ∈ ℤ',
    derivative: 'exponent · x ^ (exponent − 1)',
    outputChecks: ['fromResult', 'fromOperands'],
    plan: planPows,
    regbase: { plan: regbase.planPows },
    check: regbase.checkExponent,
  },
} satisfies Record<string, ElementwiseRules>;
