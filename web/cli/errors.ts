// `--errors`, and the other options about wrong trials.
import {
  baselineOf,
  ErrorList,
  EVERY_ERROR,
  listedThreshold,
  type Trials,
} from "../engine/sections/common/error-list.js";
import type { Request } from "../engine/analysis/settings.js";
import { EerlabError } from "../engine/base/problem.js";
import { at, type Report } from "../engine/base/report.js";
import type { Parts } from "../engine/experiment/parts.js";
import type { ErrorFilter, ErrorListFacts } from "../engine/wasm/core.js";
import { type Flags, UsageError } from "./arguments.js";
import { inputAt } from "./files.js";
import { withControlsSpelt } from "./terminal.js";

const KINDS = new Map<string, Partial<ErrorFilter>>([
  ["false-accepts", { genuine: false }],
  ["false-rejects", { genuine: true }],
  ["fixed", { change: "fixed" }],
  ["broken", { change: "broken" }],
  ["still-wrong", { change: "stillWrong" }],
]);

/** Each of these prints something else in place of the list. */
const RIVALS = [
  "csv",
  "scores",
  "link",
  "markdown",
  "latex",
  "all",
  "worst",
  "who-fails",
  "suspects",
  "marks",
];

function filterOf(only: string[] = []): ErrorFilter {
  const filter = { ...EVERY_ERROR };
  for (const text of only) {
    const [, key, name = ""] = /^(person|sample|group)=(.+)$/su.exec(text) ?? [];
    const isName = key === "person" || key === "sample";
    const part = isName ? { names: [...filter.names, name] } : key ? { group: name } : KINDS.get(text);
    if (!part)
      throw new UsageError(
        `--only has no “${text}”. It takes ${[...KINDS.keys()].join(", ")}, person=NAME, sample=NAME or group=NAME.`,
      );
    const isTaken = Object.keys(part).some((own) => filter[own as keyof ErrorFilter] !== null);
    if (isName ? filter.names.length === 2 : isTaken)
      throw new UsageError(`No trial can pass --only ${text} as well as the filters before it.`);
    Object.assign(filter, part);
  }
  return filter;
}

/** Refuses a wrong use before the scores are read. */
export async function errorRequestOf(flags: Flags): Promise<Request> {
  const { errors, only, json, worst, suspects, marks, "who-fails": whoFails } = flags;
  filterOf(only);
  if (only && (!errors || json)) throw new UsageError("--only filters the CSV of --errors, without --json.");
  const rival = errors && !json && RIVALS.find((flag) => flag in flags);
  if (rival) throw new UsageError(`--errors prints only its CSV, so it cannot be given with --${rival}.`);
  return {
    worst,
    whoFails,
    suspects,
    errors: errors && json,
    marks: marks === undefined ? undefined : await inputAt(marks),
  };
}

/** Each system's errors in turn, under one header. None unless that is what the options ask for. */
export async function errorsCsvOf(
  { report, parts }: { report: Report; parts: Parts },
  flags: Flags,
): Promise<string[] | undefined> {
  if (!flags.errors || flags.json) return undefined;
  if (report.systems.some(({ isShared }) => isShared))
    throw new UsageError("--errors needs the score files, and a shared result does not hold them.");
  const filter = filterOf(flags.only);
  const pieces: string[] = [];
  const lists: ErrorListFacts[] = [];
  const listPart = async (scores: Trials, start: number, count: number) => {
    const placed = (system: number) => ({
      system,
      threshold: listedThreshold(at(report.systems, start + system)),
    });
    if (pieces.length === 0) pieces.push(await scores.calculate("errorCsvHeader"));
    for (let system = 0; system < count; system++) {
      const other = (baselineOf(report, start + system) ?? -1) - start;
      const baseline = other >= 0 && other < count ? placed(other) : undefined;
      const { name } = at(report.systems, start + system);
      const take = (piece: string) => pieces.push(withControlsSpelt(piece));
      lists.push(await ErrorList.of(scores).csv({ ...placed(system), baseline }, filter, name, take));
    }
  };
  for (const [place, part] of parts.all.entries())
    await parts.use(
      part,
      ({ scores }) => scores && listPart(scores, at(parts.starts, place), part.main.systems.length),
    );

  // An empty list would pass for "no such errors".
  if (filter.change && !lists.some(({ isCompared }) => isCompared))
    throw new EerlabError({ code: "notCompared" });
  const groups = [...new Set(lists.flatMap((list) => list.groups))];
  if (filter.group !== null && !groups.includes(filter.group))
    throw new EerlabError({ code: "noSuchGroup", args: [filter.group, groups.join(", ")] });
  return pieces;
}
