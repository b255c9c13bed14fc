import { count } from "../../engine/format.js";
import { MESSAGES } from "../../engine/messages/index.js";
import { COLUMN_ROLES, type ReadOptions } from "../../engine/options.js";
import type { FilePreview } from "../../engine/report.js";
import { meaningOf, roleOf, withMeaning, withRole } from "../state/edit-options.js";
import { language, terms, text } from "../state/preferences.js";
import { Select } from "../widgets/controls.js";
import { Scroller } from "../widgets/data-table.js";

interface Props {
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

type FileProps = Props & { file: FilePreview };

function Rows({ file, options, onChange }: FileProps) {
  const t = text.value.change;
  const roles = COLUMN_ROLES.map((role) => [role, t.roles[role]] as const);
  return (
    <Scroller label={file.file}>
      <table class="preview">
        <thead>
          <tr>
            <th scope="col">{terms.value.line}</th>
            {file.columns.map(({ name }, column) => {
              const heading = name || terms.value.column(String(column + 1));
              return (
                <th key={column} scope="col" class="words">
                  <div>{heading}</div>
                  {file.truth !== "names" && (
                    <Select
                      label={t.roleOf(heading)}
                      hideLabel
                      value={roleOf(options, file, column)}
                      options={roles}
                      onChange={(role) => onChange(withRole(options, file, column, role))}
                    />
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {file.lines.map((line, row) => (
            <tr key={row}>
              <td class="note">{line}</td>
              {file.columns.map(({ cells, role }, column) => (
                <td key={column} class={role === "ignore" ? "words note" : "words"}>
                  {cells[row]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function LabelValues({ file, options, onChange }: FileProps) {
  const t = text.value.change;
  const values = file.columns.find(({ role }) => role === "label")?.values ?? [];
  if (values.length === 0 || values.length > 24) return null;
  const meanings = [
    ["genuine", terms.value.genuine],
    ["impostor", terms.value.impostor],
    ["other", t.leaveOut],
  ] as const;
  return (
    <fieldset>
      <legend>{file.surveyedWhole ? t.labels : t.labelsInFirst(count(file.rowsSurveyed))}</legend>
      <div class="row">
        {values.map((value) => (
          <Select
            key={value.text}
            label={t.valueRows(value.text, count(value.rows))}
            value={meaningOf(options, value)}
            options={meanings}
            onChange={(meaning) => onChange(withMeaning(options, values, value, meaning))}
          />
        ))}
      </div>
    </fieldset>
  );
}

function NameRules({ file: { matrix, file }, options, onChange }: FileProps) {
  if (!matrix) return null;
  const t = text.value.change;
  const [rowPart = "", columnPart = ""] = matrix.rule.includes("=") ? matrix.rule.split("=") : [];
  const parts = ["whole", "1", "2", "3", "4", "5", "last", "stem", "number"].map(
    (part) => [part, MESSAGES[language.value].namePart(part)] as const,
  );
  const setRule = (nameRule: string) => onChange({ ...options, nameRule, direction: undefined });
  return (
    <fieldset>
      <legend>{t.nameRule}</legend>
      {matrix.rules.map(({ rule, genuine }) => (
        <label key={rule} class="switch rule">
          <input type="radio" name={file} checked={rule === matrix.rule} onChange={() => setRule(rule)} />
          <span>
            {MESSAGES[language.value].nameRule(rule)}{" "}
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
    option: "shape" | "separator" | "decimal" | "header" | "encoding",
    value: string,
    names: Record<string, string>,
  ) => (
    <Select
      label={t[option]}
      value={options[option] ?? value}
      options={Object.entries(names)}
      onChange={(chosen) => onChange({ ...options, [option]: chosen })}
    />
  );
  return (
    <div class="row">
      {select("shape", file.truth === "names" ? "matrix" : "table", t.shapes)}
      {file.isText && select("header", file.hasHeader ? "yes" : "no", t.headers)}
      {file.isText && select("separator", file.separator, t.separators)}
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
  const [first] = previews;
  return (
    <div class="stack change">
      {previews.map((file) => (
        <div key={file.file} class="stack">
          {previews.length > 1 && <h3>{file.file}</h3>}
          <Rows file={file} {...props} />
          <LabelValues file={file} {...props} />
          <NameRules file={file} {...props} />
        </div>
      ))}
      {first && <Spelling file={first} {...props} />}
    </div>
  );
}
