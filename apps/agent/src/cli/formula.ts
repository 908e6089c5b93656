import { FormulaError, printPlace } from '@aclnn-playground/shared/formula/error';
import { printOnOneLine } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { Argument, type Command } from 'commander';
import { addCallCommand } from './call-options.ts';
import { UsageError } from './options.ts';
import { prepareFormula } from './prepare-call.ts';
import { addRunOptions, type RunOptions, runWithGate } from './run.ts';

/** Runs `work`, and shows where in the formula's text a mistake is. */
export async function withPlaceOfMistake<Result>(text: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof FormulaError) || text.trim() === '') throw error;
    throw new UsageError(error.message, printPlace(text, error.span));
  }
}

/** A formula such as `-x * y` would be taken for a flag. A blank before it changes nothing else. */
export function protectLeadingMinus(argv: readonly string[]): string[] {
  return argv.map((word, index) =>
    ['formula', 'sweep', 'bench'].includes(argv[index - 1]) && /^-(?![hV]$)[\w(. ]/.test(word)
      ? ` ${word}`
      : word,
  );
}

export function addFormula(program: Command): void {
  const argument = new Argument('<formula>', 'in PyTorch’s syntax and in quotes, such as "log(1 + exp(x))"');
  const command = addCallCommand(program, 'formula', 'what the text or file says, else float32', argument);
  addRunOptions(command.description('run a formula step by step, and name the step that is to blame'));
  command.action((text: string) => {
    const options = command.optsWithGlobals<RunOptions>();
    return runWithGate(printOnOneLine(text), options, () =>
      withPlaceOfMistake(text, () => prepareFormula(parseFormula(text), options)),
    );
  });
}
