import { toPlainCharacters } from '@aclnn-playground/shared/formula/characters';
import type { Span } from '@aclnn-playground/shared/formula/formula';
import { MAX_FORMULA_LENGTH } from '@aclnn-playground/shared/limits';
import type { ReactNode } from 'react';

export interface Underline extends Span {
  /** A caution is about a step that costs digits, where the answer is not wrong. */
  tone: 'bad' | 'caution';
}

// The colours need no grammar, so they also hold for half-typed text and before the parser has loaded.
const TOKEN = /(#.*)|([a-z_][\w.]*)( *\()?|((?:\d[\d_]*\.?|\.\d)\d*(?:e[-+]?\d+)?|'[^'\n]*'|"[^"\n]*")/gi;

interface Token extends Span {
  kind: 'comment' | 'function' | 'literal';
}

function listTokens(text: string): Token[] {
  const plain = toPlainCharacters(text.slice(0, MAX_FORMULA_LENGTH));
  return [...plain.matchAll(TOKEN)].flatMap(({ 0: all, 1: comment, 2: name, 3: bracket, index }): Token[] => {
    if (!name) return [{ kind: comment ? 'comment' : 'literal', from: index, to: index + all.length }];
    const from = index + name.lastIndexOf('.') + 1;
    return bracket && name !== 'return' ? [{ kind: 'function', from, to: index + name.length }] : [];
  });
}

function colour(text: string, tokens: readonly Token[], { from, to }: Span): ReactNode[] {
  const parts: ReactNode[] = [];
  let at = from;
  for (const token of tokens.filter((one) => one.from < to && one.to > from)) {
    const start = Math.max(at, token.from);
    const end = Math.min(to, token.to);
    parts.push(
      text.slice(at, start),
      <span key={start} data-token={token.kind}>
        {text.slice(start, end)}
      </span>,
    );
    at = end;
  }
  return [...parts, text.slice(at, to)];
}

/** Draws the text under a transparent text area. It also gives the field its height. */
export function Highlighted({ text, underline }: { text: string; underline?: Underline }) {
  const tokens = listTokens(text);
  const { from, to } = underline ?? { from: 0, to: 0 };
  return (
    <div className="highlighted" aria-hidden>
      {colour(text, tokens, { from: 0, to: from })}
      {to > from && <u className={underline?.tone}>{text.slice(from, to)}</u>}
      {colour(text, tokens, { from: to, to: text.length })}
      {/* An empty last line would have no height. */}
      {'\n'}
    </div>
  );
}
