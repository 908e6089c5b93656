const LOOKALIKES: Readonly<Record<string, string>> = {
  '×': '*',
  '·': '*',
  '⋅': '*',
  '∗': '*',
  '÷': '/',
  '−': '-',
  '–': '-',
  '—': '-',
  '。': '.',
  '、': ',',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
};
const FULL_WIDTH = /[\uff01-\uff5e]/g;

/**
 * Replaces the characters of a Chinese keyboard and of typeset text with those that Python reads. Each keeps
 * its place.
 */
export const toPlainCharacters = (text: string): string =>
  text
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(/[^ -~]/g, (character) => LOOKALIKES[character] ?? character)
    .replace(/\r(?!\n)/g, '\n')
    .replace(/[^\S\n]|[\u200b-\u200d\u2060]/g, ' ');
