import { language } from "../state/preferences.js";
import { embeddedLink } from "../state/route.js";
import { CopyButton } from "../widgets/controls.js";

const WORDS = {
  en: {
    title: "Put it in your slides or course page",
    about: "This HTML shows it in a frame, with no header or navigation.",
    copy: "Copy the HTML",
  },
  zh: {
    title: "嵌入你的幻灯片或课程网页",
    about: "这段 HTML 会把它显示在一个框架里，不带页眉和导航。",
    copy: "复制 HTML",
  },
};

function snippetFor(link: string, title: string): string {
  const attributes = {
    src: embeddedLink(link, language.value),
    title,
    width: "100%",
    height: "720",
    style: "border: 0",
    allow: "clipboard-write",
  };
  const escaped = (value: string) =>
    value.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<iframe ${written.join(" ")}></iframe>`;
}

/** Folded, since most who share want only the link. */
export function EmbedSnippet({ link, title }: { link: string; title: string }) {
  const t = WORDS[language.value];
  const snippet = snippetFor(link, title);
  return (
    <details class="embed">
      <summary>{t.title}</summary>
      <div class="stack">
        <label class="field wide">
          <span>{t.about}</span>
          <textarea
            readOnly
            rows={3}
            data-testid="embed-snippet"
            value={snippet}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
        <div class="row">
          <CopyButton label={t.copy} value={() => snippet} />
        </div>
      </div>
    </details>
  );
}
