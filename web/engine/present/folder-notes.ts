// What became of a folder's files.
import { segmentsOf } from "../analysis/arrangement.js";
import { count } from "../base/format.js";
import type { Language } from "../base/messages/index.js";
import { TERMS } from "../base/messages/terms.js";
import { at, type PassedOver, type Report } from "../base/report.js";

const MOST_KINDS = 12;

/** Any other may hold scores that eerlab could not read. */
const holdsNone = ({ code, args }: PassedOver) =>
  code === "noScores" ||
  code === "nothingInside" ||
  (code === "notScores" && !/^pickle/u.test(args[0] ?? ""));

const isEmpty = ({ code }: PassedOver) => code === "empty" || code === "noRows";

/** Those that share a name but for its numbers, the first of each standing for the rest. */
function inFamilies(problems: PassedOver[]): [PassedOver, number][] {
  const families = new Map<string, [PassedOver, number]>();
  for (const problem of problems) {
    const key = problem.code + at(segmentsOf(problem.file.replace(/\/$/u, "")), -1).replace(/\d+/gu, "0");
    const [first, files] = families.get(key) ?? [problem, 0];
    families.set(key, [first, files + 1]);
  }
  return [...families.values()];
}

export function folderNotes({ folder }: Report, language: Language): { facts: string[]; cautions: string[] } {
  const t = TERMS[language].folder;
  const named = ([{ file }, files]: [PassedOver, number]) =>
    files > 1 ? t.several(at(segmentsOf(file), -1) || file, count(files)) : file;
  const listed = (problems: PassedOver[], say: (names: string[]) => string) => {
    const families = inFamilies(problems);
    const more = families.slice(MOST_KINDS).reduce((sum, [, files]) => sum + files, 0);
    const names = [...families.slice(0, MOST_KINDS).map(named), ...(more > 0 ? [t.others(count(more))] : [])];
    return names.length > 0 ? [say(names)] : [];
  };
  const { passedOver = [] } = folder ?? {};
  return {
    facts: listed(passedOver.filter(holdsNone), t.passedOver),
    cautions: [
      ...listed(passedOver.filter(isEmpty), t.empty),
      ...listed(
        passedOver.filter((problem) => !holdsNone(problem) && !isEmpty(problem)),
        t.unread,
      ),
    ],
  };
}
