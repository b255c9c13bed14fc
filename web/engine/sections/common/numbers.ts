// Sorted doubles as small differences, with no digit lost.

export type PackedNumbers = ["d", decimals: number, steps: number[]] | ["b", shift: number, steps: string];

export function differences(values: number[]): number[] {
  return values.map((value, index) => value - (values[index - 1] ?? 0));
}

export function runningSums(steps: number[]): number[] {
  let sum = 0;
  return steps.map((step) => (sum += step));
}

const SIGN = 1n << 63n;
const view = new DataView(new ArrayBuffer(8));

/** Doubles and these integers are in the same order, and neighbours stay neighbours. */
function toOrdinal(value: number): bigint {
  view.setFloat64(0, value);
  const bits = view.getBigUint64(0);
  return bits >= SIGN ? SIGN - bits : bits;
}

function fromOrdinal(ordinal: bigint): number {
  view.setBigUint64(0, ordinal < 0n ? SIGN - ordinal : ordinal);
  return view.getFloat64(0);
}

/** `10 ** n` is not exact in every engine. */
function powerOfTen(exponent: number): number {
  return Number(`1e${exponent}`);
}

export function packNumbers(values: number[]): PackedNumbers {
  for (let decimals = 0; decimals <= 22; decimals++) {
    const scale = powerOfTen(decimals);
    const isExact = (value: number) =>
      Math.abs(value * scale) < 2 ** 51 && Math.round(value * scale) / scale === value;
    if (values.every(isExact))
      return ["d", decimals, differences(values.map((value) => Math.round(value * scale)))];
  }
  const ordinals = values.map(toOrdinal);
  const allBits = ordinals.reduce((bits, ordinal) => bits | ordinal, SIGN);
  // Scores that were float32 end in 29 zero bits.
  let shift = 0n;
  while (((allBits >> shift) & 1n) === 0n) shift++;
  return [
    "b",
    Number(shift),
    ordinals.map((ordinal, index) => (ordinal - (ordinals[index - 1] ?? 0n)) >> shift).join(","),
  ];
}

export function unpackNumbers(packed: PackedNumbers): number[] {
  if (packed[0] === "d") return runningSums(packed[2]).map((scaled) => scaled / powerOfTen(packed[1]));
  let ordinal = 0n;
  return packed[2]
    .split(",")
    .map((step) => fromOrdinal((ordinal += BigInt(step.slice(0, 24)) << BigInt(packed[1]))));
}
