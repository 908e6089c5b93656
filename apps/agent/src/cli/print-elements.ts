import type { AssessedOutput, Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { listTensorColumns, type TensorColumn } from '@aclnn-playground/shared/analysis/columns';
import { digitsOf, printDigits } from '@aclnn-playground/shared/analysis/digits';
import { FAULTS, KIND } from '@aclnn-playground/shared/analysis/faults';
import { marksOf } from '@aclnn-playground/shared/analysis/flags';
import { printTruth } from '@aclnn-playground/shared/analysis/print-truth';
import { worstElementOn } from '@aclnn-playground/shared/analysis/scales';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { formatOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement, printRounded } from '@aclnn-playground/shared/numbers/print';
import { printTable } from './print-table.ts';

const FIRST_ROWS = 20;
/** A true answer is a float64, which holds this many digits for sure. */
const MAX_ROUNDED_DIGITS = 15;

type Column = [name: string, printCell: (element: number) => string];

function printUlp(ulp: number): string {
  if (Number.isNaN(ulp)) return '–';
  return ulp < 1e6 ? ulp.toFixed(2) : printRounded(ulp);
}

/** A true answer gets two digits more than its result can hold, which is enough to see the error. */
function printTrueAnswer(assessed: AssessedOutput, element: number): string {
  const digits = Math.ceil((formatOf(assessed.output.dtype).mantissaBits + 1) * Math.log10(2)) + 2;
  return printTruth(assessed, element, digits > MAX_ROUNDED_DIGITS ? undefined : digits);
}

function printNotes({ kinds, flags }: AssessedOutput, element: number): string {
  const fault = FAULTS.find((name) => KIND[name] === kinds[element]);
  const marks = marksOf(flags[element]).map((mark) => phrase(`mark.${mark}`).text);
  if (!fault) return marks.join(', ');
  const name = phrase(`fault.${fault}`).text;
  const causes = marks.filter((mark) => mark !== name).join(', ');
  return `fault: ${name}${causes && ` (${causes})`}`;
}

/** After the first rows come the first of each fault, and the worst elements. */
function chooseElements(assessed: AssessedOutput): number[] {
  const { summary, kinds, accuracy, evidence } = assessed;
  const first = Array.from({ length: Math.min(summary.count, FIRST_ROWS) }, (_, index) => index);
  const faults = FAULTS.filter((name) => accuracy.faults[name] > 0).map((name) => kinds.indexOf(KIND[name]));
  const notable = [...faults, evidence.worstRelative, worstElementOn('ulp', assessed) ?? -1];
  return [...new Set([...first, ...notable])].filter((element) => element >= 0).sort((a, b) => a - b);
}

/** An operator's only input needs no name of its own. */
function listInputs(assessment: Assessment, call = assessment.call): TensorColumn[] {
  const isNamed = call.operator === FORMULA || call.inputs.length > 1;
  return listTensorColumns({ ...assessment, call }, 0).flatMap((column) =>
    column.inputName === undefined ? [] : { ...column, name: isNamed ? column.inputName : column.name },
  );
}

/** An input is also shown as it was given, if one of the rows reads otherwise than it was stored. */
function listInputColumns(assessment: Assessment, shown: number[]): Column[] {
  const given = listInputs(assessment, assessment.given);
  return listInputs(assessment).flatMap(({ name, tensor, indexAt }, index): Column[] => {
    const printStored = (element: number): string => printElement(tensor, indexAt(element));
    const printGiven = (element: number): string => printElement(given[index].tensor, indexAt(element));
    if (shown.every((element) => printStored(element) === printGiven(element))) return [[name, printStored]];
    return [
      [name, printGiven],
      ['stored as', printStored],
    ];
  });
}

export function printElements(assessment: Assessment): string {
  const assessed = assessment.outputs[0];
  const shown = chooseElements(assessed);
  const columns: Column[] = [
    ['index', String],
    ...listInputColumns(assessment, shown),
    ['result', (element) => printElement(assessed.output, element)],
    ['true answer', (element) => printTrueAnswer(assessed, element)],
    ['digits', (element) => printDigits(digitsOf(assessed.relative[element]))],
    ['reference', (element) => printElement(assessed.reference, element)],
    ['ULP', (element) => printUlp(assessed.ulps[element])],
    ['', (element) => printNotes(assessed, element)],
  ];
  const rows = shown.map((element) => columns.map(([, printCell]) => printCell(element)));
  const table = printTable([columns.map(([name]) => name), ...rows]);
  const rest = assessed.summary.count - shown.length;
  if (rest === 0) return table;
  return `${table}\n… and ${rest.toLocaleString('en')} more. --output FILE.csv lists them all.`;
}

/** Names an element by its index and its inputs as they were given. */
export function locateElement(assessment: Assessment, element: number): string {
  const inputs = listInputs(assessment, assessment.given).map(
    ({ name, tensor, indexAt }) => `, ${name} ${printElement(tensor, indexAt(element))}`,
  );
  return `element ${element}${inputs.join('')}`;
}
