import { type Argument, listArguments } from '../../catalog/arguments.ts';
import { type Arguments, type Call, firstInput, inferOutputs, type TensorType } from '../../catalog/call.ts';
import { listInputs, listOutputs, type OperatorBase, selectSymbol } from '../../catalog/operator.ts';
import { OPERATORS } from '../../catalog/operators.ts';
import type { DeviceProduct } from '../../catalog/products.ts';
import type { FormulaCall } from '../../formula/formula.ts';
import { inferSteps } from '../../formula/infer.ts';
import { createStepCall } from '../../formula/step-call.ts';
import type { Tensor } from '../../tensor/tensor.ts';
import { storageFileName } from './inline.ts';

// A program says what both reproducers do, in no language. No name in it comes from the user, whose text is
// only in comments, and only through `quote`.

export interface Variable extends TensorType {
  /** C++ takes the names of CANN's header, where Python has `x` and `y`. */
  name: string;
  torchName: string;
  /** A step takes the tensor of this name with its last two axes swapped. */
  isTransposed?: boolean;
}

/** The program holds this tensor's bits, or reads them from `file` if they are many. */
export interface Given extends Variable {
  tensor: Tensor;
  file: string;
  description?: string;
}

export interface ProgramStep {
  operator: OperatorBase;
  call: Arguments<TensorType>;
  /** These are the arguments as aclnn gets them on the product. */
  arguments: readonly Argument[];
  inputs: readonly (Variable | null)[];
  outputs: readonly Variable[];
  /** The suffix keeps apart the steps' own variables, such as `alpha`. */
  suffix: string;
  comments: readonly string[];
}

export interface Program {
  /** This many of the last step's outputs are the results. */
  resultCount: number;
  isDeterministic: boolean;
  title: string;
  comments: readonly string[];
  given: readonly Given[];
  steps: readonly ProgramStep[];
}

/**
 * Makes the user's text safe for a comment of one line. The closing quote matters too: C++ joins the next line
 * to a comment that ends in a backslash, or in the trigraph for one.
 */
const quote = (text: string): string => `"${text.replace(/[\p{C}\p{Z}]+/gu, ' ').trim()}"`;

const createGiven = (tensor: Tensor, input: number, name: string, torchName = name): Given => ({
  dtype: tensor.dtype,
  shape: tensor.shape,
  name,
  torchName,
  tensor,
  file: storageFileName(input),
});

/** A single call is a program of one step. */
export function planCall(operator: OperatorBase, call: Call, product: DeviceProduct = 'unknown'): Program {
  const types = inferOutputs(operator, call);
  const inputs = listInputs(operator).map(({ name }, index) => {
    const tensor = call.inputs[index];
    return tensor && createGiven(tensor, index, name, index === 0 ? 'x' : name);
  });
  const outputs = listOutputs(operator).map(({ name }, index) => ({
    ...types[index],
    name,
    torchName: index === 0 ? 'y' : name,
  }));
  return {
    title: `${selectSymbol(operator.names, call.inplace)}, ${firstInput(call).dtype} to ${types[0].dtype}.`,
    resultCount: outputs.length,
    isDeterministic: call.deterministic === true,
    comments: [],
    given: inputs.filter((input) => input !== null),
    steps: [
      {
        operator,
        call,
        arguments: listArguments(operator, call, product),
        inputs,
        outputs,
        suffix: '',
        comments: [],
      },
    ],
  };
}

export function planFormula(call: FormulaCall, product: DeviceProduct = 'unknown'): Program {
  const { formula } = call;
  const results = inferSteps(call).map(({ dtype, shape }, index) => {
    const name = `step${index + 1}`;
    return { dtype, shape, name, torchName: name };
  });
  const inputs = call.inputs.map((tensor, index) => {
    const description = quote(formula.inputs[index]);
    return tensor && { ...createGiven(tensor, index, `input${index + 1}`), description };
  });
  const constants: Given[] = [];

  const steps = formula.steps.map((step, index): ProgramStep => {
    const stepCall = createStepCall<Variable>({ inputs }, step, results);
    const operands = stepCall.inputs.map((input, position) => {
      if (!input) return input;
      if ('name' in input)
        return { ...input, isTransposed: Boolean(step.swaps?.[position]) && input.shape.length > 1 };
      const operand = step.operands[position];
      const description = 'constant' in operand ? quote(operand.constant) : undefined;
      constants.push({
        ...createGiven(input, inputs.length + constants.length, `constant${constants.length + 1}`),
        description,
      });
      return constants[constants.length - 1];
    });
    const operator = OPERATORS[step.operator];
    const others = operator
      .infer(stepCall)
      .outputs.slice(1)
      .map((type, i) => {
        const name = `${results[index].name}Output${i + 2}`;
        return { ...type, name, torchName: name };
      });
    return {
      operator,
      call: stepCall,
      arguments: listArguments(operator, stepCall, product),
      inputs: operands,
      outputs: [results[index], ...others],
      suffix: String(index + 1),
      comments: [`Step ${index + 1}: ${quote(step.text)}`],
    };
  });

  const lines = formula.text.split('\n').filter((line) => line.trim());
  return {
    title: `A formula in ${steps.length} aclnn ${steps.length === 1 ? 'call' : 'calls'}, to ${results[results.length - 1].dtype}.`,
    resultCount: 1,
    isDeterministic: call.deterministic === true,
    comments: ['The formula is', ...lines.map((line) => `  ${quote(line)}`)],
    given: [...inputs.filter((input) => input !== null), ...constants],
    steps,
  };
}

/** Says whose storage a `Given` is, under the name that the language gives it. */
export const describeGiven = ({ description }: Given, name: string): string =>
  description ? `${name} (${description} in the formula)` : name;

/** The first result is printed as the aclnn samples print theirs, so that it can be pasted back. */
export const labelResult = (name: string, index: number): string => (index === 0 ? 'result' : name);
