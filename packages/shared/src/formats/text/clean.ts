import { includesAny } from './characters.ts';
import { normalise } from './scanner.ts';

/** Chats and bug reports put Markdown code fences around a tensor. */
const FENCE = /^```\w*[ \t]*$/gm;
// biome-ignore lint/suspicious/noControlCharactersInRegex: A saved log keeps the terminal's colour codes.
const COLOUR = /\x1b\[[\d;]*m/g;
const PROMPT = /^(?:>>>|In \[\d+\]:|\(Pdb\)|Out\[\d+\]:)/gm;
const TYPED_AT_PROMPT = /^(?:>>>|In \[\d+\]:|\(Pdb\)).*(?:\n *\.\.\.[: ].*)*/gm;
/** The answer to such a question describes a tensor, and is not one. */
const DESCRIPTION =
  /^(?:>>>|In \[\d+\]:|\(Pdb\)).*(?:\.shape|\.size\(\)|\.ndim|\blen\(.*\))\n+(?!>>>|In \[).*/gm;
const CONTINUATION_PROMPT = /^ *\.\.\.:?(?= +\S)/gm;

/** Only a text with such a character needs cleaning. */
const UNUSUAL = /[^\t\n -_a-~]/;
/** Replacing in a long text takes 80 bytes for each change, so it is cleaned some lines at a time. */
const PIECE = /[\s\S]{1,65536}[^\r\n]*[\r\n]*/g;

const toBlanks = (text: string): string => text.replace(/.+/g, (line) => ' '.repeat(line.length));

function cleanLines(lines: string): string {
  // On Windows, Python's CSV writer can end each line with two carriage returns.
  const joined = lines.split(/\r{1,2}\n/).join('\n');
  return normalise(joined)
    .replace(FENCE, '')
    .replace(COLOUR, '')
    .replace(/[│┃┆║]/g, '|');
}

/** Turns what editors, terminals and chats add into plain text with the same lines. */
export function cleanText(original: string): string {
  return UNUSUAL.test(original) ? original.replace(PIECE, cleanLines) : original;
}

/** In a console, the answers count and the commands do not, unless there is no answer. Positions stay the same. */
export function hidePrompts(text: string): string {
  if (!includesAny(text, '>])') || text.search(PROMPT) < 0) return text;
  const session = text.replace(DESCRIPTION, toBlanks);
  const answers = session.replace(TYPED_AT_PROMPT, toBlanks);
  const shown = answers.trim() ? answers : session.replace(CONTINUATION_PROMPT, toBlanks);
  return shown.replace(PROMPT, toBlanks);
}
