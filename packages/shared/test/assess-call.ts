import { assess } from '../src/analysis/assess.ts';
import { explain } from '../src/analysis/explain.ts';
import { observe } from '../src/analysis/observation.ts';
import { OPERATORS } from '../src/catalog/operators.ts';
import { buildGiven } from '../src/experiment/build.ts';
import { valuesOf } from '../src/experiment/values.ts';
import { createFormulaCall } from '../src/formula/formula.ts';
import { parseFormula } from '../src/formula/parse.ts';
import { runFormula } from '../src/formula/run.ts';
import { createSilentContext } from '../src/jobs/job.ts';
import { valueAt } from '../src/numbers/value.ts';
import { Simulator } from '../src/simulator/simulator.ts';
import { callOf, tensorOfText } from './helpers.ts';

const IMPORTED = { kind: 'imported', device: 'y.npy', product: 'unknown' };

/**
 * Assesses an operator or a formula on typed inputs. `dtype` is that of all inputs, or a list. The simulator
 * gives the results, unless `got` has them as text. Any other option is an attribute.
 */
export async function assessCall(what, texts, options = {}) {
  const { dtype = 'float32', outDtype = null, product = 'a2', got, ...attributes } = options;
  const dtypes = texts.map((_, i) => [dtype].flat()[i] ?? dtype);
  const stored = await Promise.all(texts.map((text, i) => tensorOfText(text, dtypes[i])));
  const given = await Promise.all(
    texts.map((text, i) =>
      buildGiven(
        valuesOf({ source: { kind: 'text', text }, shape: null }),
        { edits: {}, view: '' },
        dtypes[i],
      ),
    ),
  );
  const isOperator = Object.hasOwn(OPERATORS, what);
  const call = isOperator
    ? callOf(what, stored, { attributes, outDtype })
    : createFormulaCall(parseFormula(what), stored);
  const run = async (one) => ({
    ...(await new Simulator(product).run(one, createSilentContext())),
    timings: {},
  });
  const simulate = () => (isOperator ? run(call) : runFormula(call, run));
  const result = got
    ? { origin: IMPORTED, outputs: [await tensorOfText(got, outDtype ?? dtypes[0])] }
    : await simulate();
  const assessment = await assess(observe(call, result), { ...call, inputs: given });
  return { ...assessment, ...assessment.outputs[0] };
}

export const explainElement = (assessment, element = 0) =>
  explain(assessment, { output: 0, element }, (input, index) =>
    valueAt(assessment.given.inputs[input], index),
  );
