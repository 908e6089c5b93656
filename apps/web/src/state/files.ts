import type { FileChoices, FileContent } from '@aclnn-playground/shared/formats/read-file';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { problemOf } from '../locales/phrase-error.ts';
import type { Analyst } from '../workers/analyst.ts';
import { TensorChoiceError, type TensorChoices } from '../workers/errors.ts';
import type { AppStore } from './app-state.ts';
import type { SetupEdit } from './editor.ts';
import { addOutput } from './edits/imported.ts';
import { openSaved } from './edits/open.ts';
import { importTensor } from './edits/tensor.ts';

/** The user must answer this before a file can be read. No answer gives up the file. */
export type FileQuestion = { file: string; answer(choices: FileChoices | undefined): void } & (
  | { about: 'tensor'; choices: TensorChoices }
  | { about: 'dtype' }
);

export function createFiles(store: AppStore, analyst: Analyst, apply: (edit: SetupEdit) => Promise<void>) {
  function ask(file: string, choices?: TensorChoices): Promise<FileChoices | undefined> {
    store.getState().fileQuestion?.answer(undefined);
    return new Promise((resolve) => {
      function answer(given: FileChoices | undefined): void {
        store.setState({ fileQuestion: undefined });
        resolve(given);
      }
      store.setState({
        fileQuestion: choices ? { file, answer, about: 'tensor', choices } : { file, answer, about: 'dtype' },
      });
    });
  }

  /** Returns undefined when the user closes a question. */
  async function read(file: File, choices: FileChoices = {}): Promise<FileContent | undefined> {
    try {
      return await analyst.readTensor(file, choices);
    } catch (error) {
      const tensors = error instanceof TensorChoiceError ? error.choices : undefined;
      if (!tensors && problemOf(error).key !== 'file.rawDtype') throw error;
      const answered = await ask(file.name, tensors);
      return answered && read(file, answered);
    }
  }

  /** Opens a saved file, or takes any other file as the input `name`. */
  async function openFile(file: File, name: string): Promise<void> {
    store.setState({ notice: undefined });
    const saved = await analyst.readSaved(file);
    if (saved) return apply(openSaved(saved));
    const content = await read(file);
    if (content) await apply(importTensor(name, content));
  }

  /** Returns false when the user gave the file up. */
  async function importOutput(given: File | string, outDtype: Dtype): Promise<boolean> {
    const content: FileContent | undefined =
      typeof given === 'string'
        ? { kind: 'text', name: 'text', text: given }
        : await read(given, { dtype: outDtype });
    if (content) await apply(addOutput(content, outDtype));
    return content !== undefined;
  }

  return { openFile, importOutput };
}
