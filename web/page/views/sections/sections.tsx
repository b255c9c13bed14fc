import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { farTargetTable } from "../../../engine/exports/tables.js";
import { at, hasPaperFigures } from "../../../engine/report.js";
import { deeperOf } from "../../state/deeper.js";
import { terms, text } from "../../state/preferences.js";
import type { Text } from "../../text/en.js";
import { Fold } from "../../widgets/containers.js";
import { DataTable } from "../../widgets/data-table.js";
import { Identification, WorstErrors } from "./by-name.js";
import { Comparison, Confidence } from "./confidence.js";
import { Deploy } from "./deploy.js";
import { describingColumns, Groups } from "./groups.js";
import { Conventions, Paper } from "./paper.js";
import type { SectionProps } from "./shared.js";
import { SweepTable } from "./sweep-table.js";

/** Up to this size, whether there are ranks is found out at once, so that the section appears only if so. */
const QUICK_TO_READ_AGAIN = 4 * 2 ** 20;

function OperatingPoints({ result }: SectionProps) {
  const system = result.system.value;
  const useButton = (row: number) => {
    const { measurable, threshold } = at(system.atFar, row);
    return (
      measurable && (
        <button type="button" class="small" onClick={() => result.moveTo(threshold)}>
          {text.value.use}
        </button>
      )
    );
  };
  return <DataTable table={farTargetTable(terms.value, system)} actions={useButton} />;
}

export function Sections({ workspace, result }: Omit<SectionProps, "deeper">) {
  const deeper = deeperOf(result);
  const { source } = result;
  const system = result.system.value;
  const { systems, differences } = result.report.value;
  const hasNames =
    source?.previews.some(
      ({ truth, columns }) =>
        truth === "names" || columns.some(({ role }) => role === "probe" || role === "ids"),
    ) ?? false;
  const isSmall = (source?.files.reduce((size, file) => size + file.size, 0) ?? 0) < QUICK_TO_READ_AGAIN;
  useEffect(() => {
    if (hasNames && isSmall) void deeper?.ranks();
  }, [deeper]);
  const ranksStatus = deeper?.ranksStatus.value;

  const sections: [keyof Text["folds"], FunctionComponent<SectionProps>, unknown][] = [
    ["operatingPoints", OperatingPoints, true],
    ["sweep", SweepTable, true],
    ["worst", WorstErrors, source],
    ["deploy", Deploy, true],
    ["confidence", Confidence, source ?? system.intervals],
    ["comparison", Comparison, systems.length > 1 && (source ?? differences)],
    [
      "groups",
      Groups,
      source
        ? describingColumns(source.previews).length > 0
        : result.loaded.report.systems.some(({ groups }) => groups),
    ],
    ["paper", Paper, source ?? hasPaperFigures(system)],
    ["conventions", Conventions, source ?? hasPaperFigures(system)],
    ["ranks", Identification, system.cmc ?? (hasNames && (!isSmall || ranksStatus === "probeUnknown"))],
  ];
  return (
    <div class="folds">
      {sections.map(
        ([key, Section, isAvailable]) =>
          Boolean(isAvailable) && (
            <Fold
              key={key}
              title={text.value.folds[key][0]}
              hint={text.value.folds[key][1]}
              open={key === "operatingPoints"}
            >
              <Section workspace={workspace} result={result} deeper={deeper} />
            </Fold>
          ),
      )}
    </div>
  );
}
