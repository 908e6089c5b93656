export type FormulaTools = typeof import('./formula-tools.ts');

let loaded: FormulaTools | undefined;

/** The parser is too large for the page's first paint. */
export async function loadFormulaTools(): Promise<FormulaTools> {
  loaded ??= await import('./formula-tools.ts');
  return loaded;
}

/** Returns the tools if they have been loaded. The runner loads them before any formula has a result. */
export const peekFormulaTools = (): FormulaTools | undefined => loaded;
