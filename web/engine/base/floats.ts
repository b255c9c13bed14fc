// Scores that were stored in fewer bits than a double has, and the thresholds that go with them.

/** The significant bits of each type, the narrowest first. */
export const FLOAT_BITS = { float16: 11, float32: 24 };
export type NarrowFloat = keyof typeof FLOAT_BITS;
export const NARROW_FLOATS = Object.keys(FLOAT_BITS) as NarrowFloat[];

const LEAST_HALF_EXPONENT = -14;
const HALF_OVERFLOW = 65_520;

function toHalf(value: number): number {
  if (Math.abs(value) >= HALF_OVERFLOW) return value * Infinity;
  const exponent = Math.max(LEAST_HALF_EXPONENT, Math.floor(Math.log2(Math.abs(value))));
  // At this size a double's last bit is a half float's, so the sum rounds as the type does.
  const shift = 1.5 * 2 ** (exponent + 53 - FLOAT_BITS.float16);
  return value + shift - shift;
}

/** The nearest number of that type, as NumPy rounds a threshold before it compares. */
export function roundedTo(type: NarrowFloat | undefined, value: number): number {
  return type === "float32" ? Math.fround(value) + 0 : type === "float16" ? toHalf(value) : value;
}

/** The shortest decimal that rounds to this number of that type: 0.7 for 0.699999988079071. */
export function spelledAs(type: NarrowFloat | undefined, value: number): number {
  for (let digits = 1; type && digits < 10; digits++) {
    const short = Number(value.toPrecision(digits));
    if (roundedTo(type, short) === value) return short;
  }
  return value;
}
