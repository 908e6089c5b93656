// The oracle computes with fractions of bigints, and shares no code with the reference.

export const FORMATS = {
  float16: [10, -14, 15],
  bfloat16: [7, -126, 127],
  float32: [23, -126, 127],
  float64: [52, -1022, 1023],
};

export function fractionOf(value) {
  if (typeof value === 'bigint') return [value, 1n];
  let denominator = 1n;
  let whole = value;
  for (; !Number.isInteger(whole); whole *= 2) denominator *= 2n;
  return [BigInt(whole), denominator];
}

export const OPERATIONS = {
  '+': ([a, b], [c, d]) => [a * d + c * b, b * d],
  '-': ([a, b], [c, d]) => [a * d - c * b, b * d],
  '*': ([a, b], [c, d]) => [a * c, b * d],
  '/': ([a, b], [c, d]) => (c < 0n ? [-a * d, -b * c] : [a * d, b * c]),
};

/** Returns the nearest number of the format, and the remainder in its ULPs. */
export function roundFraction([signed, denominator], [mantissaBits, minExponent, maxExponent]) {
  const numerator = signed < 0n ? -signed : signed;
  const over = (exponent) =>
    exponent < 0
      ? [numerator << BigInt(-exponent), denominator]
      : [numerator, denominator << BigInt(exponent)];
  const rough = numerator.toString(2).length - denominator.toString(2).length;
  const exponent = over(rough)[0] < over(rough)[1] ? rough - 1 : rough;
  const unit = Math.max(exponent, minExponent) - mantissaBits;
  const [top, bottom] = over(unit);
  let steps = top / bottom;
  const twiceRest = 2n * (top - steps * bottom);
  if (twiceRest > bottom || (twiceRest === bottom && steps % 2n === 1n)) steps++;
  const size = Number(steps) * Number(`0b1${'0'.repeat(Math.max(unit, 0))}`) * 0.5 ** Math.max(-unit, 0);
  const sign = signed < 0n ? -1 : 1;
  const remainder = Number(((top - steps * bottom) << 30n) / bottom) / 2 ** 30;
  const isBinadeTop = steps === 2n << BigInt(mantissaBits);
  return [
    sign * (size >= 2 ** (maxExponent + 1) ? Infinity : size),
    (sign * remainder) / (isBinadeTop ? 2 : 1),
  ];
}
