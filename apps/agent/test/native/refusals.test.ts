import { COMPUTED_DTYPES } from '@aclnn-playground/shared/test/samples';
import '@aclnn-playground/shared/test/seed';
import { predictCall } from '@aclnn-playground/shared/catalog/check';
import { listAttributes, listForms, listInputs } from '@aclnn-playground/shared/catalog/operator';
import { isElementwise, OPERATOR_IDS, OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import { callOf, numbersOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useNpu } from './use-npu.ts';

// The catalog and the stand-in each have their own copy of CANN's rules, and this test holds them together.

const dtypes = fc.constantFrom(...COMPUTED_DTYPES);

function choicesFor(operator) {
  const attributes = listAttributes(OPERATORS[operator]).map(({ name, kind }) => [
    name,
    kind === 'scalar' ? fc.constantFrom('1', '2', '1.0', '2.5') : fc.constantFrom('0', '1'),
  ]);
  return fc.record({
    operator: fc.constant(operator),
    inputs: fc.tuple(...listInputs(OPERATORS[operator]).map(() => dtypes)),
    attributes: fc.record(Object.fromEntries(attributes)),
    outDtype: fc.option(dtypes, { freq: 3 }),
    inplace: fc.constantFrom(false, ...listForms(OPERATORS[operator])),
    rank: fc.constantFrom(1, 1, 1, 1, 1, 1, 8, 9),
  });
}

async function buildCall({ operator, inputs, attributes, outDtype, inplace, rank }) {
  const tensors = inputs.map((dtype, index) => {
    const values = dtype === 'bool' ? '1, 1' : ['3, 2', '2, 4'][index];
    return tensorOfText(`${'['.repeat(rank)}${values}${']'.repeat(rank)}`, dtype);
  });
  return callOf(operator, await Promise.all(tensors), {
    attributes,
    outDtype: inplace ? null : outDtype,
    inplace,
  });
}

test.each([
  ['Ascend910B3', 'a2'],
  ['Ascend310P3', '310p'],
])(
  'on %s a sample of element-wise calls ends as the catalog and the simulator say',
  async (chip, product) => {
    const npu = await useNpu({ STAND_IN_SOC: chip });
    const context = createSilentContext(new AbortController().signal);
    const choices = fc.noBias(fc.oneof(...OPERATOR_IDS.filter(isElementwise).map(choicesFor)));
    const outcomes = new Set();
    const disagreements = [];
    for (const choice of fc.sample(choices)) {
      const call = await buildCall(choice);
      const prediction = predictCall(call, product);
      const isPredicted = prediction.outcome !== 'unknown' || prediction.about === 'product';
      if (!isPredicted) continue;
      const answer = await npu.client.run('npu:0', call).catch((error) => error);
      outcomes.add(answer.failure?.status);
      if (answer.failure?.status !== prediction.status) {
        disagreements.push({ ...choice, predicted: prediction.reason?.text, got: answer.failure?.detail });
      } else if (!answer.failure) {
        // The tolerance is two ULP of bfloat16, the least precise dtype that a value can pass through.
        const wanted = numbersOf((await new Simulator(product).run(call, context)).outputs[0]);
        const got = numbersOf(answer.outputs[0]);
        const isNear = (value, i) => Math.abs(value - wanted[i]) <= Math.max(...wanted.map(Math.abs)) / 64;
        if (!got.every(isNear)) disagreements.push({ ...choice, wanted, got });
      }
    }
    expect(disagreements).toEqual([]);
    expect(outcomes).toEqual(new Set([undefined, 161002]));
  },
);
