import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { count } from "../../engine/base/format.js";
import { EXPORT_WORDS } from "../../engine/exports/words.js";
import { fittingLink, holdsSection, makeResultFile, MOST_POINTS_IN_FILE } from "../../engine/link/link.js";
import { describeProblem } from "../../engine/base/messages/index.js";
import type { Problem } from "../../engine/base/problem.js";
import { LONGEST_NAME, LONGEST_NOTE, type Report } from "../../engine/base/report.js";
import { hasSets } from "../../engine/present/sets-table.js";
import { describeFilters } from "../../engine/sections/common/facts.js";
import { quotedTicks, sharedWith, TICKED, tickLabel, tickOf } from "../../engine/sections/index.js";
import { broughtBy, type Section } from "../../engine/sections/section.js";
import { deeperOf } from "../state/deeper.js";
import { download } from "../state/files.js";
import { localCore } from "../state/local-core.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { baseOfLinks, hostedAddress } from "../state/hosted-copy.js";
import { problemOf } from "../state/attempt.js";
import { Dialog } from "../widgets/containers.js";
import { CopyButton, Switch } from "../widgets/controls.js";
import { useAsync } from "../widgets/use-async.js";
import { EmbedSnippet } from "./embed-snippet.js";
import { NameField } from "./name-field.js";
import { useSections, Waiting } from "./sections/shared.js";

/** More are renamed in their table. */
const MOST_NAME_FIELDS = 6;

export function fileNameOf({ title, systems }: Report): string {
  return (title || (systems.length === 1 && systems[0]?.name) || "eerlab").slice(0, 80);
}

export async function saveResultFile(result: Result, ticks?: string[]): Promise<void> {
  const report = await result.withLongCurves(
    Math.floor(MOST_POINTS_IN_FILE / Math.max(1, result.all.peek().systems.length)),
  );
  download(`${fileNameOf(report)}.eerlab.json`, makeResultFile(report, ticks));
}

interface Made {
  link?: string;
  /** Ticks that nobody chose, and that did not fit. */
  dropped?: string[];
  curvesLeftOut?: number;
  problem?: Problem;
}

export function TitleAndNote({ result, children }: { result: Result; children?: ComponentChildren }) {
  const t = text.value.share;
  const { title, note } = result.main.value;
  return (
    <>
      <div class="fields">
        <label class="field wide">
          <span>{t.linkTitle}</span>
          <input
            value={title}
            maxLength={LONGEST_NAME}
            onInput={({ currentTarget }) => result.patch({ title: currentTarget.value })}
          />
        </label>
        {children}
      </div>
      <label class="field wide">
        <span>{t.note}</span>
        <textarea
          rows={2}
          value={note}
          maxLength={LONGEST_NOTE}
          onInput={({ currentTarget }) => result.patch({ note: currentTarget.value })}
        />
      </label>
    </>
  );
}

export function ShareDialog({ result, onClose }: { result: Result; onClose: () => void }) {
  const t = text.value.share;
  const deeper = deeperOf(result);
  const isOnItsWay = (section: Section) =>
    deeper?.wanted.value.includes(section) && !deeper.halts.value.has(section);
  const report = result.report.value;
  const offered = TICKED.filter(
    (section) => holdsSection(report, section.name) || (deeper?.applies(section) && !deeper.isReady(section)),
  );
  // Unless the user says otherwise, a link has what the page has shown. A reader passes on all that they were sent.
  const [onScreen] = useState(() =>
    deeper?.wanted.value
      .filter(isOnItsWay)
      .flatMap((section) => [section, ...broughtBy(section)])
      .map(tickOf),
  );
  const chosen = result.ticks.value;
  const ticks = offered
    .map(({ name }) => name)
    .filter((tick) => chosen[tick] ?? onScreen?.includes(tick) ?? true);
  const optional = ticks.filter((tick) => !chosen[tick]);
  // What waits to be asked for, and has no tick of its own, goes in only if it is on the page.
  const sections = sharedWith(ticks).filter(
    (section) =>
      section.shared !== "always" ||
      !section.askedBy ||
      ticks.includes(section.askedBy) ||
      isOnItsWay(section),
  );
  useSections(deeper, sections);
  const isReady = sections.every((section) => deeper?.isReady(section) ?? true);

  const core = useAsync(localCore, []);
  // Made while rendering, so the link on screen never lags behind an edit or a section that has just arrived.
  const made = useMemo((): Made | undefined => {
    try {
      return core && isReady ? fittingLink(core, report, baseOfLinks(), ticks, optional) : undefined;
    } catch (error) {
      return { problem: problemOf(error) };
    }
  }, [core, report, ticks.join(), optional.join(), isReady]);
  const link = made?.link;
  const dropped = made?.dropped ?? [];
  const filter = describeFilters(report, language.value);

  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.holds}</p>
      {filter && <p class="note">{t.namesFilter(filter)}</p>}
      <TitleAndNote result={result}>
        {(hasSets(report) || report.systems.length > MOST_NAME_FIELDS ? [] : result.visible.value).map(
          (index, place, visible) => (
            <label key={index} class="field wide">
              <span>{visible.length > 1 ? t.systemNumber(String(place + 1)) : t.systemName}</span>
              <NameField result={result} index={index} />
            </label>
          ),
        )}
      </TitleAndNote>
      {offered.length > 0 && (
        <fieldset>
          <legend>{t.include}</legend>
          {offered.map((section) => (
            <Switch
              key={section.name}
              label={tickLabel(section, language.value)}
              checked={ticks.includes(section.name) && !dropped.includes(section.name)}
              onChange={(checked) => (result.ticks.value = { ...chosen, [section.name]: checked })}
            />
          ))}
        </fieldset>
      )}
      <Waiting deeper={deeper} sections={sections} />
      {dropped.length > 0 && (
        <p class="caution" role="status">
          {EXPORT_WORDS[language.value].notInLink(quotedTicks(dropped, language.value))}
        </p>
      )}
      {made?.curvesLeftOut ? (
        <p class="note">{terms.value.sets.curvesLeftOut(count(made.curvesLeftOut))}</p>
      ) : null}
      {made?.problem && (
        <p class="caution" role="alert">
          {describeProblem(made.problem, language.value)}
        </p>
      )}
      {link && (
        <label class="field wide">
          <span>{t.link}</span>
          <input
            readOnly
            data-testid="share-link"
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
      <div class="row">
        {link && <CopyButton primary label={t.copyLink} value={() => link} />}
        <button type="button" disabled={!isReady} onClick={() => void saveResultFile(result, ticks)}>
          {t.saveFile}
        </button>
        {link && <span class="note">{t.length(count(link.length))}</span>}
      </div>
      {link && <EmbedSnippet link={link} title={fileNameOf(report)} />}
      {hostedAddress.value === undefined && <p class="caution">{t.local}</p>}
    </Dialog>
  );
}
