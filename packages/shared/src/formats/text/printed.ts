import { type Phrase, phrase } from '../../messages/phrase.ts';
import { type Dtype, formatOf } from '../../numbers/dtypes.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import { isDigit } from './characters.ts';
import type { ValueList } from './value-list.ts';

export type Printer = 'torch' | 'numpy';

/** A print style records how numbers are written, to infer a printed tensor's dtype and lost digits. */
export class PrintStyle {
  private integers = 0;
  private booleans = 0;
  private floats = 0;
  private withPoint = 0;
  private fourDecimals = 0;
  private roundedToFour = false;
  private mostDecimals = 0;

  readonly addLiteral = (literal: string): void => {
    const point = literal.indexOf('.');
    let end = point + 1;
    while (end < literal.length && isDigit(literal.charCodeAt(end))) end++;
    if (point < 0 && end === literal.length) this.integers++;
    else if (point < 0 && /^(true|false)/.test(literal)) this.booleans++;
    else this.floats++;
    if (point < 0) return;
    const decimals = end - point - 1;
    this.withPoint++;
    this.mostDecimals = Math.max(this.mostDecimals, decimals);
    if (decimals !== 4) return;
    this.fourDecimals++;
    // Four decimals hold sixteenths exactly.
    this.roundedToFour ||= !Number.isInteger(Number(literal) * 16);
  };

  /** Both libraries leave out the dtype when it is their default for that kind of number. */
  impliedDtype(printer: Printer, values: ValueList): Dtype {
    if (values.hasComplex) return printer === 'torch' ? 'complex64' : 'complex128';
    if (this.floats === 0 && this.integers > 0) return 'int64';
    if (this.floats === 0 && this.booleans > 0) return 'bool';
    return printer === 'torch' ? 'float32' : 'float64';
  }

  warnings(printer: Printer | undefined, dtype: Dtype | undefined): Phrase[] {
    const allFour = this.fourDecimals > 0 && this.fourDecimals === this.withPoint;
    if (printer === 'torch' && this.mostDecimals === 4 && (allFour || this.roundedToFour)) {
      return [phrase('text.torchDigits')];
    }
    const narrow = dtype !== undefined && formatOf(dtype).mantissaBits < FLOAT32.mantissaBits;
    return printer === 'numpy' && this.mostDecimals === 8 && !narrow ? [phrase('text.numpyDigits')] : [];
  }
}

export const hasLostDigits = (warnings: readonly Phrase[]): boolean =>
  warnings.some(({ key }) => key === 'text.torchDigits' || key === 'text.numpyDigits');
