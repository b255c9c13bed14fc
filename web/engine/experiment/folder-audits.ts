// Questions that only a folder's files, seen together, can raise.
import { EerlabError } from "../base/problem.js";
import { at } from "../base/report.js";
import type { ReadOptions } from "../input/options.js";
import { familyOf, leavingOut, optionsFor } from "./file-options.js";
import type { FolderPart } from "./folder-reader.js";
import { isConvincing, isNamedAsScores } from "./runs.js";

/** A system has one direction on all its sets. */
export function checkDirections(parts: FolderPart[]): void {
  const entries = parts.flatMap(({ main, files }) =>
    main.systems.map((system) => ({ ...system, file: at(files, 0).name })),
  );
  for (const lower of entries.filter(
    ({ higherIsGenuine, system }) => !higherIsGenuine && system !== undefined,
  )) {
    const higher = entries.find(({ system, higherIsGenuine }) => system === lower.system && higherIsGenuine);
    if (!higher) continue;
    const forBoth = (way: string) => ({
      settings: [lower, higher].map(({ file }) => ({ option: "direction", value: `${file}:${way}`, file })),
    });
    const lowerFiles = entries.flatMap(({ higherIsGenuine, file }) => (higherIsGenuine ? [] : file));
    const choices = [...["lower", "higher"].map(forBoth), leavingOut(lower.file, lowerFiles)];
    throw new EerlabError({ code: "askOneDirection", file: lower.file, args: [higher.file], choices });
  }
}

/**
 * A name and a number on each line fit a key whether the number is a score, a duration or a quality. So such files
 * are asked about if they tell the classes apart poorly, and so do all that are named like them.
 */
export function checkSideFiles(parts: FolderPart[], options: ReadOptions): void {
  const all = parts.flatMap(({ files }) => files);
  const familyOfPart = ({ files }: FolderPart) => familyOf(at(files, 0).name);
  const convincing = new Set(parts.filter(({ main }) => isConvincing(main)).map(familyOfPart));
  const doubtful = parts.flatMap((part) => {
    const file = part.main.reading?.find(({ isKey }) => !isKey);
    const score = file?.columns.find(({ role }) => role === "score");
    const isGuess =
      file?.truth === "key" &&
      !file.hasHeader &&
      !isNamedAsScores(file.file) &&
      !optionsFor(options, part.files, all).score?.length;
    return isGuess && score && !convincing.has(familyOfPart(part)) ? { file: file.file, score } : [];
  });
  const [first] = doubtful;
  if (!first || convincing.size === 0) return;
  const choices = [
    leavingOut(
      first.file,
      doubtful.map(({ file }) => file),
    ),
    { settings: [{ option: "score", value: `${first.file}:${first.score.number}`, file: first.file }] },
  ];
  throw new EerlabError({ code: "askSideFile", file: first.file, choices });
}
