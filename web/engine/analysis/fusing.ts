// Adds the fused system to a set of trials, before any figure is taken from it.
import { EerlabError } from "../base/problem.js";
import type { TrialSet } from "./trial-set.js";
import type { Recipe } from "../wasm/core.js";

/** By these weights, or else by those that the trials themselves give. The new system is the last. */
export async function fuse(trials: TrialSet, given?: Recipe): Promise<Recipe> {
  const names = await trials.ask("systemNames");
  if (names.length < 2) throw new EerlabError({ code: "nothingToFuse" });
  await trials.keepTrials();
  await trials.findPeople();
  const name = names.includes("Fusion") ? `Fusion (${names.length + 1})` : "Fusion";
  const outcome = await (given ? trials.ask("fuseBy", name, given) : trials.ask("fuse", name));
  if (outcome !== "fused")
    throw new EerlabError({ code: outcome, args: [names.map((own) => `“${own}”`).join(", ")] });
  return trials.ask("recipe");
}
