// Adds the fused system to a set of trials, last, before any figure is taken from it.
import { EerlabError } from "../base/problem.js";
import type { TrialSet } from "./trial-set.js";
import type { Recipe } from "../wasm/core.js";

/** By a recipe from other trials, or else by the weights that these give to all systems but those named. */
export async function fuse(trials: TrialSet, how: Recipe | { without: string[] }): Promise<Recipe> {
  const names = await trials.ask("systemNames");
  const isWanted = (name: string, system: number) =>
    "without" in how ? !how.without.includes(name) : how.parts.includes(system);
  const candidates = names.flatMap((name, system) => (isWanted(name, system) ? system : []));
  if (candidates.length < 2) throw new EerlabError({ code: "nothingToFuse" });
  await trials.keepTrials();
  await trials.findPeople();
  const name = names.includes("Fusion") ? `Fusion (${names.length + 1})` : "Fusion";
  const outcome = await ("without" in how
    ? trials.ask("fuse", name, candidates)
    : trials.ask("fuseBy", name, how));
  if (outcome !== "fused") {
    const quoted = names.filter(isWanted).map((own) => `“${own}”`);
    throw new EerlabError({ code: outcome, args: [quoted.join(", ")] });
  }
  return trials.ask("recipe");
}
