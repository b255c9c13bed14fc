// How one file is spelt, and what to do about its odd rows.
import { SEPARATORS } from "../../../engine/input/core-options.js";
import type { Single } from "../../../engine/input/options.js";
import { singleOf, valuesOf, withOwn } from "../../state/edit-options.js";
import { text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import type { Edits } from "./column-menu.js";

const ENCODINGS = {
  "utf-8": "UTF-8",
  gbk: "GBK",
  "utf-16le": "UTF-16",
  big5: "Big5",
  "windows-1252": "Windows-1252",
};

/** A file that could not be read as text has a name, but no preview. */
export function FileSettings({
  name,
  isOnly,
  previews,
  options,
  onChange,
}: Edits & { name: string; isOnly: boolean }) {
  const t = text.value.readingTable.settings;
  const file = previews.find((preview) => preview.file === name);
  const menu = (option: Single & keyof typeof t, found: string, names: Record<string, string>) => (
    <Select
      label={t[option]}
      value={singleOf(options, option, name) ?? found}
      options={Object.entries(names)}
      onChange={(chosen) => onChange(withOwn(options, option, name, [chosen]))}
    />
  );
  const field = (option: "missing" | "ignore" | "sheet", owner = name) => {
    const told = valuesOf(options, option, owner)
      .filter((value) => value !== "none")
      .join(", ");
    const listed = (typed: string) => (option === "missing" ? [typed] : typed.split(/[,，]/u));
    return (
      <label class="field">
        <span>{t[option]}</span>
        <input
          key={told}
          size={10}
          defaultValue={told}
          onChange={({ currentTarget }) =>
            onChange(
              withOwn(
                options,
                option,
                owner,
                listed(currentTarget.value)
                  .map((value) => value.trim())
                  .filter(Boolean),
              ),
            )
          }
        />
      </label>
    );
  };
  const separator = Object.entries(SEPARATORS).find(([, mark]) => mark === file?.separator)?.[0] ?? "";
  const workbook = /^.*\.xlsx(?=\/|$)/iu.exec(name)?.[0];
  return (
    <fieldset>
      <legend class={isOnly ? "unseen" : undefined}>{name}</legend>
      {file && !file.vectors && menu("shape", file.truth === "names" ? "matrix" : "table", t.shapes)}
      {file?.vectors && file.vectors.dimensions > 0 && menu("metric", file.vectors.metric, t.metrics)}
      {file?.isText && menu("header", file.hasHeader ? "yes" : "no", t.headers)}
      {file?.isText && menu("separator", separator, t.separators)}
      {file?.isText && menu("decimal", file.decimalComma ? "comma" : "point", { point: "0.5", comma: "0,5" })}
      {(file?.isText ?? true) && menu("encoding", "utf-8", ENCODINGS)}
      {workbook && field("sheet", workbook)}
      {file && menu("badRows", options.skipBadRows ? "skip" : "stop", t.badRowRules)}
      {file && field("missing")}
      {(file?.matrix ?? file?.vectors) && field("ignore")}
    </fieldset>
  );
}
