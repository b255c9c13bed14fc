// A choice in words, with an example from the user's own rows.
import { count } from "../../../engine/base/format.js";
import { describeChoice } from "../../../engine/base/messages/index.js";
import type { Choice, Problem } from "../../../engine/base/problem.js";
import type { FilePreview } from "../../../engine/base/report.js";
import { language, text } from "../../state/preferences.js";
import { exampleOf } from "./examples.js";
import { Names } from "./names.js";

interface Props {
  choice: Choice;
  problem: Problem;
  previews: FilePreview[];
}

export function ChoiceText({ choice, problem, previews }: Props) {
  const { genuine, impostor, settings, example: names } = choice;
  const example = exampleOf(choice, problem, previews) ?? (names && <Names example={names} />);
  return (
    <span>
      {describeChoice({ settings }, language.value)}
      {example && <span class="note"> {example}</span>}
      {typeof genuine === "number" && typeof impostor === "number" && (
        <span class="note"> {text.value.line.trials(count(genuine), count(impostor), "")}</span>
      )}
    </span>
  );
}
