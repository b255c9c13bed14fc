// Suspect labels, and the user's marks.
import { EerlabError } from "../../base/problem.js";
import type { Input } from "../../input/input.js";
import type { NamedTrial, Suspects, SystemAt, WithMarks } from "../../wasm/core.js";
import { prepareTrials, type Trials } from "./error-list.js";

async function keepTrials(scores: Trials): Promise<void> {
  if (!(await prepareTrials(scores))) throw new EerlabError({ code: "tooManyForLabels" });
}

export async function suspectsOf(scores: Trials, { system, threshold }: SystemAt): Promise<Suspects> {
  await keepTrials(scores);
  return scores.trials.ask("suspects", system, threshold);
}

export async function withMarks(
  scores: Trials,
  { system, threshold }: SystemAt,
  marks: NamedTrial[],
): Promise<WithMarks> {
  await keepTrials(scores);
  return scores.trials.ask("withMarks", system, threshold, marks);
}

export async function readMarks(scores: Trials, input: Input): Promise<NamedTrial[]> {
  const [file, csv] = [input.name, await new Response(input.stream()).text()];
  const { marks, fault } = await scores.calculate("readMarks", csv);
  if (!fault) return marks;
  const { line, column, cell } = fault;
  if (!column) throw new EerlabError({ code: "unreadableMarks", file, line });
  throw new EerlabError({
    code: cell === null ? "marksLackColumn" : "badMark",
    file,
    line,
    args: [column, cell ?? ""],
  });
}
