const ELLIPSIS = '…';
const DECIMAL = /^([-+]?)(\d+)(?:\.(\d+))?(e-?\d+)?(j?)$/;

/** Splits a printed complex number before the sign of its imaginary part. Any other number is one part. */
export const splitParts = (text: string): string[] => text.split(/(?<=[^e])(?=[-+])/);

function shortenPart(text: string, length: number): string | undefined {
  if (text.length <= length) return text;
  const [, sign, whole, fraction = '', exponent = '', unit] = DECIMAL.exec(text) ?? [];
  if (whole === undefined) return undefined;

  function keepDigits(before: string, after: string, power: string): string | undefined {
    const room = length - (sign + before + ELLIPSIS + power + unit).length;
    const digits = `${before}.${after}`.slice(0, before.length + room).replace(/\.$/, '');
    const mark = digits.length > before.length + after.length ? '' : ELLIPSIS;
    return room >= 0 && /[1-9]/.test(digits) ? sign + digits + mark + power + unit : undefined;
  }
  const significant = (whole + fraction).replace(/^0+/, '');
  const leadingPower = exponent || `e${significant.length - fraction.length - 1}`;
  return (
    keepDigits(whole, fraction, exponent) ?? keepDigits(significant[0], significant.slice(1), leadingPower)
  );
}

/**
 * Fits a printed number into `length` characters. Only the last digits of a part give way to an ellipsis, so the
 * sign, the size and the imaginary part stay. Where even they do not fit, no digit is shown.
 */
export function shortenNumber(text: string, length: number): string {
  if (text.length <= length) return text;
  const [real, imaginary = ''] = splitParts(text);
  const second = shortenPart(imaginary, Math.max(Math.ceil(length / 2), length - real.length));
  const first = second === undefined ? undefined : shortenPart(real, length - second.length);
  return first === undefined ? ELLIPSIS : first + second;
}
