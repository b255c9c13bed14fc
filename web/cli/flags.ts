import { EerlabError } from "../engine/base/problem.js";

export function ofType<const Names extends readonly string[], const Type>(names: Names, type: Type) {
  return Object.fromEntries(names.map((name) => [name, type])) as Record<Names[number], Type>;
}

export function badOption(option: string, value: string): EerlabError {
  return new EerlabError({ code: "badOption", args: [option, value] });
}
