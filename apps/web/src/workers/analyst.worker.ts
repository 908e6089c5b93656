import '../no-eval.ts';
import { judgeUlp } from '@aclnn-playground/shared/analysis/verdicts';
import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import type { Source, TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import { WhichTensor } from '@aclnn-playground/shared/formats/read-file';
import { phraseOf } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { expose } from 'comlink';
import { codeOf, exportData, save } from './exports.ts';
import { figures } from './figures.ts';
import { readBlock, readOutput, readSavedFile, readTensor } from './imports.ts';
import { inspect } from './inspect.ts';
import { plotData, pointOf } from './plot-data.ts';
import { Run } from './run.ts';
import { Sheet } from './sheet.ts';
import { differing, positionOf, rows } from './table.ts';

const sheets = new Map<number, Sheet>();
const runs = new Map<number, Run>();

/** The page may ask about what has just been replaced. It then no longer waits for the answer. */
const about =
  <Thing>(things: Map<number, Thing>) =>
  <Args extends unknown[], Result>(query: (thing: Thing, ...args: Args) => Result) =>
  async (id: number, ...args: Args): Promise<Awaited<Result>> => {
    const thing = things.get(id);
    if (!thing) throw { superseded: true };
    return await query(thing, ...args);
  };
const [ofSheet, ofRun] = [about(sheets), about(runs)];

const analyst = {
  /** `source` may be the id of a sheet that has the same one. */
  loadSheet(id: number, spec: Omit<TensorSpec, 'source'>, source: Source | number) {
    const like = typeof source === 'number' ? sheets.get(source) : undefined;
    const sheet = new Sheet(id, { ...spec, source: like?.spec.source ?? (source as Source) }, like);
    sheets.set(id, sheet);
    return sheet.info;
  },
  dropSheet: (id: number) => void sheets.delete(id),
  cells: ofSheet((sheet, indexes: number[], dtype: Dtype) => sheet.cells(indexes, dtype)),
  elementAt: ofSheet((sheet, cell: number) => sheet.elementAt(cell)),
  text: ofSheet((sheet, dtype: Dtype) => sheet.text(dtype)),

  /** Ends every other run, and keeps only the results of the one on screen. */
  begin(id: number, sheet: number, operator: OperatorId, shown?: number) {
    for (const [other, run] of runs) {
      run.stop();
      if (other !== shown) runs.delete(other);
    }
    runs.set(id, new Run(sheets.get(sheet) as Sheet, operator));
  },
  input: ofRun(async (run, dtype: Dtype) => (await run.input(dtype)).tensor),
  analyse: ofRun((run, ...args: Parameters<Run['analyse']>) => run.analyse(...args)),
  judgeUlp: ofRun((run, target: number, bound: number) => judgeUlp(run.result(target).analysis, bound)),
  plotData: ofRun(plotData),
  pointOf: ofRun(pointOf),
  rows: ofRun(rows),
  positionOf: ofRun(positionOf),
  differing: ofRun(differing),
  inspect: ofRun(inspect),
  figures: ofRun(figures),
  exportData: ofRun(exportData),
  code: ofRun(codeOf),
  save: ofRun(save),

  readTensor,
  readOutput,
  readBlock,
  readSaved: readSavedFile,
};
export type Analyst = typeof analyst;

/** Comlink keeps only an Error's message, and hands on anything else whole. */
function plain(error: unknown): never {
  if (!(error instanceof Error)) throw error;
  throw { phrase: phraseOf(error), choices: error instanceof WhichTensor ? error.choices : undefined };
}

const guarded = Object.entries(analyst).map(([name, method]) => [
  name,
  (...args: never[]) =>
    new Promise((resolve) => resolve((method as (...args: never[]) => unknown)(...args))).catch(plain),
]);
expose(Object.fromEntries(guarded));
