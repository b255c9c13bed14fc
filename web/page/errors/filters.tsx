import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { count } from "../../engine/base/format.js";
import type { ErrorFilter, ErrorListFacts } from "../../engine/wasm/core.js";
import type { Result } from "../state/result.js";
import { Select } from "../widgets/controls.js";
import { errorWords } from "./words.js";

const BY_NAME = new Intl.Collator("en", { numeric: true });
const KINDS = ["all", "accepts", "rejects", "marked"] as const;

/** What the list shows, and where the user is in it. */
export interface Choice {
  kind: (typeof KINDS)[number];
  change: ErrorFilter["change"];
  group: string | null;
  name: string;
  /** For the other side, once a pair of people has been picked. */
  otherName?: string;
  cursor: number;
}

export const UNFILTERED: Choice = { kind: "all", change: null, group: null, name: "", cursor: 0 };

const choices = new WeakMap<Result, Signal<Choice>>();

/** It stays while the user looks at another tab. */
export function choiceIn(result: Result): Signal<Choice> {
  const choice = choices.get(result) ?? signal(UNFILTERED);
  choices.set(result, choice);
  return choice;
}

export function filterOf({ kind, change, group, name, otherName = "" }: Choice): ErrorFilter {
  const names = [name, otherName].map((text) => text.trim()).filter(Boolean);
  return { genuine: kind === "all" ? null : kind === "rejects", change, group, names };
}

export function isFiltered(choice: Choice): boolean {
  const { genuine, change, group, names } = filterOf(choice);
  return (genuine ?? change ?? group ?? names[0]) !== undefined;
}

interface Props {
  choice: Signal<Choice>;
  facts?: ErrorListFacts;
  baselineName: string;
  hasMarks: boolean;
}

export function Filters({ choice, facts, baselineName, hasMarks }: Props) {
  const t = errorWords.value;
  const now = choice.value;
  const change = (part: Partial<Choice>) => (choice.value = { ...now, ...part, cursor: 0 });
  const nameField = (key: "name" | "otherName") => (
    <label class="field">
      <span>{t[key]}</span>
      <input
        value={now[key]}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => change({ [key]: currentTarget.value })}
      />
    </label>
  );
  const own = now.kind === "marked" ? undefined : facts;
  const groups = useMemo(() => own?.groups.toSorted(BY_NAME.compare) ?? [], [own]);
  return (
    <>
      <Select
        label={t.show}
        value={now.kind}
        options={KINDS.filter((kind) => kind !== "marked" || hasMarks || kind === now.kind).map((kind) => [
          kind,
          t.kinds[kind],
        ])}
        onChange={(kind) => change({ kind })}
      />
      {own?.isCompared && (
        <Select
          label={t.against(baselineName)}
          value={now.change ?? ""}
          options={[
            ["", t.anyChange],
            ["broken", t.broken(count(own.broken))],
            ["stillWrong", t.stillWrong],
            ["fixed", t.fixed(count(own.fixed))],
          ]}
          onChange={(chosen) => change({ change: chosen || null })}
        />
      )}
      {groups.length > 0 && (
        <Select
          label={t.group}
          value={String(now.group === null ? -1 : groups.indexOf(now.group))}
          options={[
            ["-1", t.everyGroup],
            ...groups.map((name, place) => [String(place), name || t.noGroupName] as const),
          ]}
          onChange={(place) => change({ group: groups[Number(place)] ?? null })}
        />
      )}
      {own && (own.hasModels || own.hasProbes) && nameField("name")}
      {own && now.otherName !== undefined && nameField("otherName")}
      {isFiltered(now) && (
        <button type="button" class="link" onClick={() => (choice.value = UNFILTERED)}>
          {t.clear}
        </button>
      )}
    </>
  );
}
