// Which of a folder's files give scores only together, as a genuine and an impostor list do, or vectors and their names.
import { segmentsOf } from "../analysis/arrangement.js";
import { type EerlabError, isQuestion, type ProblemCode } from "../base/problem.js";
import type { Input } from "../input/input.js";
import { baseNameOf, familyOf } from "./file-options.js";

export interface Neighbours {
  /** Each stands for its table's parts. */
  firsts: Input[];
  /** Their names say so. Then why they cannot be read together is the truer fault. */
  belong: boolean;
  /** Where there are several kinds of impostor: this one, and the path of its system. */
  kind?: { name: string; under: string[] };
}

type Failure = [Input, EerlabError];

export const WAITS_FOR_ANOTHER: ProblemCode[] = [
  "noLabels",
  "noGenuine",
  "noImpostor",
  "unpairedLists",
  "noScores",
];

const folderOf = ({ name }: Input) => segmentsOf(name).slice(0, -1).join("/");
const wordsOf = ({ name }: Input) =>
  baseNameOf(name)
    .replace(/\.\w+$/u, "")
    .split(/[_ .-]+/u);
const classOf = ({ previews }: EerlabError) => previews.find(({ namedClass }) => namedClass)?.namedClass;

/** A list, vectors, a matrix or names. A table with no labels needs a key, and logs would only slow the rest. */
function mayBeAPiece(failure: EerlabError): boolean {
  const { problem, previews } = failure;
  if (classOf(failure)) return WAITS_FOR_ANOTHER.includes(problem.code) || isQuestion(problem);
  const isList = previews.every(({ columns }) => columns.length === 1);
  return problem.code === "noLabels"
    ? isList || problem.args[0] !== "table"
    : WAITS_FOR_ANOTHER.includes(problem.code);
}

/** Such as skilled and random forgeries, which are reported apart. */
function areKindsOfOneClass(lists: Failure[]): boolean {
  const classes = new Set(lists.map(([, failure]) => classOf(failure)));
  const families = new Set(lists.map(([{ name }]) => familyOf(name)));
  return lists.length > 1 && classes.size === 1 && families.size === lists.length;
}

/** A reading for each kind, if there are several. The genuine list's words that other lists share are its system's name. */
function kindsBeside(genuine: Input, others: Failure[]): Neighbours[] {
  const system = wordsOf(genuine).filter((word) => others.some(([file]) => wordsOf(file).includes(word)));
  const own = others.filter(([file]) => system.every((word) => wordsOf(file).includes(word)));
  const under = [...segmentsOf(genuine.name).slice(0, -1), ...(system.length > 0 ? [system.join("_")] : [])];
  return (areKindsOfOneClass(own) ? own : []).map(([file]) => {
    const words = wordsOf(file).filter((word) => !system.includes(word));
    return { firsts: [genuine, file], belong: true, kind: { name: words.join("_"), under } };
  });
}

function readingsOf(here: Failure[]): Neighbours[] {
  const lists = here.filter(([, failure]) => classOf(failure));
  const genuine = lists.flatMap(([file, failure]) => (classOf(failure) === "genuine" ? file : []));
  const others = lists.filter(([file]) => !genuine.includes(file));
  const kinds = genuine.map((file) => kindsBeside(file, others));
  const usesEachOnce = kinds.flat().length === others.length && kinds.every(({ length }) => length > 0);
  if (others.length > 0 && usesEachOnce) return kinds.flat();
  const firsts = (genuine.length > 0 && others.length > 0 ? lists : here).map(([file]) => file);
  return firsts.length > 1 ? [{ firsts, belong: lists.length > 0 }] : [];
}

/** The readings to try, given why each file could not be read alone. */
export function neighboursAmong(failures: Map<Input, EerlabError>): Neighbours[] {
  const pieces = [...failures].filter(([, failure]) => mayBeAPiece(failure));
  const folders = new Set(pieces.map(([file]) => folderOf(file)));
  return [...folders].flatMap((folder) => readingsOf(pieces.filter(([file]) => folderOf(file) === folder)));
}
