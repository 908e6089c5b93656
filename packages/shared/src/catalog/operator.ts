import { InputError, type Phrase } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import type { Arguments, TensorType } from './call.ts';
import type { DeviceProduct, ProductId } from './products.ts';

/** The names are data, because no one rule gives them for all of CANN's operators. */
export interface OperatorNames {
  /** The symbol is the name of phase two. Phase one adds `GetWorkspaceSize` to it. */
  symbol: string;
  inplaceSymbol?: string;
  /** The header is in CANN's `aclnnop` folder. */
  header: string;
  /** From CANN 8.5 on, the symbols are in `libopapi_<library>.so`. */
  library: 'math' | 'nn';
  /** `torch` names the Python function that makes the same call, such as `torch.asin`. */
  torch: string;
}

interface NamedParameter {
  /** The name is that of CANN's header. */
  name: string;
  /** PyTorch gives the parameter this name, if that is another. */
  torchName?: string;
}

/**
 * An attribute is any argument but a tensor or a dtype. A scalar is passed as an aclScalar, an array as an
 * aclIntArray, and the others by value. A number's default is text, as the numbers in a call are.
 */
export type AttributeParameter = NamedParameter &
  (
    | {
        kind: 'scalar' | 'double' | 'int64' | 'int8' | 'intArray';
        default: string;
        /** The default is `AUTO`, and this function gives the value that stands for. */
        derive?(call: Arguments<TensorType>, product: DeviceProduct): string;
        /** The value names axes or their lengths, so it suits only some shapes. */
        isAxis?: true;
        /** PyTorch has no default, so `default` is only an example, for the page, a probe and a bench. */
        isExample?: true;
        /** PyTorch writes these words for the values. */
        choices?: Readonly<Record<string, string>>;
      }
    | { kind: 'bool'; default: boolean }
  );

/** An `outDtype` parameter passes the first output's dtype, as an aclDataType. */
export type Parameter =
  | (NamedParameter & { kind: 'input'; optional?: true })
  | (NamedParameter & { kind: 'output' })
  | (NamedParameter & { kind: 'outDtype' })
  | AttributeParameter;

export interface Inference {
  /** The list has one entry for each output parameter, in order. */
  outputs: TensorType[];
  /** The kernel returns this dtype, and the host casts it to the output's. */
  computeDtype: Dtype;
}

export interface Refusal {
  outcome: 'refused';
  /** The status is null if the call is expected to fail but the source names no status code. */
  status: number | null;
  reason: Phrase;
  about: 'product' | 'dtype' | 'outDtype' | 'rank' | 'attribute';
}

/** Nobody knows whether a real device runs such a call. The simulator does. */
export interface Uncertainty {
  outcome: 'unknown';
  reason: Phrase;
  about: 'chip' | 'product' | 'packing' | 'outDtype' | 'rank';
}

export type Prediction = { outcome: 'accepted' } | Refusal | Uncertainty;

/** Where only the product or the packing is in doubt, the kernel is known, so the simulator's values are predictions. */
export const doubtsValues = (prediction: Prediction): boolean =>
  prediction.outcome === 'unknown' && prediction.about !== 'product' && prediction.about !== 'packing';

/** Every operator has these members. They are enough to send a call, run it on an NPU and export it. */
export interface OperatorBase {
  names: OperatorNames;
  /** The list holds phase one's parameters before the workspace size, in the order of the C prototype. */
  parameters: readonly Parameter[];
  /** Huawei's documents list the operator for these products. */
  documentedOn: readonly ProductId[];
  /** The in-place form has this list where its own is another. */
  inplaceDocumentedOn?: readonly ProductId[];
  /** Throws only if no output shape exists, so a call that aclnn should refuse can still be sent. */
  infer(call: Arguments<TensorType>): Inference;
  /** Predicts what aclnn will answer. A real device may answer differently. */
  predict(call: Arguments<TensorType>, product: ProductId): Prediction;
  /** Says why the call must not even be sent to a real chip of the product. */
  findHazard?(call: Arguments<TensorType>, product: DeviceProduct): Phrase | undefined;
  /** Lists what Huawei's API page gets wrong or leaves out about the call. */
  listErrata(call: Arguments<TensorType>, product: DeviceProduct): Phrase[];
}

export function selectSymbol({ symbol, inplaceSymbol }: OperatorNames, inplace: boolean): string {
  if (!inplace) return symbol;
  if (!inplaceSymbol) throw new InputError('call.noInplace', { symbol });
  return inplaceSymbol;
}

export function isDocumented(
  {
    documentedOn,
    inplaceDocumentedOn = documentedOn,
  }: Pick<OperatorBase, 'documentedOn' | 'inplaceDocumentedOn'>,
  product: ProductId,
  inplace: boolean,
): boolean {
  return (inplace ? inplaceDocumentedOn : documentedOn).includes(product);
}

/** Returns the values that a call's `inplace` can have. */
export const listForms = ({ names }: OperatorBase): boolean[] =>
  names.inplaceSymbol ? [false, true] : [false];

/** The in-place form has no parameter for the first output, since it writes that to the first input. */
export function listParameters({ parameters }: OperatorBase, inplace: boolean): readonly Parameter[] {
  if (!inplace) return parameters;
  const firstOutput = parameters.find(({ kind }) => kind === 'output');
  return parameters.filter((parameter) => parameter !== firstOutput);
}

export const listInputs = ({ parameters }: Pick<OperatorBase, 'parameters'>) =>
  parameters.filter((parameter) => parameter.kind === 'input');

export const listOutputs = ({ parameters }: Pick<OperatorBase, 'parameters'>) =>
  parameters.filter((parameter) => parameter.kind === 'output');

export const listAttributes = ({ parameters }: Pick<OperatorBase, 'parameters'>) =>
  parameters.filter((parameter) => 'default' in parameter);
