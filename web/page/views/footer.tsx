import { addressOfSiteFile } from "../site-files.js";
import { text } from "../state/preferences.js";
import { PlanLink } from "./plan-link.js";

export function Footer() {
  const t = text.value.footer;
  return (
    <footer class="bottom no-print">
      <span>{t.private}</span>
      <PlanLink />
      {!IS_OFFLINE_COPY && (
        <a href="eerlab-offline.html" download="eerlab-offline.html">
          {t.offline}
        </a>
      )}
      <a href={addressOfSiteFile("licences.txt")} target="_blank">
        {t.licences}
      </a>
    </footer>
  );
}
