// Seeded, simulated scores for the examples and the lesson.

export interface Normal {
  mean: number;
  spread: number;
}

/** Any whole number. */
export type Seed = number | bigint;

const LARGEST_32_BIT_PRIME = 4_294_967_291n;

/** Draws from the standard normal distribution. The same seed gives the same draws, in every release. */
export function normalDraws(seed: Seed): () => number {
  let state = Math.imul(Number(BigInt.asIntN(32, BigInt(seed) + 1n)), 0x9e3779b1);
  // What the state has no room for picks the stream, so that every digit of a long seed counts.
  const stream = Math.imul(Number((BigInt(seed) >> 32n) % LARGEST_32_BIT_PRIME), 0xc2b2ae35);
  const uniform = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b) ^ stream;
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
  };
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

export function drawScores(seed: Seed, { mean, spread }: Normal, size: number, decimals = 4): number[] {
  const draw = normalDraws(seed);
  return Array.from({ length: size }, () => Number((mean + spread * draw()).toFixed(decimals)));
}

export function csvFile(name: string, rows: (string | number)[][]): File {
  return new File([rows.map((row) => `${row.join(",")}\n`).join("")], name, { type: "text/csv" });
}

export function labelledFile(name: string, genuine: number[], impostor: number[]): File {
  return csvFile(name, [
    ["score", "label"],
    ...genuine.map((score) => [score, "genuine"]),
    ...impostor.map((score) => [score, "impostor"]),
  ]);
}
