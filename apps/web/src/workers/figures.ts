import { printDigits } from '@aclnn-playground/shared/analysis/digits';
import { printElement, printRounded } from '@aclnn-playground/shared/numbers/print';
import { type ACCURACY_FIGURES, type ELEMENT_FIGURES, FIGURE, type RESULT_FIGURES } from './figure-names.ts';
import { inspect } from './inspect.ts';
import { listNamedInputs } from './named-inputs.ts';
import type { Result } from './result.ts';

type Figures<Names extends readonly string[]> = Record<Names[number], string | undefined>;

const rounded = (value: number | undefined): string | undefined =>
  value === undefined || Number.isNaN(value) ? undefined : printRounded(Math.abs(value));

function ofResult(result: Result): Figures<typeof RESULT_FIGURES> {
  const { summary, storage, verdicts } = result.report;
  const input = listNamedInputs(result).at(0);
  const { worstIndex } = summary;
  const verdict = (name: string): string | undefined => {
    const passes = verdicts.find(({ standard }) => standard === name)?.passes;
    if (typeof passes !== 'boolean') return undefined;
    return passes ? 'passes' : 'fails';
  };
  return {
    count: String(summary.count),
    maxUlp: rounded(summary.maxUlp),
    worstInput:
      input && worstIndex !== null ? printElement(input.stored, input.indexAt(worstIndex)) : undefined,
    notCorrectlyRounded: String(summary.notCorrectlyRounded),
    outsideView: storage && String(storage.outside),
    changedOutsideView: storage && String(storage.changed),
    torch: verdict('torch'),
    cannRelative: verdict('cannRelative'),
    cannMixed: verdict('cannMixed'),
    msprobe: verdict('msprobe'),
  };
}

function ofAccuracy({ report: { accuracy } }: Result): Figures<typeof ACCURACY_FIGURES> {
  const digits = (count: number | null): string | undefined =>
    count === null ? undefined : printDigits(count);
  return {
    typicalDigits: digits(accuracy.typicalDigits),
    worstDigits: digits(accuracy.worstDigits),
    nonFinite: String(accuracy.nonFinite),
    lostToZero: String(accuracy.lostToZero),
  };
}

async function ofElement(result: Result, element: number): Promise<Figures<typeof ELEMENT_FIGURES>> {
  const { inputs, output, reference, intended, split, condition, sum } = await inspect(result, element);
  const { typed, stored } = inputs.at(0) ?? {};
  const ulp = rounded(result.shown.ulps[element]);
  return {
    typed,
    stored,
    output: output.text,
    reference: reference.text,
    ulp,
    intended,
    inputShare: rounded(split?.input),
    kernelShare: rounded(split?.kernel),
    condition: rounded(condition ?? sum?.condition),
  };
}

/** Returns the figures that a lesson's text quotes. A figure that the result does not have is left out. */
export async function figures(
  results: (Result | undefined)[],
  wanted: string[],
): Promise<Record<string, string | undefined>> {
  const found: Record<string, string | undefined> = {};
  for (const figure of wanted) {
    const [, name, target = '1', element = '0'] = FIGURE.exec(figure) ?? [];
    const result = results[Number(target) - 1];
    if (!result) continue;
    const all: Record<string, string | undefined> = {
      ...ofResult(result),
      ...ofAccuracy(result),
      ...(Number(element) < result.report.summary.count && (await ofElement(result, Number(element)))),
    };
    found[figure] = all[name];
  }
  return found;
}
