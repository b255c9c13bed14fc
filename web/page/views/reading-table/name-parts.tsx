// Which part of a name is the person.
import { MESSAGES } from "../../../engine/base/messages/index.js";
import { withOwn } from "../../state/edit-options.js";
import { language, text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import type { FileEdits } from "./column-menu.js";

export function NameParts({ file, options, onChange }: FileEdits) {
  if (file.truth !== "names" && (!file.matrix || file.truth !== "unknown")) return null;
  const t = text.value.readingTable;
  const [rowPart = "", columnPart = ""] = file.nameRule.includes("=") ? file.nameRule.split("=") : [];
  const parts = ["whole", "1", "2", "3", "4", "5", "last", "stem", "number", "folder"].map(
    (part) => [part, MESSAGES[language.value].namePart(part)] as const,
  );
  const setRule = (rule: string) =>
    onChange({ ...withOwn(options, "nameRule", file.file, [rule]), direction: undefined });
  return (
    <fieldset>
      <legend>{t.personPart}</legend>
      <Select
        label={t.rowName}
        value={rowPart}
        options={parts}
        onChange={(part) => setRule(`${part}=${columnPart || "whole"}`)}
      />
      <Select
        label={t.columnName}
        value={columnPart}
        options={parts}
        onChange={(part) => setRule(`${rowPart || "whole"}=${part}`)}
      />
    </fieldset>
  );
}
