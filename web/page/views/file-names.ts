import { count } from "../../engine/base/format.js";
import { text } from "../state/preferences.js";

const MOST_NAMED = 3;

export function namesOf(files: File[]): string {
  const named = files.length > MOST_NAMED ? files.slice(0, MOST_NAMED - 1) : files;
  const more = files.length - named.length;
  const names = named.map(({ name }) => name);
  return [...names, ...(more > 0 ? [text.value.line.moreFiles(count(more))] : [])].join(" + ");
}
