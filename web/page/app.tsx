import { useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOfSiteFile } from "./site-files.js";
import {
  embedLanguage,
  hash,
  isEmbedded,
  isLearning,
  isPlaying,
  isResultHash,
  replaceHash,
} from "./state/route.js";
import { language, switchLanguage, switchTheme, text } from "./state/preferences.js";
import { workspace } from "./state/workspace.js";
import { Analyse } from "./views/analyse.js";
import { Footer } from "./views/footer.js";
import { Intake } from "./views/intake.js";
import { LoadFailure } from "./views/load-failure.js";
import { useAsync } from "./widgets/use-async.js";
import "./styles/embedded.css";

if (embedLanguage === "en" || embedLanguage === "zh") language.value = embedLanguage;

/** Where each language's guide is in the manual. */
const GUIDES = { en: "guide", zh: "guide-zh" };

/** Opens a link in the address bar, and takes it out again once something else is on screen. */
function useLinkInAddress(): void {
  useSignalEffect(() => {
    const fragment = hash.value;
    if (isResultHash(fragment)) queueMicrotask(() => void workspace.openShared(fragment));
  });
  const result = workspace.result.value;
  const hadResult = useRef(false);
  // Before the paint: any later, and the address might already hold the next link.
  useLayoutEffect(() => {
    const isGone = result ? result.loaded.link !== hash.peek() : hadResult.current;
    if (isGone && isResultHash(hash.peek())) replaceHash("");
    hadResult.current = result !== undefined;
  }, [result]);
}

function Header() {
  const t = text.value;
  const [dialog, setDialog] = useState<"share" | "export">();
  const close = () => setDialog(undefined);
  const dialogs = useAsync(() => dialog && import("./views/dialogs.js"), [dialog], close);
  const result = isLearning.value || isPlaying.value ? undefined : workspace.result.value;
  return (
    <header class="top no-print">
      <a class="brand" href="#">
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path d="M3 6c14 0 12 20 26 20" class="impostor" />
          <path d="M3 26c14 0 12-20 26-20" class="genuine" />
        </svg>
        eerlab
      </a>
      <nav>
        <a href="#" aria-current={isLearning.value ? undefined : "page"}>
          {t.analyse}
        </a>
        <a href="#learn" aria-current={isLearning.value ? "page" : undefined}>
          {t.learn}
        </a>
        <a href={`${addressOfSiteFile("manual.html")}#${GUIDES[language.value]}`} target="_blank">
          {t.guide}
        </a>
      </nav>
      <div class="row preferences">
        <button
          type="button"
          class="quiet"
          lang={language.value === "en" ? "zh-Hans" : "en"}
          onClick={switchLanguage}
        >
          {t.otherLanguage}
        </button>
        <button
          type="button"
          class="quiet icon"
          aria-label={t.switchTheme}
          title={t.switchTheme}
          onClick={switchTheme}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" />
            <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
          </svg>
        </button>
      </div>
      {result && (
        <div class="row result-actions">
          <button type="button" onClick={() => setDialog("export")}>
            {t.export.button}
          </button>
          <button type="button" class="primary" data-testid="share" onClick={() => setDialog("share")}>
            {t.share.button}
          </button>
        </div>
      )}
      {result && dialogs && dialog === "share" && <dialogs.ShareDialog result={result} onClose={close} />}
      {result && dialogs && dialog === "export" && <dialogs.ExportDialog result={result} onClose={close} />}
    </header>
  );
}

export function App() {
  useLinkInAddress();
  const lesson = useAsync(
    () => (isLearning.value ? import("./lesson/lesson.js") : undefined),
    [isLearning.value],
  );
  const game = useAsync(
    () => (isPlaying.value ? import("./lesson/classroom/phone.js") : undefined),
    [isPlaying.value],
  );
  const title =
    isLearning.value || isPlaying.value ? text.value.learn : workspace.result.value?.all.value.title;
  useEffect(() => {
    document.title = title ? `${title} · eerlab` : text.value.pageTitle;
  }, [title, text.value]);
  useLayoutEffect(
    () => void document.documentElement.classList.toggle("embedded", isEmbedded.value),
    [isEmbedded.value],
  );
  return (
    <>
      {!isEmbedded.value && <Header />}
      <main>
        {isPlaying.value ? (
          game && <game.Phone />
        ) : isLearning.value ? (
          lesson && <lesson.Lesson />
        ) : (
          <Analyse />
        )}
      </main>
      {!isEmbedded.value && !isPlaying.value && <Footer />}
      {!isPlaying.value && <Intake />}
      <LoadFailure />
    </>
  );
}
