// The manual's samples must read as it says, and its links must lead somewhere.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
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
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gmu)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replaceAll(" ", "-")
        .replace(/[^\w-]/gu, ""),
    );
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/gu)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
