// Depth, under the question that it answers. Only an open fold of the open tab computes anything.
import type { ComponentChildren } from "preact";
import { at } from "../../../engine/base/report.js";
import { ruleOf } from "../../../engine/sections/common/tables.js";
import { derivedTable } from "../../../engine/present/summary.js";
import { SECTIONS } from "../../../engine/sections/index.js";
import { type Question, QUESTIONS, type Section } from "../../../engine/sections/section.js";
import { deeperOf } from "../../state/deeper.js";
import { language, terms, text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { Fold } from "../../widgets/containers.js";
import { TableActions } from "../../widgets/table-actions.js";
import { Tabs } from "../../widgets/tabs.js";
import { ConfusionMatrix, DerivedRates } from "../confusion.js";
import { filesToCompare, OpenTogether } from "../experiment/open-together.js";
import { isComparison, Systems } from "../systems.js";
import { Blocks, blocksOn, type SectionProps } from "./shared.js";
import { SweepTable } from "./sweep-table.js";
import { VIEWS } from "./views.js";
import { WrongDenominators } from "./wrong-denominators.js";

type Props = Pick<SectionProps, "workspace" | "result">;

function AtThreshold({ result }: { result: Result }) {
  const system = result.system.value;
  const rule = ruleOf(terms.value, system, { threshold: result.threshold.value });
  return (
    <section class="stack at-threshold">
      <h3>{terms.value.atThreshold(rule)}</h3>
      {result.between.value ? (
        <p class="note">{text.value.bar.between}</p>
      ) : (
        <>
          <div class="side-by-side">
            <ConfusionMatrix rates={system.atThreshold} />
            <DerivedRates rates={system.atThreshold} />
          </div>
          <TableActions table={derivedTable(terms.value, system)} />
        </>
      )}
      <WrongDenominators result={result} />
    </section>
  );
}

function isOffered(section: Section, result: Result): boolean {
  const deeper = deeperOf(result);
  const own = result.source && VIEWS[section.name]?.isOffered?.(result.source, result);
  return own ?? (deeper && !section.eager ? deeper.applies(section) : blocksOn(result, section).length > 0);
}

const foldOf = ({ name, place }: Section) => (typeof place === "object" ? place.within : name);

/** A section, with those that stand within it. */
function FoldContent({ name, workspace, result }: Props & { name: string }) {
  return SECTIONS.filter((section) => foldOf(section) === name).map((section) => {
    const View = VIEWS[section.name]?.View ?? Blocks;
    return (
      <View
        key={section.name}
        section={section}
        workspace={workspace}
        result={result}
        deeper={deeperOf(result)}
      />
    );
  });
}

export function Sections({ workspace, result }: Props) {
  const t = text.value;
  const offered = SECTIONS.filter(
    (section) => typeof section.place === "string" && isOffered(section, result),
  );
  const under = (name: Question) => offered.filter(({ place }) => place === name);
  const hasSeveral = isComparison(result);
  const canOpenTogether = filesToCompare(result) !== undefined;
  const names = [
    ...QUESTIONS.filter(
      (name) =>
        under(name).length > 0 ||
        (name === "paper" && !hasSeveral) ||
        (name === "compare" && canOpenTogether),
    ),
    "sweep" as const,
  ];
  const open = names.find((name) => name === result.question.value) ?? at(names, 0);

  const panelOf = (name: Question): ComponentChildren => {
    // With several systems, the table is at the top of the page.
    const hasTable = name === "paper" && !hasSeveral;
    return (
      <>
        {hasTable && name === open && <Systems result={result} />}
        {name === "compare" && <OpenTogether workspace={workspace} result={result} />}
        {under(name).map((section, place) => (
          <Fold
            key={section.name}
            {...section.words[language.value]}
            open={place === 0 && !hasTable && name !== "compare"}
            isAway={name !== open}
          >
            <FoldContent name={section.name} workspace={workspace} result={result} />
          </Fold>
        ))}
        {name === "threshold" && (
          <Fold {...t.confusion.fold} isAway={name !== open}>
            <AtThreshold result={result} />
          </Fold>
        )}
      </>
    );
  };
  const sweep = open === "sweep" && (
    <div class="stack sweep">
      <SweepTable result={result} />
    </div>
  );
  return (
    <Tabs
      open={open}
      onOpen={(name) => (result.question.value = name)}
      tabs={names.map((name) => ({
        name,
        title: t.questions[name],
        panel: name === "sweep" ? sweep : panelOf(name),
      }))}
    />
  );
}
