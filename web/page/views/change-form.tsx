import { SEPARATORS } from "../../engine/input/core-options.js";
import { count } from "../../engine/base/format.js";
import { MESSAGES } from "../../engine/base/messages/index.js";
import { COLUMN_ROLES, type ReadOptions } from "../../engine/input/options.js";
import type { FilePreview } from "../../engine/base/report.js";
import {
  type Meaning,
  meaningOf,
  roleOf,
  singleOf,
  withListClass,
  withMeaning,
  withRole,
  withSpelling,
} from "../state/edit-options.js";
import { language, terms, text } from "../state/preferences.js";
import { Select } from "../widgets/controls.js";
import { FirstRows, headingOf } from "./first-rows.js";

interface Props {
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

type FileProps = Props & { file: FilePreview };

function classes(): [Meaning, string][] {
  return [
    ["genuine", terms.value.genuine],
    ["impostor", terms.value.impostor],
    ["spoof", text.value.change.spoof],
  ];
}

function Rows({ file, options, onChange }: FileProps) {
  const t = text.value.change;
  const roles = COLUMN_ROLES.map((role) => [role, t.roles[role]] as const);
  return (
    <FirstRows
      file={file}
      below={(column) =>
        file.truth !== "names" &&
        !file.vectors &&
        file.columns.length > 1 && (
          <Select
            label={t.roleOf(headingOf(column))}
            hideLabel
            value={roleOf(options, file, column)}
            options={roles}
            onChange={(role) => onChange(withRole(options, file, column, role))}
          />
        )
      }
    />
  );
}

function LabelValues({ file, options, onChange }: FileProps) {
  const t = text.value.change;
  const values = file.columns.find(({ role }) => role === "label")?.values ?? [];
  if (file.vectors || values.length === 0 || values.length > 24) return null;
  const meanings = [...classes(), ["other", t.leaveOut] as const];
  return (
    <fieldset>
      <legend>{file.surveyedWhole ? t.labels : t.labelsInFirst(count(file.rowsSurveyed))}</legend>
      <div class="row">
        {values.map((value) => (
          <Select
            key={value.text}
            label={t.valueRows(value.text, count(value.rows))}
            value={meaningOf(options, file, value)}
            options={meanings}
            onChange={(meaning) => onChange(withMeaning(options, file, values, value, meaning))}
          />
        ))}
      </div>
    </fieldset>
  );
}

function NameRules({ file, options, onChange }: FileProps) {
  const { matrix, nameRule } = file;
  if (!matrix) return null;
  const t = text.value.change;
  const [rowPart = "", columnPart = ""] = nameRule.includes("=") ? nameRule.split("=") : [];
  const parts = ["whole", "1", "2", "3", "4", "5", "last", "stem", "number", "folder"].map(
    (part) => [part, MESSAGES[language.value].namePart(part)] as const,
  );
  const setRule = (rule: string) =>
    onChange({ ...withSpelling(options, "nameRule", file, rule), direction: undefined });
  return (
    <fieldset>
      <legend>{t.nameRule}</legend>
      {matrix.rules.map(({ rule, genuine }) => (
        <label key={rule} class="switch rule">
          <input type="radio" name={file.file} checked={rule === nameRule} onChange={() => setRule(rule)} />
          <span>
            {MESSAGES[language.value].sentence(MESSAGES[language.value].choices.nameRule([rule]))}{" "}
            <span class="note">{genuine.map(({ row, column }) => `${row} × ${column}`).join(", ")}</span>
          </span>
        </label>
      ))}
      <div class="row">
        <Select
          label={t.rowPerson}
          value={rowPart}
          options={parts}
          onChange={(part) => setRule(`${part}=${columnPart || "whole"}`)}
        />
        <Select
          label={t.columnPerson}
          value={columnPart}
          options={parts}
          onChange={(part) => setRule(`${rowPart || "whole"}=${part}`)}
        />
        <label class="field">
          <span>{t.dropColumns}</span>
          <input
            key={String(options.ignore)}
            defaultValue={options.ignore?.join(", ")}
            onChange={({ currentTarget }) =>
              onChange({
                ...options,
                ignore: currentTarget.value
                  .split(/[,，]/u)
                  .map((name) => name.trim())
                  .filter(Boolean),
              })
            }
          />
        </label>
      </div>
    </fieldset>
  );
}

function Spelling({ file, options, onChange }: FileProps) {
  const t = text.value.change;
  const select = (
    option: "metric" | "shape" | "separator" | "decimal" | "header" | "encoding",
    value: string,
    names: Record<string, string>,
  ) => (
    <Select
      label={t[option]}
      value={singleOf(options, option, file) ?? value}
      options={Object.entries(names)}
      onChange={(chosen) => onChange(withSpelling(options, option, file, chosen))}
    />
  );
  return (
    <div class="row">
      {file.vectors
        ? file.vectors.dimensions > 0 &&
          !file.vectors.isGallery &&
          select("metric", file.vectors.metric, t.metrics)
        : select("shape", file.truth === "names" ? "matrix" : "table", t.shapes)}
      {file.isText && select("header", file.hasHeader ? "yes" : "no", t.headers)}
      {file.isText &&
        select(
          "separator",
          Object.entries(SEPARATORS).find(([, mark]) => mark === file.separator)?.[0] ?? "",
          t.separators,
        )}
      {file.isText &&
        select("decimal", file.decimalComma ? "comma" : "point", { point: "0.5", comma: "0,5" })}
      {file.isText &&
        select("encoding", "utf-8", {
          "utf-8": "UTF-8",
          gbk: "GBK",
          "utf-16le": "UTF-16",
          big5: "Big5",
          "windows-1252": "Windows-1252",
        })}
    </div>
  );
}

/** Shows how each file is read, and edits the same options that the command takes. */
export function ChangeForm({ previews, ...props }: Props & { previews: FilePreview[] }) {
  const lists = previews.filter(({ listClass }) => listClass !== null);
  return (
    <div class="stack change">
      {previews.map((file) => (
        <div key={file.file} class="stack">
          {previews.length > 1 && (
            <div class="row">
              <h3>{file.file}</h3>
              {file.listClass && (
                <Select
                  label={text.value.change.classOf(file.file)}
                  hideLabel
                  value={file.listClass}
                  options={classes()}
                  onChange={(meaning) => props.onChange(withListClass(props.options, lists, file, meaning))}
                />
              )}
            </div>
          )}
          <Rows file={file} {...props} />
          <LabelValues file={file} {...props} />
          <NameRules file={file} {...props} />
          <Spelling file={file} {...props} />
        </div>
      ))}
    </div>
  );
}
