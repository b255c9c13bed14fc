import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join, resolve, sep } from "node:path";
import { EerlabError } from "../engine/base/problem.js";
import { type Folder, MOST_FILES } from "../engine/experiment/folder.js";
import type { Input } from "../engine/input/input.js";
import { isLitter } from "../engine/input/litter.js";
import { inputAt } from "./files.js";

export const isFolder = async (path: string) =>
  (await stat(path).catch(() => undefined))?.isDirectory() === true;

/** Follows links, as a shell does, but enters no folder twice on one path. Pipes and devices are passed over. */
export async function folderAt(given: string): Promise<Folder> {
  // A system may be named after the folder, which `.` does not name.
  const root = /^[./\\]+$/u.test(given) ? join(given, "..", basename(resolve(given))) : given;
  const folder: Folder = { files: [], litter: [] };
  const walk = async (inner: string, above: string[]): Promise<void> => {
    const path = join(root, inner);
    const real = await realpath(path);
    if (above.includes(real)) return;
    for (const name of await readdir(path)) {
      const own = join(path, name);
      const info = isLitter(`${name}/`) ? undefined : await stat(own).catch(() => undefined);
      if (info?.isDirectory()) await walk(join(inner, name), [...above, real]);
      else if (info?.isFile() && !isLitter(name)) folder.files.push(await inputAt(own));
      else folder.litter.push(own);
      if (folder.files.length > MOST_FILES)
        throw new EerlabError({ code: "tooManyEntries", file: given, args: [String(MOST_FILES)] });
    }
  };
  await walk("", []);
  return folder;
}

/** The names of those files that lie in this folder, if any does. */
export function filesUnder(folder: string, files: Input[]): string[] | undefined {
  const start = resolve(folder) + sep;
  const names = files.map(({ name }) => name).filter((name) => resolve(name).startsWith(start));
  return names.length > 0 ? names : undefined;
}
