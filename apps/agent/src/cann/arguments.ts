import { listArguments } from '@aclnn-playground/shared/catalog/arguments';
import type { Call } from '@aclnn-playground/shared/catalog/call';
import { listParameters, type OperatorBase, type Parameter } from '@aclnn-playground/shared/catalog/operator';
import type { NativeArgument, TensorHandle } from './prototypes.ts';

/** C passes doubles and integers in different registers, so each type must be exact. */
const C_TYPES: Record<Parameter['kind'], string> = {
  input: 'const void *',
  output: 'void *',
  double: 'double',
  int64: 'int64_t',
  int8: 'int8_t',
  bool: 'bool',
};

export function listNativeTypes(operator: OperatorBase, inplace: boolean): string[] {
  return listParameters(operator, inplace).map(({ kind }) => C_TYPES[kind]);
}

/** The handles are in the order of the call's inputs, and of the operator's outputs. */
export type Handles = Record<'input' | 'output', readonly (TensorHandle | null)[]>;

export function listNativeArguments(operator: OperatorBase, call: Call, handles: Handles): NativeArgument[] {
  return listArguments(operator, call).map((argument) =>
    'value' in argument ? argument.value : handles[argument.kind][argument.index],
  );
}
