import { findDifferences } from '@aclnn-playground/shared/analysis/compare';
import { judge } from '@aclnn-playground/shared/analysis/requirements';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import { describeResult } from '@aclnn-playground/shared/device-report/describe-result';
import type { Experiment, Source, TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import { suggestRanges } from '@aclnn-playground/shared/experiment/formula-ranges';
import { type Answer, type Recording, toRecording } from '@aclnn-playground/shared/experiment/saved';
import { readsAlikeInV1 } from '@aclnn-playground/shared/formats/text/versions';
import { inferResults } from '@aclnn-playground/shared/formula/infer';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { createDumpReader } from './dump-reader.ts';
import { ReleasedError } from './errors.ts';
import { EXAMPLE_TENSORS, type ExampleTensor } from './example-tensors.ts';
import { exportData, exportInput, writeCode, writeSavedFile } from './exports.ts';
import { figures } from './figures.ts';
import { findReader } from './find-reader.ts';
import { fitPlan } from './fit-plan.ts';
import { createTensorReader, readOutput, readSavedFile } from './imports.ts';
import { InputTensor } from './input-tensor.ts';
import { inspect } from './inspect.ts';
import { readBlock } from './pasted-block.ts';
import { type PlotRequest, plotData, pointOf } from './plot-data.ts';
import { analyseAnswer, type CallRecipe, describeCall, prepareCall, type Result } from './result.ts';
import { type Order, positionOf, rows } from './table.ts';

export type Analyst = ReturnType<typeof createAnalyst>;

/** `target` is the series' place among the Experiment's targets, which gives its colour. */
export interface PlotSeries {
  target: number;
  key: string;
}

/** A text is the key of a result that the worker holds. */
export type ResultToSave = string | Recording | null;

/**
 * The analyst holds tensors and results under the keys that the page gives, until the page releases them.
 * The page asks it only for what is on screen. Every method is async, as it is when it is called across threads.
 */
export function createAnalyst() {
  const inputs = new Map<string, InputTensor>();
  const results = new Map<string, { controller: AbortController; result?: Result }>();

  function inputAt(key: string): InputTensor {
    const input = inputs.get(key);
    if (!input) throw new ReleasedError();
    return input;
  }

  function resultAt(key: string): Result {
    const result = results.get(key)?.result;
    if (!result) throw new ReleasedError();
    return result;
  }

  const ofResult =
    <Args extends unknown[], Reply>(query: (result: Result, ...args: Args) => Reply) =>
    async (key: string, ...args: Args): Promise<Awaited<Reply>> =>
      await query(resultAt(key), ...args);

  const otherOf = ({ filter }: Order): Result | undefined =>
    filter && 'differsFrom' in filter ? resultAt(filter.differsFrom) : undefined;

  return {
    /** A text as `source` is the key of a loaded tensor that has the same source. */
    async loadInput(key: string, layout: Omit<TensorSpec, 'source'>, source: Source | string) {
      const twin = typeof source === 'string' ? inputAt(source) : undefined;
      const input = new InputTensor(
        key,
        { ...layout, source: twin?.spec.source ?? (source as Source) },
        twin,
      );
      inputs.set(key, input);
      return input.info;
    },
    async releaseInput(key: string) {
      inputs.get(key)?.stopBuilding();
      inputs.delete(key);
    },
    cells: async (key: string, indexes: number[], dtype: Dtype) => inputAt(key).cells(indexes, dtype),
    elementAt: async (key: string, cell: number) => inputAt(key).elementAt(cell),
    printText: async (key: string, dtype: Dtype, maxElements: number) =>
      inputAt(key).printText(dtype, maxElements),
    profileInput: async (key: string) => inputAt(key).profile(),
    profileExample: async (name: ExampleTensor) => new InputTensor(name, EXAMPLE_TENSORS[name]).profile(),

    suggestRanges: (formula: string) => suggestRanges(parseFormula(formula)),
    fitShapes: async (...args: Parameters<typeof fitPlan>) => fitPlan(...args),
    async findReader(recipe: CallRecipe, name: string, index: number, present: number) {
      const call = describeCall(recipe, inputAt);
      const input = call.inputs.findIndex((one) => one?.name === name);
      return findReader(call, input, index, present);
    },
    inferResult: async (recipe: CallRecipe) => inferResults(describeCall(recipe, inputAt))[0],
    buildCall: async (recipe: CallRecipe) => (await prepareCall(recipe, inputAt)).call,
    async analyse(key: string, recipe: CallRecipe, answer: Answer, onProgress: (fraction: number) => void) {
      const entry: { controller: AbortController; result?: Result } = { controller: new AbortController() };
      results.set(key, entry);
      const { signal } = entry.controller;
      entry.result = await analyseAnswer(await prepareCall(recipe, inputAt), answer, { signal, onProgress });
      return entry.result.report;
    },
    async releaseResult(key: string) {
      results.get(key)?.controller.abort(new ReleasedError());
      results.delete(key);
    },

    judgeUlp: ofResult(({ shown }, bound: number) => judge(shown, { standard: 'ulp', bound })),
    pointOf: ofResult(pointOf),
    inspect: ofResult(inspect),
    rows: ofResult((result, order: Order, first: number, count: number) =>
      rows({ result, order, other: otherOf(order) }, first, count),
    ),
    positionOf: ofResult((result, order: Order, element: number) =>
      positionOf({ result, order, other: otherOf(order) }, element),
    ),
    countDifferences: ofResult(
      ({ shown }, other: string) => findDifferences(shown.output, resultAt(other).shown.output).length,
    ),
    plotData: async (series: PlotSeries[], request: PlotRequest) =>
      plotData(
        series.map(({ target, key }) => ({ target, result: resultAt(key) })),
        request,
      ),
    figures: (keys: string[], wanted: string[]) =>
      figures(
        keys.map((key) => results.get(key)?.result),
        wanted,
      ),

    exportData: ofResult(exportData),
    exportInput: ofResult(exportInput),
    writeCode: async (recipe: CallRecipe, npu: number, product: DeviceProduct) =>
      writeCode((await prepareCall(recipe, inputAt)).call, npu, product),
    save: async (experiment: Experiment, toSave: ResultToSave[]) =>
      writeSavedFile({
        experiment,
        results: toSave.map((entry) =>
          typeof entry === 'string' ? toRecording(resultAt(entry).answer) : entry,
        ),
      }),

    describeResult,
    ...createTensorReader(),
    ...createDumpReader(),
    readsAlikeInV1: async (text: string) => readsAlikeInV1(text),
    readOutput,
    readBlock,
    readSaved: readSavedFile,
  };
}
