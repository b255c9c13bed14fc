// Which part of a name is the person, or the class.
import {
  columnsWith,
  hasClassLabels,
  layoutOf,
  none,
  numbersOf,
  valuesOf,
  withTrials,
} from "../../state/edit-options.js";
import { text } from "../../state/preferences.js";
import { NumberField, Select } from "../../widgets/controls.js";
import { type FileEdits, headingOf } from "./column-menu.js";
import { NamePicker, Names } from "./names.js";

const KINDS = ["names", "pairs", "diagonal", "runs"] as const;

interface Rule {
  kind: (typeof KINDS)[number];
  parts: (string | undefined)[];
  run?: string;
}

function ruleOf(edits: FileEdits): Rule {
  const rule = valuesOf(edits, "nameRule")[0] ?? edits.file.nameRule;
  const [kind, value] = rule.split(":");
  if (kind === "pairs") return { kind, parts: [value, value] };
  if (kind === "runs" || kind === "diagonal") return { kind, parts: [], run: value };
  return { kind: "names", parts: rule ? rule.split("=") : [] };
}

function spelt({ kind, parts: [first = "whole", second = "whole"], run = "2" }: Rule): string {
  return { names: `${first}=${second}`, pairs: `pairs:${first}`, diagonal: "diagonal", runs: `runs:${run}` }[
    kind
  ];
}

/** The names that say who is in a trial: a matrix's row and column, two ids, or a vector's person. */
function sidesOf(edits: FileEdits) {
  const t = text.value.readingTable.names;
  const { file } = edits;
  const ids = columnsWith(edits, "ids");
  if (file.matrix && layoutOf(edits) === "matrix") {
    const rows = columnsWith(edits, "probe")[0] ?? file.columns.find(({ isNumeric }) => !isNumeric);
    return [
      { label: t.row, pieces: rows?.pieces ?? [] },
      { label: t.column, pieces: file.matrix.headingPieces },
    ];
  }
  const columns = hasClassLabels(edits)
    ? ids.length > 1
      ? ids.slice(0, 2)
      : []
    : columnsWith(edits, "label");
  return columns.map((column) => ({ label: headingOf(column), pieces: column.pieces }));
}

function PersonParts(edits: FileEdits) {
  const t = text.value.readingTable.names;
  const { file, onChange } = edits;
  const rule = ruleOf(edits);
  const sides = sidesOf(edits);
  const isMatrix = layoutOf(edits) === "matrix" && !file.vectors;
  if (!isMatrix && sides.every(({ pieces }) => pieces.length < 2)) return null;

  const role = hasClassLabels(edits) ? "ids" : "label";
  const columns = isMatrix ? {} : { [role]: numbersOf(columnsWith(edits, role)) };
  const set = (change: Partial<Rule>) =>
    onChange(withTrials(edits, { ...columns, nameRule: [spelt({ ...rule, ...change })] }));
  const isOnePart = rule.kind === "pairs" || sides.length === 1;
  // Two columns of names are usually alike, so the second follows the first until it is given a part of its own.
  const follows = (part: string) =>
    !isMatrix && rule.parts[0] === rule.parts[1] && sides[1]?.pieces.some((piece) => piece.part === part);
  const pick = (side: number, part: string) => {
    const isBoth = isOnePart || (side === 0 && follows(part));
    set({ parts: [0, 1].map((other) => (other === side || isBoth ? part : rule.parts[other])) });
  };
  const isByName = rule.kind === "names" || rule.kind === "pairs";
  return (
    <fieldset class="names">
      <legend>{isByName ? t.pressPerson : t.byPosition}</legend>
      {isByName &&
        sides
          .slice(0, isOnePart ? 1 : 2)
          .map((side, index) => (
            <NamePicker key={index} {...side} part={rule.parts[index]} onPick={(part) => pick(index, part)} />
          ))}
      {isByName && file.example?.second && (
        <p class="note">
          <Names example={file.example} />
        </p>
      )}
      {isMatrix && (
        <div class="row">
          <Select
            label={t.rule}
            value={rule.kind}
            options={KINDS.map((kind) => [kind, t.rules[kind]])}
            onChange={(kind) => set({ kind })}
          />
          {rule.kind === "runs" && (
            <NumberField
              label={t.run}
              value={rule.run ?? ""}
              accepts={(rows) => Number.isInteger(rows) && rows > 1}
              onValue={(rows) => set({ run: String(rows) })}
            />
          )}
        </div>
      )}
    </fieldset>
  );
}

function ClassPart(edits: FileEdits) {
  const { file, onChange } = edits;
  const [label] = hasClassLabels(edits) ? columnsWith(edits, "label") : [];
  const part = valuesOf(edits, "labelPart")[0] ?? file.labelPart;
  // A known label such as non-target has parts too.
  if (!label || label.pieces.length < 2 || (part === "whole" && label.values.some(({ meaning }) => meaning)))
    return null;
  const pick = (chosen: string) =>
    onChange(
      withTrials(edits, {
        ...none(["positive", "negative", "spoof"]),
        label: numbersOf([label]),
        labelPart: [chosen],
      }),
    );
  return (
    <fieldset class="names">
      <legend>{text.value.readingTable.names.pressClass}</legend>
      <NamePicker label={headingOf(label)} pieces={label.pieces} part={part} onPick={pick} />
    </fieldset>
  );
}

export function NameParts(edits: FileEdits) {
  return (
    <>
      <PersonParts {...edits} />
      <ClassPart {...edits} />
    </>
  );
}
