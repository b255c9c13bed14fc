import { download } from "../state/files.js";
import { text } from "../state/preferences.js";

/** The one-file copy holds the other files of the site as text. */
export function saveEmbedded(name: "licences.txt" | "manual.html"): void {
  download(
    name,
    document.querySelector<HTMLTemplateElement>(`template[id="${name}"]`)?.content.textContent ?? "",
  );
}

export function Footer() {
  const t = text.value.footer;
  return (
    <footer class="bottom no-print">
      <span>{t.private}</span>
      {IS_OFFLINE_COPY ? (
        <button type="button" class="link" onClick={() => saveEmbedded("licences.txt")}>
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
