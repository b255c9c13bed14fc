import { SECTIONS } from "../../../engine/sections/index.js";
import type { Section } from "../../../engine/sections/section.js";
import { deeperOf } from "../../state/deeper.js";
import { language, text } from "../../state/preferences.js";
import { Fold } from "../../widgets/containers.js";
import { Blocks, blocksOn, type SectionProps } from "./shared.js";
import { SweepTable } from "./sweep-table.js";
import { VIEWS } from "./views.js";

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
