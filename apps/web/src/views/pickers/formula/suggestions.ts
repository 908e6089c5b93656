import { GROUPS } from '@aclnn-playground/shared/catalog/description';
import {
  OPERATOR_IDS,
  OPERATORS,
  type OperatorId,
  operatorNamed,
  symbolOf,
} from '@aclnn-playground/shared/catalog/operators';
import { toPlainCharacters } from '@aclnn-playground/shared/formula/characters';
import type { Span } from '@aclnn-playground/shared/formula/formula';
import {
  CAST_METHODS,
  FUNCTION_NAMES,
  functionNamed,
  listFunctionParameters,
  MODULES,
} from '@aclnn-playground/shared/formula/functions';
import { DTYPES } from '@aclnn-playground/shared/numbers/dtypes';

/** A suggestion picks an operator for the whole field, or completes the word at the caret. */
export type Suggestion = { name: string } & (
  | { operator: OperatorId; isGrouped: boolean }
  | { insertion: string; span: Span; detail: string }
);

const ONE_NAME = /^(?:([\w.]+)\.)?([a-z]\w*)$/i;

/** Returns the name if the text has nothing else. A module before it, as in `torch.asin`, is left out. */
function findOnlyName(text: string): string | undefined {
  const [, module, name] = ONE_NAME.exec(toPlainCharacters(text).trim()) ?? [];
  return module === undefined || MODULES.has(module) ? name : undefined;
}

/** Accepts `asin`, `arcsin`, `torch.asin` and aclnn's names. Only the last say whether the call is in place. */
export function readOperatorName(text: string): { operator: OperatorId; inplace?: boolean } | undefined {
  const name = findOnlyName(text) ?? '';
  const id = functionNamed(name);
  const named = operatorNamed(id && id !== 'cast' ? id : name);
  return /^(aclnn|inplace)/i.test(name) ? operatorNamed(name) : named && { operator: named.operator };
}

export const listAllOperators = (): Suggestion[] =>
  GROUPS.flatMap((group) => OPERATOR_IDS.filter((id) => OPERATORS[id].group === group)).map((operator) => ({
    name: operator,
    operator,
    isGrouped: true,
  }));

/** Enter takes the first suggestion, so "sin" must find sin, then sinh, and only then asin. */
function searchOperators(name: string): Suggestion[] {
  const wanted = name.toLowerCase();
  const exact = readOperatorName(name)?.operator;
  const matches = OPERATOR_IDS.filter((id) => {
    const { symbol, inplaceSymbol = '' } = OPERATORS[id].names;
    // One letter is more often a tensor than a search, so it only finds the names that start with it.
    if (wanted.length === 1) return id.startsWith(wanted);
    const symbols = [symbol, inplaceSymbol].map((one) => one.toLowerCase());
    const bareNames = [id, symbols[0].replace('aclnn', '')];
    if (id === exact || bareNames.some((bare) => bare.includes(wanted))) return true;
    return wanted.length > 2 && symbols.some((one) => one.startsWith(wanted));
  });
  const rank = (id: OperatorId) => Number(id === exact) + Number(id === exact || id.startsWith(wanted));
  return matches
    .toSorted((a, b) => rank(b) - rank(a))
    .map((operator) => ({ name: operator, operator, isGrouped: false }));
}

/** Gives the arguments of a function that has several, and otherwise what it calls. */
function describeFunction(name: string, isMethod: boolean): { detail: string; brackets: string } {
  const id = functionNamed(name) ?? 'cast';
  const dtype = CAST_METHODS.get(name);
  const parameters = dtype ? [] : listFunctionParameters(id).slice(1);
  const brackets = isMethod && parameters.length === 0 ? '()' : '(';
  const symbol = Object.hasOwn(OPERATORS, id) ? symbolOf(id as OperatorId, false) : '';
  const names = parameters.map(({ names }) => names.at(-1)).join(', ');
  return { detail: dtype ?? (names ? `(${isMethod ? '' : 'x, '}${names})` : symbol), brackets };
}

function completeWord(plain: string, caret: number): Suggestion[] {
  const [start] = /\w*$/.exec(plain.slice(0, caret)) ?? [''];
  const [end] = /^\w*/.exec(plain.slice(caret)) ?? [''];
  const span = { from: caret - start.length, to: caret + end.length };
  const before = plain.slice(0, span.from);
  if (/#.*$|self\.$|['"]$/.test(before)) return [];
  if (/\.(to|type|astype)\( *(dtype *= *)?(\w+\.)?$/.test(before)) {
    const dtypes = DTYPES.filter((dtype) => dtype.startsWith(start) && dtype !== start + end);
    return dtypes.map((name) => ({ name, span, detail: '', insertion: name }));
  }
  const owner = /([a-z_][\w.]*|\))\.$/i.exec(before)?.[1];
  // One letter is usually a tensor, and so is a word that stands elsewhere without a bracket.
  const isName = start.length < 2 || new RegExp(`\\b${start}\\b(?! *\\()`).test(before);
  if (owner === undefined && isName) return [];
  const isMethod = owner !== undefined && !MODULES.has(owner);
  const isCast = (name: string) => functionNamed(name) === 'cast';
  const rank = (name: string) => 2 * Number(name === start) + Number(CAST_METHODS.has(name));
  const hasBracket = plain[span.to] === '(';
  return FUNCTION_NAMES.filter((name) => name.startsWith(start) && (isMethod || !isCast(name)))
    .toSorted((a, b) => rank(b) - rank(a))
    .map((name) => {
      const { detail, brackets } = describeFunction(name, isMethod);
      return { name, span, detail, insertion: hasBracket ? name : name + brackets };
    });
}

/** With `picksOperators`, a text that is one name searches the operators. */
export function listSuggestions(text: string, caret: number, picksOperators: boolean): Suggestion[] {
  if (picksOperators && text.trim() === '') return listAllOperators();
  const name = picksOperators ? findOnlyName(text) : undefined;
  const operators = name === undefined ? [] : searchOperators(name);
  return operators.length > 0 ? operators : completeWord(toPlainCharacters(text), caret);
}
