// Every pair of eight people's three samples, with two planted faults: `cy/2` shows dee, and gus is hal.
export const PEOPLE = ["ann", "bob", "cy", "dee", "eve", "fay", "gus", "hal"];
export const SAMPLES = PEOPLE.flatMap((person) => [1, 2, 3].map((take) => `${person}/${take}`));

const labelled = (sample) => sample.split("/")[0];
const truly = (sample) => (sample === "cy/2" ? "dee" : labelled(sample).replace("hal", "gus"));

/** At 0.5, `score` is wrong only where the label is. `old` is wrong there too, but for cy/2, and on ann's own trials. */
export const PAIRS = SAMPLES.flatMap((model, first) =>
  SAMPLES.slice(first + 1).map((probe, second) => {
    const genuine = labelled(model) === labelled(probe);
    const spread = ((first * 24 + second) * 37) % 577;
    const scoreOf = (isHigh) => ((isHigh ? 7000 : 1000) + 3 * spread) / 10_000;
    const isSame = truly(model) === truly(probe);
    const old = [model, probe].includes("cy/2") ? genuine : isSame && labelled(probe) !== "ann";
    return { model, probe, genuine, score: scoreOf(isSame), old: scoreOf(old) };
  }),
);

/** The worst first. */
export const WRONG = PAIRS.filter(({ genuine, score }) => genuine !== score >= 0.5).sort(
  (a, b) => Math.abs(b.score - 0.5) - Math.abs(a.score - 0.5),
);

export function pairsCsv({ systems = ["score"], extension = "", pairs = PAIRS } = {}) {
  const rows = pairs.map((pair) => [
    pair.model + extension,
    pair.probe + extension,
    pair.genuine ? "genuine" : "impostor",
    ...systems.map((system) => pair[system]),
  ]);
  return [["model", "probe", "label", ...systems], ...rows].map((row) => `${row.join(",")}\n`).join("");
}
