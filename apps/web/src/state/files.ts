import type { Source } from '@aclnn-playground/shared/experiment/experiment';
import { listDtypesAsked } from '@aclnn-playground/shared/formats/dtypes-asked';
import type { FileChoices, FileContent } from '@aclnn-playground/shared/formats/read-file';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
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
export type FileQuestion = Topic & { answer(choices: FileChoices | undefined): void };

type Topic =
  | { about: 'tensor'; file: string; choices: TensorChoices }
  | { about: 'dtype'; file: string; dtypes: readonly Dtype[] }
  /** The tensor is past the limits. The problem says so, or says what is wrong with the view that was tried. */
  | { about: 'view'; file: string; problem: Phrase; tried?: string }
  | { about: 'bits'; word: string };

/** Returns the question whose answer gets past the error, if there is one. */
function findTopic(error: unknown, file: string, { view: tried }: FileChoices): Topic | undefined {
  if (error instanceof TensorChoiceError) return { about: 'tensor', file, choices: error.choices };
  const problem = problemOf(error);
  if (/^(view\.|file\.(needsView|viewTooLarge))/.test(problem.key))
    return { about: 'view', file, problem, tried };
  const dtypes = listDtypesAsked(problem);
  return dtypes && { about: 'dtype', file, dtypes };
}

/** Each action returns false when the user gave the file up. */
export function createFiles(store: AppStore, analyst: Analyst, apply: (edit: SetupEdit) => Promise<void>) {
  function ask(topic: Topic): Promise<FileChoices | undefined> {
    store.getState().fileQuestion?.answer(undefined);
    return new Promise((resolve) => {
      function answer(given: FileChoices | undefined): void {
        store.setState({ fileQuestion: undefined });
        resolve(given);
      }
      store.setState({ fileQuestion: { ...topic, answer } });
    });
  }

  /** Returns undefined when the user closes a question. */
  async function read(file: File, choices: FileChoices = {}): Promise<FileContent | undefined> {
    try {
      return await analyst.readTensor(file, choices);
    } catch (error) {
      const topic = findTopic(error, file.name, choices);
      if (!topic) throw error;
      const answered = await ask(topic);
      return answered && read(file, { ...choices, ...answered });
    }
  }

  /** Takes a file's content or a pasted text as the input `name`, and asks for the dtype of bit patterns. */
  async function openSource(source: Source, name: string): Promise<boolean> {
    try {
      await apply(importTensor(name, source));
      return true;
    } catch (error) {
      const { key, params } = problemOf(error);
      if (source.kind !== 'text' || key !== 'text.bits') throw error;
      const answered = await ask({ about: 'bits', word: String(params.word) });
      if (answered) await apply(importTensor(name, { ...source, bits: answered.dtype }));
      return answered !== undefined;
    }
  }

  /** Opens a saved file, or takes any other file as the input `name`. */
  async function openFile(file: File, name: string): Promise<boolean> {
    store.setState({ notice: undefined });
    const saved = await analyst.readSaved(file);
    if (saved) return apply(openSaved(saved)).then(() => true);
    const content = await read(file);
    return content !== undefined && openSource(content, name);
  }

  async function importOutput(given: File | string, outDtype: Dtype, isBits: boolean): Promise<boolean> {
    const content: FileContent | undefined =
      typeof given === 'string'
        ? { kind: 'text', name: 'text', text: given }
        : await read(given, { dtype: outDtype });
    if (!content) return false;
    await apply(
      addOutput(isBits && content.kind === 'text' ? { ...content, bits: outDtype } : content, outDtype),
    );
    return true;
  }

  return { openFile, openSource, importOutput };
}
