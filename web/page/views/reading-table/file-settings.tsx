// How one file is spelt, and what to do about its odd rows.
import { SEPARATORS } from "../../../engine/input/core-options.js";
import type { Single } from "../../../engine/input/options.js";
import { NO_COLUMNS, sheetIn, valuesOf, withOwn } from "../../state/edit-options.js";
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
  const about = (owner: string) => ({ options, previews, file: { file: owner } });
  const menu = (option: Single & keyof typeof t, found: string, names: Record<string, string>) => {
    const lost = option === "separator" || option === "header" ? NO_COLUMNS : {};
    return (
      <Select
        label={t[option]}
        value={valuesOf(about(name), option)[0] ?? found}
        options={Object.entries(names)}
        onChange={(chosen) => onChange(withOwn(about(name), { ...lost, [option]: chosen ? [chosen] : [] }))}
      />
    );
  };
  const field = (option: "missing" | "summaryFrom" | "ignore" | "sheet", owner = name) => {
    const told = valuesOf(about(owner), option)
      .filter((value) => value !== "none")
      .join(", ");
    const listed = (typed: string) => (option === "missing" ? [typed] : typed.split(/[,，]/u));
    const set = (typed: string) => {
      const values = listed(typed).map((value) => value.trim());
      onChange(withOwn(about(owner), { [option]: values.filter(Boolean) }));
    };
    return (
      <label class="field">
        <span>{t[option]}</span>
        <input
          key={told}
          size={10}
          defaultValue={told}
          onChange={({ currentTarget }) => set(currentTarget.value)}
        />
      </label>
    );
  };
  const audit = (option: "self" | "order" | "bestFew", names: Record<string, string>) =>
    menu(option, "", { "": t.ask, ...names });
  const hasNames = file?.columns.some(({ role }) => ["probe", "model", "ids", "join"].includes(role));
  const separator = Object.entries(SEPARATORS).find(([, mark]) => mark === file?.separator)?.[0] ?? "";
  const [workbook] = sheetIn(name);
  return (
    <fieldset>
      <legend class={isOnly ? "unseen" : undefined}>{name}</legend>
      {file?.vectors &&
        file.vectors.dimensions > 0 &&
        file.vectors.metric !== "given" &&
        menu("metric", file.vectors.metric, t.metrics)}
      {file?.isText && menu("header", file.hasHeader ? "yes" : "no", t.headers)}
      {file?.isText && menu("separator", separator, t.separators)}
      {file?.isText && menu("decimal", file.decimalComma ? "comma" : "point", { point: "0.5", comma: "0,5" })}
      {(file?.isText ?? true) && menu("encoding", "utf-8", ENCODINGS)}
      {workbook && field("sheet", workbook)}
      {file && menu("badRows", options.skipBadRows ? "skip" : "stop", t.badRowRules)}
      {file && field("missing")}
      {file && field("summaryFrom")}
      {file && file.shape !== "table" && field("ignore")}
      {hasNames && !file?.isKey && audit("self", t.selfRules)}
      {hasNames && !file?.isKey && audit("bestFew", t.bestFewRules)}
      {hasNames && file?.isKey && audit("order", t.orders)}
    </fieldset>
  );
}
