/** Seeded draws from the standard normal distribution. */
export function normalDraws(seed) {
  let state = seed * 48_271;
  const uniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}
