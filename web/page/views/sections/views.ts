import type { FunctionComponent } from "preact";
import type { LeftOut } from "../../../engine/base/report.js";
import { listedTargets } from "../../../engine/sections/targets.js";
import type { FileSource } from "../../state/loaded.js";
import type { Result } from "../../state/result.js";
import { onDemand } from "../on-demand.js";
import { Accuracy } from "./accuracy.js";
import { Identification, OpenSet, WhoFails } from "./by-name.js";
import { Comparison, Confidence } from "./confidence.js";
import { Deploy, EvalSet, OperatingPoints } from "./deploy.js";
import { describingColumns } from "./filters.js";
import { Groups } from "./groups.js";
import { Fusion, Meaning } from "./meaning.js";
import { Paper } from "./paper.js";
import type { SectionProps } from "./shared.js";
import { mayBeCountermeasure, Spoofs, Tandem } from "./spoofing.js";

interface OwnView {
  View: FunctionComponent<SectionProps>;
  /** Whether files get its fold, if that is not the section's own rule. */
  isOffered?: (source: FileSource, result: Result) => boolean;
}

const isSpoof = ({ reason }: LeftOut) => reason === "spoof";

/** Only sections with controls or a chart are here. Any other is drawn from its blocks. */
export const VIEWS: Partial<Record<string, OwnView>> = {
  deploy: { View: Deploy, isOffered: () => true },
  eval: { View: EvalSet },
  requirement: { View: onDemand(async () => (await import("./requirement.js")).Requirement) },
  matched: { View: onDemand(async () => (await import("./replacement.js")).Replacement) },
  targets: {
    View: OperatingPoints,
    isOffered: (_source, { report, system }) => listedTargets(report.value, system.value).length > 0,
  },
  worst: { View: onDemand(async () => (await import("../../errors/wrong-trials.js")).WrongTrials) },
  intervals: { View: Confidence },
  comparison: {
    View: Comparison,
    isOffered: (_source, result) => result.visible.value.length > 1 && result.portion.value.count > 1,
  },
  groups: {
    View: Groups,
    isOffered: ({ options, previews }) => Boolean(options.group) || describingColumns(previews).length > 0,
  },
  paper: { View: Paper },
  accuracy: { View: Accuracy },
  ranks: { View: Identification },
  openSet: { View: OpenSet },
  spoof: { View: Spoofs, isOffered: (_source, result) => result.system.value.leftOut.some(isSpoof) },
  tandem: {
    View: Tandem,
    isOffered: ({ asvFiles = [], previews }, result) =>
      asvFiles.length > 0 || (mayBeCountermeasure(previews) && !result.system.value.leftOut.some(isSpoof)),
  },
  calibration: { View: Meaning },
  fusion: {
    View: Fusion,
    isOffered: (_source, result) => result.portion.value.count > 1 && !result.portions.areReadApart,
  },
  whoFails: { View: WhoFails, isOffered: (_source, result) => Boolean(result.system.value.people) },
};
