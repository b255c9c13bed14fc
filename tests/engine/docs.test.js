// The manual's samples must read as it says, and its links must lead somewhere.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { anchorOf } from "../../.scripts/manual.js";
import { root } from "../../.scripts/run.js";
import { HELP } from "../../web/cli/arguments.js";
import { file, systemOf } from "./support.js";

const read = (path) => readFileSync(join(root, path), "utf8");

const samples = read("docs/formats.md")
  .split("\n### ")
  .slice(1)
  .map((section) => [
    section.split("\n")[0],
    [...section.matchAll(/```text file=(\S+)\n(.*?)```/gsu)].map(([, name, text]) => file(name, text)),
  ]);

test.each(samples)("the sample “%s” holds the four trials", async (_heading, files) => {
  expect(await systemOf(files)).toMatchObject({ genuine: 2, impostor: 2, skipped: 0, auc: 0.75 });
});

test("the command's page and its help name the same options", () => {
  const optionsIn = (text) => new Set(text.match(/(?<=[\s`])--[a-z][a-z-]+/gu));
  expect(optionsIn(read("docs/command.md"))).toEqual(optionsIn(HELP));
});

const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));

test.each(["README.md", ...pages.map((name) => `docs/${name}`)])("%s has no broken link", (page) => {
  const anchorsOf = (path) => [...read(path).matchAll(/^#+ (.*)/gmu)].map(([, heading]) => anchorOf(heading));
  // GitHub has the releases two folders above a repository's files.
  const exists = (target) => target === "../../releases/latest" || existsSync(join(root, target));
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/gu)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !exists(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

const GUIDES = ["docs/guide.md", "docs/guide-zh.md"];

test.each(GUIDES)("each name in bold in %s is one that the page has", (guide) => {
  const sources = readdirSync(join(root, "web"), { recursive: true }).filter((path) => /\.tsx?$/u.test(path));
  const code = sources.map((path) => read(join("web", path))).join();
  const names = [...read(guide).matchAll(/\*\*(.+?)\*\*/gu)].map(([, name]) => name);
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !code.includes(`"${name}"`))).toEqual([]);
});

test.each(GUIDES)("the samples in %s are read without a question", async (guide) => {
  const found = [...read(guide).matchAll(/```text\n(.*?)```/gsu)];
  expect(found).toHaveLength(2);
  for (const [, text] of found)
    expect(await systemOf([file("score.csv", text.replace(/^ +/gmu, ""))])).toMatchObject({
      genuine: 2,
      impostor: 2,
    });
});
