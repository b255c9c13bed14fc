import { count } from "../../engine/base/format.js";
import { text } from "../state/preferences.js";
import type { Workspace } from "../state/workspace.js";

const MOST_NAMED = 3;

/** A folder's files go by its name. */
export function rootsOf(files: File[]): string[] {
  const roots = files.map(({ name }) => name.replace(/\/.*/su, "/"));
  return roots
    .filter((root, place) => !root.endsWith("/") || roots.indexOf(root) === place)
    .map((root) => root.replace("/", ""));
}

export function namesOf(files: File[]): string {
  const all = rootsOf(files);
  const names = all.length > MOST_NAMED ? all.slice(0, MOST_NAMED - 1) : all;
  const more = all.length - names.length;
  return [...names, ...(more > 0 ? [text.value.line.moreFiles(count(more))] : [])].join(" + ");
}

export function nameOfShown({ result }: Workspace): string {
  const { files = [], sharedFiles = [] } = result.value?.request ?? {};
  return namesOf([...files, ...sharedFiles]) || text.value.experiment.thisResult;
}
