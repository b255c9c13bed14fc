import type { Core } from "../../../engine/core/core.js";
import type { ClassTakes, Standing } from "../../../engine/wasm/core.js";
import { csvFile } from "../../simulate.js";
import { localCore } from "../../state/local-core.js";
import type { Result } from "../../state/result.js";
import { type Person, TAKES_EACH, type Way } from "../game/takes.js";
import { simulate } from "../use-simulation.js";
import { at } from "../../../engine/base/report.js";
import { studentsOf } from "./roll.js";

export type Student = Person & Standing;

export interface Measured {
  core: Core;
  takes: ClassTakes;
  students: Student[];
  result: Result;
}

/** A row for each score and not for each trial, so a class of any size is read at once. */
function countedFile(core: Core, takes: ClassTakes): File {
  const counts = core.classCounts(takes);
  const rows = (["genuine", "impostor"] as const).flatMap((label) =>
    counts[label].flatMap((count, hundredths) => (count > 0 ? [[hundredths / 100, label, count]] : [])),
  );
  return csvFile("score.csv", [["score", "label", "count"], ...rows]);
}

export async function measure(way: Way, codes: string[]): Promise<Measured> {
  const core = await localCore();
  const people = studentsOf(way, codes);
  const takes = { takes: people.flatMap((person) => person.takes), takesEach: TAKES_EACH, way };
  const standings = core.classStandings(takes);
  const students = people.map((person, index) => ({ ...person, ...at(standings, index) }));
  const { result } = await simulate(countedFile(core, takes));
  return { core, takes, students, result };
}
