import { listForms, listParameters, selectSymbol } from '@aclnn-playground/shared/catalog/operator';
import { isUnary, OPERATOR_IDS, OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { readCases } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';

const C_TYPES = {
  input: 'aclTensor*',
  output: 'aclTensor*',
  scalar: 'aclScalar*',
  outDtype: 'aclDataType',
  int64: 'int64_t',
  int8: 'int8_t',
  intArray: 'aclIntArray*',
  bool: 'bool',
  double: 'double',
};

test("the catalog has the parameters, headers and libraries of CANN's headers", () => {
  const declared = OPERATOR_IDS.filter((id) => !isUnary(id)).flatMap((id) => {
    const { names } = OPERATORS[id];
    return listForms(OPERATORS[id]).map((inplace) => [
      selectSymbol(names, inplace),
      {
        header: `aclnnop/${names.header}`,
        library: `libopapi_${names.library}.so`,
        parameters: listParameters(OPERATORS[id], inplace)
          .map(({ kind, name }) => `${C_TYPES[kind]} ${name}`)
          .join(', '),
      },
    ]);
  });
  const { functions } = readCases('prototypes.json');
  // Constness does not change a call, and most in-place forms rename their first parameter.
  for (const entry of Object.values(functions))
    entry.parameters = entry.parameters.replaceAll('const ', '').replace('selfRef', 'self');
  expect(Object.fromEntries(declared)).toEqual(functions);
});
