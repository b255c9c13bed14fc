// A problem's choices, over the first rows of the files that they are about.
import { useState } from "preact/hooks";
import { valuesByOption } from "../../engine/base/messages/choice-in.js";
import { describeChoice } from "../../engine/base/messages/index.js";
import { COLUMN_ROLES } from "../../engine/input/options.js";
import type { Choice } from "../../engine/base/problem.js";
import type { FilePreview } from "../../engine/base/report.js";
import { refersTo } from "../state/edit-options.js";
import { language } from "../state/preferences.js";
import { FirstRows } from "./first-rows.js";

type Column = FilePreview["columns"][number];

function uses(choice: Choice, file: FilePreview, column: Column): boolean {
  const values = valuesByOption(choice, file.file);
  const filtered = values.get("where")?.map((filter) => filter.split("=")[0] ?? "") ?? [];
  if (values.get("positive")?.includes(file.file)) return column.role === "score";
  if (values.has("nameRule") && file.matrix) return column.role === "probe";
  return [...COLUMN_ROLES.flatMap((role) => values.get(role) ?? []), ...filtered].some((reference) =>
    refersTo(reference, file, column),
  );
}

interface Props {
  choices: Choice[];
  previews: FilePreview[];
  onChoose: (choice: Choice) => void;
}

export function Question({ choices, previews, onChoose }: Props) {
  const [active, setActive] = useState(choices[0]);
  const isNumbered = choices.length > 1 && previews.length > 0;
  const numberOf = (choice: Choice) => (
    <span key={choices.indexOf(choice)} class="choice-number" aria-hidden="true">
      {choices.indexOf(choice) + 1}
    </span>
  );
  return (
    <>
      <ol class="answers">
        {choices.map((choice, index) => (
          <li key={index}>
            <button
              type="button"
              class="choice"
              onClick={() => onChoose(choice)}
              onPointerEnter={() => setActive(choice)}
              onFocus={() => setActive(choice)}
            >
              {isNumbered && numberOf(choice)}
              <span>{describeChoice(choice, language.value)}</span>
            </button>
          </li>
        ))}
      </ol>
      <div class="previews">
        {previews.map((file) => (
          <div key={file.file}>
            {previews.length > 1 && <h3>{file.file}</h3>}
            <FirstRows
              file={file}
              isMarked={(column) => active !== undefined && uses(active, file, column)}
              below={(column) =>
                isNumbered && (
                  <div class="choice-numbers">
                    {choices.filter((choice) => uses(choice, file, column)).map(numberOf)}
                  </div>
                )
              }
            />
          </div>
        ))}
      </div>
    </>
  );
}
