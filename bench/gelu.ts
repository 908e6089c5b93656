/** The formula has eight steps, and its negative tail cancels, which is the reference's hard case. */
export const GELU_BY_HAND = '0.5 * x * (1 + tanh(0.7978845608 * (x + 0.044715 * x**3)))';
