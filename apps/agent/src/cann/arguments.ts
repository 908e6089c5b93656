import type { Argument } from '@aclnn-playground/shared/catalog/arguments';
import { listParameters, type OperatorBase, type Parameter } from '@aclnn-playground/shared/catalog/operator';
import { DTYPE_INFO } from '@aclnn-playground/shared/numbers/dtypes';
import type { ArrayHandle, NativeArgument, ScalarHandle, TensorHandle } from './prototypes.ts';

/** C passes doubles and integers in different registers, so each type must be exact. */
const C_TYPES: Record<Parameter['kind'], string> = {
  input: 'const void *',
  output: 'void *',
  scalar: 'const void *',
  intArray: 'const void *',
  outDtype: 'int',
  double: 'double',
  int64: 'int64_t',
  int8: 'int8_t',
  bool: 'bool',
};

export function listNativeTypes(operator: OperatorBase, inplace: boolean): string[] {
  return listParameters(operator, inplace).map(({ kind }) => C_TYPES[kind]);
}

/** The tensors' handles are in the order of the call's inputs, and of the operator's outputs. */
interface Handles {
  input: readonly (TensorHandle | null)[];
  output: readonly TensorHandle[];
  createScalar(value: number | bigint): ScalarHandle;
  createArray(values: readonly bigint[]): ArrayHandle;
}

export function listNativeArguments(args: readonly Argument[], handles: Handles): NativeArgument[] {
  return args.map((argument) => {
    if (argument.kind === 'intArray') return handles.createArray(argument.value);
    if (argument.kind === 'scalar') return handles.createScalar(argument.value);
    if (argument.kind === 'outDtype') return DTYPE_INFO[argument.dtype].acl.value;
    return 'value' in argument ? argument.value : handles[argument.kind][argument.index];
  });
}
