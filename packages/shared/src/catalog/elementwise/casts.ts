import { bytesOf, type Dtype, formatOf, isHalf, isInteger } from '../../numbers/dtypes.ts';
import { integerToOdd } from '../../numbers/float-format.ts';
import { FLOAT64 } from '../../numbers/ieee.ts';
import { type Arguments, presentInputs, type TensorType } from '../call.ts';
import { type DeviceProduct, isRegbase, type ProductId } from '../products.ts';
import { hopOfCast } from './cast-routes.ts';
import { ELEMENTWISE_OPERATORS, type ElementwiseId } from './operators.ts';
import type { ElementwiseRules, HostPlan, Signature } from './rules.ts';
import { resultDtypeOf, rulesOn, signatureOf } from './signature.ts';

export interface CastScalar {
  name: string;
  given: number | bigint;
  /** The kernel gets this value, which has the dtype `dtype`. It is a bigint if that is an integer dtype. */
  used: number | bigint;
  dtype: Dtype;
}

/** These are the casts that the host makes around the kernel. */
export interface HostCasts {
  /** The kernel gets each input in this dtype. */
  inputDtypes: Dtype[];
  /** The kernel's result has this dtype before its cast to the output. */
  resultDtype: Dtype;
  scalars: CastScalar[];
  /** The list has each dtype that a value passes through, from the first input to the output. */
  chain: Dtype[];
}

/** Keeps the low bits, as a cast in C does. */
export function wrapInteger(value: bigint, dtype: Dtype): bigint {
  return dtype === 'uint8' ? BigInt.asUintN(8, value) : BigInt.asIntN(8 * bytesOf(dtype), value);
}

/** The host converts a scalar as in hicann/opbase, src/nnopbase/common/utils/common_types.cpp. */
function convertScalar(given: number | bigint, dtype: Dtype): number | bigint {
  if (dtype === 'bool') return given ? 1n : 0n;
  // Only a call that aclnn refuses has a floating scalar beside integers.
  if (isInteger(dtype)) return typeof given === 'bigint' ? wrapInteger(given, dtype) : given;
  const format = formatOf(dtype);
  if (format === FLOAT64) return Number(given);
  const value = typeof given === 'bigint' ? integerToOdd(given) : given;
  return format.round(dtype === 'bfloat16' ? Math.fround(value) : value);
}

type Converted = Pick<CastScalar, 'used' | 'dtype'>;

function castAlpha(given: number | bigint, { alphaRoute, kernelDtype }: HostPlan): Converted {
  if (!alphaRoute) return { used: 1, dtype: 'float32' };
  if (alphaRoute === 'twoSteps') return { used: convertScalar(given, kernelDtype), dtype: kernelDtype };
  const dtype = alphaRoute === 'axpy' && kernelDtype === 'float16' ? kernelDtype : 'float32';
  return { used: convertScalar(convertScalar(given, 'float32'), dtype), dtype };
}

function castOperand(
  given: number | bigint,
  { kernelDtype, scalarDtype = kernelDtype }: HostPlan,
): Converted {
  const used = convertScalar(given, scalarDtype);
  // The Axpy of int32 takes its scalar to float32, as it does the tensor.
  if (isInteger(scalarDtype)) return { used: convertScalar(used, kernelDtype), dtype: kernelDtype };
  return { used, dtype: scalarDtype };
}

/** Lists the aclScalars of a call, as they are given and as the kernel gets them. */
function castScalars(rules: ElementwiseRules, signature: Signature, plan: HostPlan): CastScalar[] {
  return rules.parameters.flatMap(({ name, kind }) => {
    const given = signature.scalars.get(name);
    if (kind !== 'scalar' || given === undefined) return [];
    const cast = name === 'alpha' ? castAlpha(given, plan) : castOperand(given, plan);
    return { name, given, ...cast };
  });
}

/** Returns all that the host decides before it launches a kernel. */
export function planCall(operator: ElementwiseId, call: Arguments<TensorType>, product: DeviceProduct) {
  const rules = rulesOn(ELEMENTWISE_OPERATORS[operator], product);
  const signature = signatureOf(rules, call);
  const plan = rules.plan(signature);
  return { signature, plan, scalars: castScalars(rules, signature, plan) };
}

function listChain(
  operator: ElementwiseId,
  signature: Signature,
  plan: HostPlan,
  product: ProductId,
): Dtype[] {
  const { kernelDtype } = plan;
  const staysNarrow =
    operator === 'cast' ||
    (kernelDtype === 'float16' && ELEMENTWISE_OPERATORS[operator].staysInFloat16 && !isRegbase(product));
  const inside: Dtype[] = isHalf(kernelDtype) && !staysNarrow ? ['float32', kernelDtype] : [];
  const stops = [signature.self, kernelDtype, ...inside, resultDtypeOf(plan), signature.outDtype];
  return stops.flatMap((dtype, i) => {
    if (i === 0) return [dtype];
    const hop = hopOfCast(stops[i - 1], dtype, product);
    if (hop) return [hop, dtype];
    return dtype === stops[i - 1] ? [] : [dtype];
  });
}

/** An unknown product gets the rules of Atlas A2. */
export function listHostCasts(
  operator: ElementwiseId,
  call: Arguments<TensorType>,
  product: DeviceProduct,
): HostCasts {
  const { signature, plan, scalars } = planCall(operator, call, product);
  return {
    inputDtypes: presentInputs(call).map(() => plan.kernelDtype),
    resultDtype: resultDtypeOf(plan),
    scalars,
    chain: listChain(operator, signature, plan, product === 'unknown' ? 'a2' : product),
  };
}
