// `--errors`, and the other options about wrong trials.
import { ErrorList, EVERY_ERROR } from "../engine/sections/common/error-list.js";
import type { Request } from "../engine/analysis/settings.js";
import { EerlabError } from "../engine/base/problem.js";
import { at, type Report } from "../engine/base/report.js";
import type { Parts } from "../engine/experiment/parts.js";
import type { ErrorFilter } from "../engine/wasm/core.js";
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
  const filter = filterOf(flags.only);
  const pieces: string[] = [];
  const groups = new Set<string>();
  const compared: boolean[] = [];
  if (report.systems.some(({ isShared }) => isShared))
    throw new UsageError("--errors needs the score files, and a shared result does not hold them.");
  for (const [place, part] of parts.all.entries()) {
    const start = at(parts.starts, place);
    const placed = (system: number) => ({ system, threshold: at(report.systems, start + system).atThreshold.threshold });
    const numbers = [...part.main.systems.keys()];
    const baseline = numbers.find((system) => start + system === report.baseline);
    await parts.use(part, async ({ scores }) => {
      if (!scores) return;
      if (pieces.length === 0) pieces.push(await scores.calculate("errorCsvHeader"));
      for (const system of numbers) {
        const listed = { ...placed(system), baseline: baseline === undefined || baseline === system ? undefined : placed(baseline) };
        const { name } = at(report.systems, start + system);
        const facts = await ErrorList.of(scores).csv(listed, filter, name, (piece) => pieces.push(withControlsSpelt(piece)));
        compared.push(facts.isCompared);
        for (const group of facts.groups) groups.add(group);
      }
    });
  }
  // An empty list would pass for "no such errors".
  if (filter.change && !compared.includes(true)) throw new EerlabError({ code: "notCompared" });
  if (filter.group !== null && !groups.has(filter.group))
    throw new EerlabError({ code: "noSuchGroup", args: [filter.group, [...groups].join(", ")] });
  return pieces;
}
