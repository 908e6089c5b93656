/** A complex value gives its real and then its imaginary part. */
export const flat = ({ values }) =>
  [...values].flatMap((value) => (typeof value === 'object' ? [value.re, value.im] : [value]));

export const decimals = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((word) => Number(word.replace('inf', 'Infinity')));
