import { download } from "../state/files.js";
import { text } from "../state/preferences.js";

export function Footer() {
  const t = text.value.footer;
  const saveLicences = () =>
    download("licences.txt", document.querySelector("template")?.content.textContent ?? "");
  return (
    <footer class="bottom no-print">
      <span>{t.private}</span>
      {IS_OFFLINE_COPY ? (
        <button type="button" class="link" onClick={saveLicences}>
          {t.licences}
        </button>
      ) : (
        <>
          <a href="eerlab-offline.html" download="eerlab-offline.html">
            {t.offline}
          </a>
          <a href="licences.txt" target="_blank">
            {t.licences}
          </a>
        </>
      )}
    </footer>
  );
}
