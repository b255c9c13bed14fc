export const fileOf = (lines) => new File([lines.join("\n")], "scores.csv");
export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export function normalCdf(z) {
  if (Math.abs(z) > 7) return Number(z > 0);
  let sum = z;
  for (let term = z, k = 3; Math.abs(term) > 1e-17; k += 2) sum += term *= (z * z) / k;
  return 0.5 + (sum * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/** Where `holds` turns true, between `low` and `high`. */
export function where(holds, low, high) {
  while (high - low > 1e-7) {
    const middle = (low + high) / 2;
    [low, high] = holds(middle) ? [low, middle] : [middle, high];
  }
  return low;
}

export const probit = (rate) => where((z) => normalCdf(z) >= rate, -7, 7);
