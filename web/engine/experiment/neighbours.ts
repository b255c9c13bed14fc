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
  /** What tells this reading from the others of its folder. */
  kind?: string;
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
const stemOf = ({ name }: Input) => baseNameOf(name).replace(/\.\w+$/u, "");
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

function readingsOf(here: Failure[]): Neighbours[] {
  const lists = here.filter(([, failure]) => classOf(failure));
  const genuine = lists.flatMap(([file, failure]) => (classOf(failure) === "genuine" ? file : []));
  const others = lists.filter(([file]) => !genuine.includes(file));
  if (genuine.length === 1 && areKindsOfOneClass(others))
    return others.map(([file]) => ({ firsts: [...genuine, file], belong: true, kind: stemOf(file) }));
  const firsts = (genuine.length > 0 && others.length > 0 ? lists : here).map(([file]) => file);
  return firsts.length > 1 ? [{ firsts, belong: lists.length > 0 }] : [];
}

/** The readings to try, given why each file could not be read alone. */
export function neighboursAmong(failures: Map<Input, EerlabError>): Neighbours[] {
  const pieces = [...failures].filter(([, failure]) => mayBeAPiece(failure));
  const folders = new Set(pieces.map(([file]) => folderOf(file)));
  return [...folders].flatMap((folder) => readingsOf(pieces.filter(([file]) => folderOf(file) === folder)));
}
