import { presentInputs } from '../../catalog/call.ts';
import {
  type Computation,
  type DeviceTarget,
  type ImportedTarget,
  OPERAND_NAMES,
  specOf,
} from '../../experiment/experiment.ts';
import { FORMULA } from '../../formula/formula.ts';
import { toDense } from '../../tensor/tensor.ts';
import type { Dump } from '../read/dump.ts';
import { indexInWindow, printWindow } from './call-window.ts';
import type { KnownCall } from './known-call.ts';
import { JUDGED_ELEMENTS, readCall } from './read-call.ts';

/** This is all that Explore needs of a dumped call, apart from a device. */
export interface CallExperiment {
  computation: Computation;
  dumped: ImportedTarget;
  /** A device's target with these keys makes the same call. */
  request: Pick<DeviceTarget, 'dtype' | 'dtypes' | 'outDtype' | 'inplace'>;
  element?: number;
}

/** Of a large call, it reads the window that holds the output's element `focus`. */
export async function readCallExperiment(
  dump: Dump,
  known: KnownCall,
  focus?: number,
): Promise<CallExperiment> {
  const { call, window, whole, readOutput } = await readCall(dump, known, JUDGED_ELEMENTS, focus);
  const part = printWindow(window, whole);
  const names = call.operator === FORMULA ? call.formula.inputs : OPERAND_NAMES;
  const inputs = call.inputs.flatMap((tensor, index) => {
    const name = `${known.call.inputs[index]?.name}${part && ` for ${part}`}`;
    return tensor ? { name: names[index], source: { kind: 'data', name, ...toDense(tensor) } as const } : [];
  });
  const [{ dtype }] = presentInputs(call);
  const others = inputs
    .filter(({ source }) => source.dtype !== dtype)
    .map(({ name, source }) => [name, source.dtype]);
  const dtypes = { dtype, ...(others.length > 0 && { dtypes: Object.fromEntries(others) }) };
  const operands = call.inputs.map((tensor, index) => tensor && { input: names[index] });
  return {
    computation: {
      inputs: Object.fromEntries(inputs.map(({ name, source }) => [name, specOf(source)])),
      ...(call.operator === FORMULA
        ? { formula: call.formula.text }
        : { steps: [{ operator: call.operator, operands, attributes: call.attributes }] }),
    },
    dumped: {
      kind: 'imported',
      ...dtypes,
      output: { name: `${dump.name}${part && ` ${part}`}`, ...(await readOutput()) },
    },
    request: { ...dtypes, outDtype: call.outDtype, inplace: call.inplace },
    element: focus === undefined ? undefined : indexInWindow(window, whole, focus),
  };
}
