import * as v from "valibot";
import type { Core } from "../../core/core.js";
import {
  at,
  type CurvePoint,
  type Report,
  type SystemReport,
  type Totals,
  totalsOf,
  type Unread,
} from "../../base/report.js";
import { SECTIONS } from "../../sections/index.js";
import type { Section, Wire } from "../../sections/section.js";
import { positionIn } from "../../analysis/shared-result.js";
import { readCounts, readLeftOut, require } from "../../sections/common/forms.js";
import { runningSums, unpackNumbers } from "../../sections/common/numbers.js";
import { resultSchema, type WireSystem } from "./schema.js";

function ascends(values: number[]): boolean {
  return values.every((value, index) => (index === 0 ? !Number.isNaN(value) : value > at(values, index - 1)));
}

function readCurve(
  { curve: [packed, acceptSteps, rejectSteps, gapRuns], lower }: WireSystem,
  totals: Totals,
): CurvePoint[] {
  const leniencies = unpackNumbers(packed);
  const falseAccepts = runningSums(acceptSteps);
  const trueAccepts = runningSums(rejectSteps);
  require(
    ascends(leniencies) && [falseAccepts, trueAccepts].every(({ length }) => length === leniencies.length),
  );
  require(falseAccepts.at(-1) === totals.impostor && trueAccepts.at(-1) === totals.genuine);
  const changes = new Set(runningSums(gapRuns));
  let afterGap = false;
  const points = leniencies.map((leniency, index) => ({
    threshold: lower ? leniency + 0 : 0 - leniency,
    falseAccepts: at(falseAccepts, index),
    falseRejects: totals.genuine - at(trueAccepts, index),
    afterGap: (afterGap = afterGap !== changes.has(index)),
  }));
  return [{ threshold: null, falseAccepts: 0, falseRejects: totals.genuine, afterGap: false }, ...points];
}

/** Those that this version does not know are kept as they came. */
function withSections<Owner extends { unread?: Unread }>(
  core: Core,
  main: Owner,
  forms: Unread,
  wireOf: (section: Section) => Wire<Owner, unknown> | undefined,
): Owner {
  const rest = new Map(Object.entries(forms));
  let owner = main;
  for (const section of SECTIONS) {
    const [wire, form] = [wireOf(section), rest.get(section.name)];
    if (!wire || form === undefined) continue;
    owner = { ...owner, ...wire.read(v.parse(wire.schema as v.GenericSchema, form), owner, core) };
    rest.delete(section.name);
  }
  return rest.size > 0 ? { ...owner, unread: Object.fromEntries(rest) } : owner;
}

function readSystem(core: Core, wire: WireSystem): SystemReport {
  const counted = readCounts(wire.counts, core);
  const totals = totalsOf(counted);
  const curve = readCurve(wire, totals);
  const [packedEdges, genuine, impostor] = wire.bins;
  const edges = unpackNumbers(packedEdges);
  require(totals.genuine > 0 && totals.impostor > 0 && ascends(edges) && edges.every(Number.isFinite));
  require([genuine, impostor].every(({ length }) => length > 0 && length + 1 === edges.length));
  const main: SystemReport = {
    name: wire.name,
    ...counted,
    ...readLeftOut(wire.leftOut ?? []),
    higherIsGenuine: !wire.lower,
    directionReason: wire.direction as SystemReport["directionReason"],
    unlistedAreImpostors: wire.unlisted ?? false,
    eer: wire.eer[0],
    eerPoint: core.rates(at(curve, wire.eer[1]), totals),
    auc: wire.auc,
    atFar: wire.atFar.map(([target, index, tarInterpolated, safe]) => {
      const entry = core.farTarget(
        { target, point: at(curve, index), tarInterpolated: 0, safe: safe === null ? null : at(curve, safe) },
        totals,
      );
      return { ...entry, tarInterpolated: tarInterpolated ?? entry.tar };
    }),
    curve,
    distribution: { edges, genuine, impostor },
  };
  return withSections(core, main, wire.sections, (section) => section.wire);
}

/** Throws on anything that is not a whole, consistent result. */
export function read(core: Core, result: unknown): Report {
  const wire = v.parse(resultSchema, result);
  const { title = "", note = "", filtered = false, llrs = false, selected = 0, baseline = 0 } = wire;
  require(Math.max(selected, baseline) < Math.max(1, wire.systems.length));
  const systems = wire.systems.map((system) => readSystem(core, system));
  const main: Report = { title, note, filtered, scoresAreLlrs: llrs, selected, baseline, systems };
  if (wire.filters) main.filters = wire.filters.map(([column, value]) => ({ column, value }));
  if (wire.table) main.table = wire.table;
  const report = withSections(core, main, wire.sections ?? {}, (section) => section.wireAcross);
  require(systems.length > 0 || report.references !== undefined);
  return {
    ...report,
    systems: report.systems.map((system, index) => {
      const { moved } = at(wire.systems, index);
      return moved === undefined ? system : { ...system, ...positionIn(core, system, moved) };
    }),
  };
}
