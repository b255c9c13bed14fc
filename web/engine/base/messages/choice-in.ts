import { count } from "../format.js";
import type { Messages } from "./en.js";
import type { Choice } from "./problem-in.js";

/** A choice's values by option, without the `FILE:` before them. Those repeated for other files count once. */
export function valuesByOption({ settings }: Choice, onlyFor?: string): Map<string, string[]> {
  const values = new Map<string, string[]>();
  const fileOf = new Map<string, string | undefined>();
  for (const { option, value, file } of settings) {
    if (!fileOf.has(option)) fileOf.set(option, onlyFor ?? file);
    if (file && file !== fileOf.get(option)) continue;
    values.set(option, [...(values.get(option) ?? []), file ? value.slice(file.length + 1) : value]);
  }
  return values;
}

/** The names of one genuine trial, with the parts that make it so in brackets. */
export function exampleIn({ choices }: Messages, example: Choice["example"]): string {
  const names = [example?.first, example?.second].flatMap((name) =>
    name ? (name.before + name.after ? `${name.before}[${name.text}]${name.after}` : name.text) : [],
  );
  return names.length > 0 ? choices.example(names) : "";
}

/** What would be read, and the trials that that gives. */
export function choiceIn(messages: Messages, choice: Choice): string {
  const { choices, and, sentence } = messages;
  const values = valuesByOption(choice);
  const [rule] = values.get("nameRule") ?? [];
  const clauses = [...values].flatMap(([option, given]) => {
    if (option === "ids") return choices.ids(given, rule);
    if (option === "nameRule" && values.has("ids")) return [];

    if (option === "encoding") return choices.encoding(given, choice.settings[0]?.file);
    if (option === "score" && values.has("genuine")) return choices.histogram(given);
    return choices[option as Exclude<keyof Messages["choices"], "ids" | "example">](given);
  });
  const { genuine, impostor } = choice;
  return sentence(
    clauses.join(and) + exampleIn(messages, choice.example),
    typeof genuine === "number" && typeof impostor === "number"
      ? [count(genuine), count(impostor)]
      : undefined,
  );
}
