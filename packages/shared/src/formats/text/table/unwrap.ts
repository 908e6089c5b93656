import { isNumberWithComma } from './commas.ts';

/** Code ends a list with a semicolon or a bracket, a sentence ends it with a full stop, and a shell can leave its quotes. */
function trimList(text: string): string {
  const list = text.trimEnd();
  const last = list.at(-1) ?? '';
  const opened = list.indexOf(last);
  const isOnlyOne = (last === ';' || last === '>') && opened === list.length - 1;
  if (isOnlyOne || /\d\.\d+\.$/.test(list.slice(-40))) return list.slice(0, -1);
  const inside = list.slice(opened + 1, -1);
  const isQuoted = (last === '"' || last === "'") && opened === 0 && !inside.includes(last);
  return isQuoted && inside !== '' && !isNumberWithComma(inside) ? ` ${inside}` : text;
}

/** Prepares a text that is one list. In a table, `x=0.25` could be the name of a row, but in one line it cannot. */
export function unwrap(text: string): string {
  const list = trimList(text);
  return list.trim().includes('\n') ? list : list.replace(/^[^=:,(]{0,80}\p{L}[=:](?=[-+.\d])/u, '$& ');
}
