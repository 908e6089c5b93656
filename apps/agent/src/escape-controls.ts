/** A terminal obeys or hides these characters: escape codes, bidirectional controls and the like. */
const CONTROL = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Writes each control as JSON does, such as `\u001b`. JSON therefore keeps its meaning. */
export const escapeLine = (text: string): string =>
  text.replace(CONTROL, (control) => control.split('').map(escapeUnit).join(''));

/** Does the same as `escapeLine`, but keeps the line breaks and tabs that lay a text out. */
export const escapeControls = (text: string): string => text.replace(/[^\t\n -~]+/g, escapeLine);
