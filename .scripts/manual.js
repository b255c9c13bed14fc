// The guide in each language and the reference pages under docs/, as one HTML page that loads nothing.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { MANUAL_STYLE } from "./manual-style.js";
import { root } from "./run.js";

const GUIDES = { guide: "en", "guide-zh": "zh-Hans" };
const FIRST = [
  "formats",
  "definitions",
  "evaluation",
  "experiments",
  "decisions",
  "errors",
  "figures",
  "links",
  "teaching",
  "teaching-zh",
  "command",
];
const FOR_DEVELOPERS = ["architecture"];

/** As GitHub makes it. */
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\p{L}\p{N}_-]/gu, "");

const sourceOf = (page) => readFileSync(join(root, "docs", `${page}.md`), "utf8");

function htmlOf(page, pages) {
  return new Marked({
    renderer: {
      heading({ tokens, text, depth }) {
        const id = depth === 1 ? page : `${page}-${anchorOf(text)}`;
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (href.startsWith("https:")) return `<a href="${href}">${words}</a>`;
        const [path, anchor] = href.split("#");
        const target = path.replace(/\.md$/u, "") || page;
        return pages.includes(target)
          ? `<a href="#${anchor ? `${target}-${anchor}` : target}">${words}</a>`
          : words;
      },
    },
  }).parse(sourceOf(page));
}

export function manualPage() {
  const found = readdirSync(join(root, "docs")).flatMap((name) => /^(.*)\.md$/u.exec(name)?.[1] ?? []);
  const pages = [...new Set([...FIRST, ...found])].filter((page) => !FOR_DEVELOPERS.includes(page));
  const reference = pages.filter((page) => !(page in GUIDES));
  const contents = reference.map((page) => `<a href="#${page}">${/^# (.*)/u.exec(sourceOf(page))[1]}</a>`);
  const guides = Object.entries(GUIDES).map(
    ([page, language]) => `<article lang="${language}">${htmlOf(page, pages)}</article>`,
  );
  const inItsLanguage = (page) =>
    page.endsWith("-zh") ? `<div lang="zh-Hans">${htmlOf(page, pages)}</div>` : htmlOf(page, pages);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Guide · 使用指南 · eerlab</title>
<style>${MANUAL_STYLE}</style>
<nav class="parts"><b>eerlab</b><a href="#guide">Guide</a><a href="#guide-zh" lang="zh-Hans">使用指南</a><a href="#reference">Reference</a></nav>
${guides.join("\n")}
<article>
<h1 id="reference">Reference</h1>
<nav>${contents.join("")}</nav>
${reference.map(inItsLanguage).join("\n")}</article>
</html>
`;
}
