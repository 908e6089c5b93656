// @types/papaparse would bring Node's globals into this package.
declare module 'papaparse' {
  interface Step {
    data: string[];
    errors: { code: string }[];
    meta: { cursor: number };
  }
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: '\n'; step(step: Step): void }): void;
    unparse(rows: readonly (readonly string[])[], config: { newline: string }): string;
  };
  export default Papa;
}
