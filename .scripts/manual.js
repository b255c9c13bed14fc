// The pages under docs/ that a user needs, as one HTML page that loads nothing.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { root } from "./run.js";

const FIRST = ["formats", "definitions", "evaluation", "figures", "links", "teaching", "command"];
const FOR_DEVELOPERS = ["architecture"];

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.55 system-ui, sans-serif }
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
a { color: light-dark(#2b2f6b, #d3d6ff) }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem }
h2 { margin-top: 3.5rem; font-size: 1.6rem }
h3 { margin-top: 2rem; font-size: 1.2rem }
code { font-size: .88em }
pre { padding: .7rem; border-radius: .4rem; background: #8882; overflow: auto }
table { display: block; border-collapse: collapse; overflow: auto }
th, td { padding: .35rem .8rem .35rem 0; border-bottom: 1px solid #8885; text-align: start; vertical-align: top }`;

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\w-]/gu, "");

export function manualPage() {
  const found = readdirSync(join(root, "docs")).flatMap((name) => /^(.*)\.md$/u.exec(name)?.[1] ?? []);
  const pages = [...new Set([...FIRST, ...found])].filter((page) => !FOR_DEVELOPERS.includes(page));
  const sourceOf = (page) => readFileSync(join(root, "docs", `${page}.md`), "utf8");
  const htmlOf = (page) =>
    new Marked({
      renderer: {
        heading({ tokens, text, depth }) {
          const id = depth === 1 ? page : `${page}-${anchorOf(text)}`;
          return `<h${depth + 1} id="${id}">${this.parser.parseInline(tokens)}</h${depth + 1}>\n`;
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
  const contents = pages.map((page) => `<a href="#${page}">${/^# (.*)/u.exec(sourceOf(page))[1]}</a>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The eerlab manual</title>
<style>${STYLE}
</style>
<h1>The eerlab manual</h1>
<nav>${contents.join("")}</nav>
${pages.map(htmlOf).join("\n")}</html>
`;
}
