// Systems get their names only once every part is read, so a threshold given by name is set after that.
import { namedApart } from "../analysis/joining.js";
import { chosenThreshold, type Request } from "../analysis/settings.js";
import { at } from "../base/report.js";
import { evaluate } from "../sections/evaluate.js";
import { SECTIONS } from "../sections/index.js";
import type { Part } from "./parts.js";

async function readAgain(part: Part, request: Request): Promise<Part> {
  const opened = await part.open();
  try {
    const moved = part.main.systems.map(async (system, index) => {
      const threshold = chosenThreshold(request, index, system);
      return threshold === undefined
        ? system
        : { ...system, ...(await opened.sweep.position(index, threshold)) };
    });
    const main = { ...part.main, systems: await Promise.all(moved) };
    if (!opened.scores) return { ...part, main };
    const sections = SECTIONS.filter(
      ({ askedBy, followsThreshold }) => followsThreshold && (!askedBy || request[askedBy]),
    );
    const asked = { ...request, sections: sections.map(({ name }) => name) };
    return { ...part, main: await evaluate(opened.scores, asked, { main, findings: part.findings }) };
  } finally {
    await opened.close();
  }
}

/** The parts must have been evaluated for this request, less its named thresholds. */
export async function atNamedThresholds(parts: Part[], request: Request): Promise<Part[]> {
  const { thresholdsByName } = request;
  const done: Part[] = [];
  const named = namedApart(parts.map(({ main }) => main));
  for (const part of parts.map((own, place) => ({ ...own, main: at(named, place) }))) {
    const isNamed = part.main.systems.some(
      (system) => chosenThreshold({ thresholdsByName }, 0, system) !== undefined,
    );
    done.push(isNamed ? await readAgain(part, request) : part);
  }
  return done;
}
