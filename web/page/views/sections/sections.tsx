import type { FunctionComponent } from "preact";
import { SECTIONS } from "../../../engine/sections/index.js";
import type { Section } from "../../../engine/sections/section.js";
import { deeperOf } from "../../state/deeper.js";
import { language, text } from "../../state/preferences.js";
import type { FileSource, Result } from "../../state/result.js";
import { Fold } from "../../widgets/containers.js";
import { Identification, WorstErrors } from "./by-name.js";
import { Comparison, Confidence } from "./confidence.js";
import { Deploy, EvalSet, OperatingPoints } from "./deploy.js";
import { describingColumns, Groups } from "./groups.js";
import { Paper } from "./paper.js";
import { Blocks, blocksOn, type SectionProps } from "./shared.js";
import { SweepTable } from "./sweep-table.js";

interface OwnView {
  View: FunctionComponent<SectionProps>;
  /** Whether files get its fold, if that is not the section's own rule. */
  isOffered?: (source: FileSource, result: Result) => boolean;
}

/** Only sections with controls or a chart are here. Any other is drawn from its blocks. */
const VIEWS: Partial<Record<string, OwnView>> = {
  deploy: { View: Deploy, isOffered: () => true },
  eval: { View: EvalSet },
  targets: { View: OperatingPoints },
  worst: { View: WorstErrors },
  intervals: { View: Confidence },
  comparison: { View: Comparison, isOffered: (_source, result) => result.visible.value.length > 1 },
  groups: {
    View: Groups,
    isOffered: ({ options, previews }) => Boolean(options.group) || describingColumns(previews).length > 0,
  },
  paper: { View: Paper },
  ranks: { View: Identification },
};

export function Sections({ workspace, result }: Pick<SectionProps, "workspace" | "result">) {
  const deeper = deeperOf(result);
  const isOffered = (section: Section) => {
    const own = result.source && VIEWS[section.name]?.isOffered?.(result.source, result);
    return own ?? (deeper && !section.eager ? deeper.applies(section) : blocksOn(result, section).length > 0);
  };
  const folds = SECTIONS.filter((section) => !section.within && isOffered(section));
  return (
    <div class="folds">
      {folds.map(({ name, words: { [language.value]: words } }) => (
        <Fold key={name} title={words.title} hint={words.hint} open={name === "deploy"}>
          {SECTIONS.filter(
            (section) =>
              (section.within ?? section.name) === name && ("blocks" in section || "blocksAcross" in section),
          ).map((section) => {
            const View = VIEWS[section.name]?.View ?? Blocks;
            return (
              <View
                key={section.name}
                section={section}
                workspace={workspace}
                result={result}
                deeper={deeper}
              />
            );
          })}
        </Fold>
      ))}
      <Fold title={text.value.sweep.fold} hint={text.value.sweep.hint}>
        <SweepTable result={result} />
      </Fold>
    </div>
  );
}
