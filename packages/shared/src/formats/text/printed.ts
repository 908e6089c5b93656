import { type Phrase, phrase } from '../../messages/phrase.ts';
import { type Dtype, formatOf } from '../../numbers/dtypes.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import type { Value } from '../../numbers/value.ts';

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
    if (/^\d+$/.test(literal)) this.integers++;
    else if (/^(true|false)/.test(literal)) this.booleans++;
    else this.floats++;
    const decimals = /\.(\d*)/.exec(literal)?.[1].length;
    if (decimals === undefined) return;
    this.withPoint++;
    this.mostDecimals = Math.max(this.mostDecimals, decimals);
    if (decimals !== 4) return;
    this.fourDecimals++;
    // Four decimals hold sixteenths exactly.
    this.roundedToFour ||= !Number.isInteger(Number(literal) * 16);
  };

  /** Both libraries leave out the dtype when it is their default for that kind of number. */
  impliedDtype(printer: Printer, values: readonly Value[]): Dtype {
    if (values.some((value) => typeof value === 'object'))
      return printer === 'torch' ? 'complex64' : 'complex128';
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
