import { useState } from "preact/hooks";
import { count } from "../../engine/format.js";
import { LONGEST_LINK, makeLink, makeResultFile, MOST_POINTS_IN_FILE } from "../../engine/link/link.js";
import { hasSection, type Section, SECTIONS } from "../../engine/link/sections.js";
import { describeProblem } from "../../engine/messages/index.js";
import type { Report } from "../../engine/report.js";
import { deeperOf } from "../state/deeper.js";
import { download } from "../state/files.js";
import { localCore } from "../state/local-core.js";
import { language, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { isLocalAddress, linkBase, publicAddress } from "../state/route.js";
import { problemOf } from "../state/workspace.js";
import { Dialog } from "../widgets/containers.js";
import { CopyButton, Switch } from "../widgets/controls.js";
import { useAsync } from "../widgets/use-async.js";
import { Resample } from "./sections/shared.js";

export function fileNameOf({ title, systems }: Report): string {
  return (title || (systems.length === 1 && systems[0]?.name) || "eerlab").slice(0, 80);
}

export async function saveResultFile(result: Result, sections?: Section[]): Promise<void> {
  const report = result.withoutRemoved(
    await result.refreshed(Math.floor(MOST_POINTS_IN_FILE / result.all.peek().systems.length)),
  );
  download(`${fileNameOf(report)}.eerlab.json`, makeResultFile(report, sections));
}

function TextField({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (value: string) => void;
}) {
  return (
    <label class="field wide">
      <span>{label}</span>
      <input value={value} maxLength={200} onInput={({ currentTarget }) => onInput(currentTarget.value)} />
    </label>
  );
}

export function ShareDialog({ result, onClose }: { result: Result; onClose: () => void }) {
  const t = text.value.share;
  const deeper = deeperOf(result);
  const all = result.all.value;
  const has = (section: Section) => result.report.value.systems.some((system) => hasSection(system, section));
  const [sections, setSections] = useState<Section[]>(deeper ? [] : SECTIONS.filter(has));
  const computedOnRequest = { paper: () => deeper?.paper(), intervals: () => deeper?.resample() } as Partial<
    Record<Section, () => unknown>
  >;

  const made = useAsync(async () => {
    try {
      return {
        of: all,
        sections,
        link: makeLink(
          await localCore(),
          result.withoutRemoved(await result.refreshed()),
          linkBase(),
          sections,
        ),
      };
    } catch (error) {
      return { of: all, sections, problem: problemOf(error) };
    }
  }, [all, sections]);
  // A link that does not yet show the latest edit must not be copied.
  const link = made?.of === all && made.sections === sections ? (made.link ?? "") : "";

  const tick = (section: Section, checked: boolean) => {
    setSections(checked ? [...sections, section] : sections.filter((other) => other !== section));
    if (checked && !has(section)) computedOnRequest[section]?.();
  };
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.holds}</p>
      <div class="fields">
        <TextField label={t.linkTitle} value={all.title} onInput={(title) => result.patch({ title })} />
        {result.visible.value.map((index, place, visible) => (
          <TextField
            key={index}
            label={visible.length > 1 ? t.systemNumber(String(place + 1)) : t.systemName}
            value={all.systems[index]?.name ?? ""}
            onInput={(name) => result.patchSystem(index, { name })}
          />
        ))}
      </div>
      {(deeper ?? SECTIONS.some(has)) && (
        <fieldset>
          <legend>{t.include}</legend>
          {SECTIONS.filter((section) => has(section) || (deeper && section in computedOnRequest)).map(
            (section) => (
              <Switch
                key={section}
                label={t.sections[section]}
                checked={sections.includes(section)}
                onChange={(checked) => tick(section, checked)}
              />
            ),
          )}
        </fieldset>
      )}
      <Resample deeper={deeper} />
      {made?.problem && (
        <p class="caution" role="alert">
          {describeProblem(made.problem, language.value)}
        </p>
      )}
      {made?.link && (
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
        {made?.link && (
          <CopyButton
            primary
            label={t.copyLink}
            value={() => link || Promise.reject(new Error("not ready"))}
          />
        )}
        <button type="button" onClick={() => void saveResultFile(result, sections)}>
          {t.saveFile}
        </button>
        {made?.link && <span class="note">{t.length(count(made.link.length), count(LONGEST_LINK))}</span>}
      </div>
      {result.between.value && <p class="caution">{t.lastExact}</p>}
      {isLocalAddress(publicAddress()) && <p class="caution">{t.local}</p>}
    </Dialog>
  );
}
