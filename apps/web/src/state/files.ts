import { MAX_TARGETS } from '@aclnn-playground/shared/experiment/experiment';
import type { Entry } from '@aclnn-playground/shared/formats/entry';
import type { FileChoices, FileContent } from '@aclnn-playground/shared/formats/read-file';
import { type Dtype, defaultOutDtype } from '@aclnn-playground/shared/numbers/dtypes';
import { create } from 'zustand';
import { later } from '../locales/i18n.ts';
import { analyst } from '../workers/analyst.ts';
import { activeTarget, currentExperiment, openExperiment, useExperiment } from './experiment.ts';
import { dismiss, problemOf } from './notice.ts';
import { loadSheet } from './sheets.ts';
import { addTarget } from './targets.ts';
import { bringIn } from './tensor.ts';

type Question = { file: string; answer(choices: FileChoices | undefined): void } & (
  | { about: 'tensor'; choices: Pick<Entry, 'name' | 'about'>[] }
  | { about: 'dtype' }
);

/** What has to be asked before a file can be read. */
export const useQuestion = create<{ question?: Question }>(() => ({}));

/** Undefined when the user backs out of a question. */
async function read(file: File, choices: FileChoices = {}): Promise<FileContent | undefined> {
  try {
    return await analyst.readTensor(file, choices);
  } catch (error) {
    const { choices: tensors } = error as { choices?: Pick<Entry, 'name' | 'about'>[] };
    if (!tensors && problemOf(error).key !== 'file.rawDtype') throw error;
    const answered = await new Promise<FileChoices | undefined>((answer) => {
      const common = { file: file.name, answer };
      useQuestion.setState({
        question: tensors ? { ...common, about: 'tensor', choices: tensors } : { ...common, about: 'dtype' },
      });
    });
    useQuestion.setState({ question: undefined });
    return answered && read(file, answered);
  }
}

/** Opens a saved file, or takes any other as the input. */
export async function openFile(file: File): Promise<void> {
  dismiss();
  const saved = await analyst.readSaved(file);
  if (saved) return openExperiment(saved);
  const content = await read(file);
  if (content) await bringIn(content);
}

/** Adds an output that was computed elsewhere as a target. `outDtype` is for text that names none. */
export async function importOutput(given: File | string, outDtype?: Dtype): Promise<boolean> {
  if (currentExperiment().targets.length >= MAX_TARGETS)
    throw { phrase: later('compare.full', { max: MAX_TARGETS }) };
  const { dtype } = activeTarget(useExperiment.getState());
  const fallback = outDtype ?? defaultOutDtype(dtype);
  const content =
    typeof given === 'string'
      ? { kind: 'text' as const, name: 'text', text: given }
      : await read(given, { dtype: fallback });
  if (!content) return false;
  const { view } = await loadSheet(currentExperiment().tensor);
  addTarget({ kind: 'imported', dtype, ...(await analyst.readOutput(content, fallback, view.shape)) });
  return true;
}
