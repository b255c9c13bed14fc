// Everything that a user waits for: on the page, by the command and through the module.
import { execFileSync } from "node:child_process";
import { mkdtempSync, openAsBlob, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { analyse, makeLink, openLink } from "../../lib/index.js";
import { COMMAND } from "../e2e/server.js";
import { INPUT_NAMES, inputOf } from "./waits-files.js";
import * as step from "./waits-page.js";

const ADDRESS = "https://example.org/";
const fileAt = async (path) => new File([await openAsBlob(path)], basename(path));
const analysing = (options) => (file) => () => analyse([file], options);
const linkTo = async (file) => makeLink(await analyse([file]), ADDRESS);
const out = (name, ...buttons) => ({ page: step.saving(...buttons), command: ["--out", name] });

/** With no `input`, a wait is for the named trials. `page` is a step after they are on screen. */
const WAITS = {
  ...Object.fromEntries(INPUT_NAMES.map((input) => [input, { input, command: [], module: analysing() }])),
  groups: {
    page: step.pressing("Does it work equally for everyone?", "device", "Groups at the threshold"),
    command: ["--group", "device"],
    module: analysing({ group: "device" }),
  },
  intervals: {
    page: step.unfolding("How sure are these figures?", "95%"),
    command: ["--intervals"],
    module: analysing({ intervals: true }),
  },
  fusion: {
    input: "two named systems",
    page: step.pressing("Fusion", "Fuse the systems", "Copy the formula"),
    command: ["--fuse"],
    module: analysing({ fuse: true }),
  },
  "list of errors": {
    page: step.unfolding("Which trials are wrong?", ".wav"),
    command: ["--errors"],
    module: analysing({ errors: true }),
  },
  requirement: {
    page: step.requiring,
    command: ["--require", "far=50%"],
    module: analysing({ require: { far: 0.01 } }),
  },
  "making a link": {
    page: step.sharing,
    command: ["--link", ADDRESS],
    module: (file) => analyse([file]).then((report) => () => makeLink(report, ADDRESS)),
  },
  "opening a link": {
    page: step.following,
    command: async (file) => [await linkTo(file)],
    module: (file) => linkTo(file).then((link) => () => openLink(link)),
  },
  "Word report": out("report.docx", "Save for Word"),
  "HTML report": out("report.html", "Save as a web page"),
  "LaTeX table": out("table.tex", "LaTeX"),
  "Markdown table": out("table.md", "Markdown"),
  "CSV table": out("table.csv", "CSV"),
  "SVG figure": out("det.svg", "DET", "SVG"),
  "PDF figure": out("det.pdf", "DET", "PDF"),
  "PNG figure": { page: step.saving("DET", "PNG") },
  "every threshold": { page: step.saving("Save the rates"), command: ["--csv"] },
  "result file": { page: step.saving("Save the result"), command: ["--save", "result.json"] },
};

async function millisecondsOf(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

const WAYS = {
  async page({ page: next }, input, browser) {
    const tab = await browser.newTab();
    try {
      tab.page.setDefaultTimeout(120_000);
      const reading = await millisecondsOf(await step.opening(tab.page, input));
      return next ? await millisecondsOf(await next(tab.page)) : reading;
    } finally {
      await tab.close();
    }
  },
  async command({ command }, { path }) {
    if (!command) return undefined;
    const args = Array.isArray(command) ? [path, ...command] : await command(await fileAt(path));
    const cwd = mkdtempSync(join(tmpdir(), "eerlab-"));
    const run = () => execFileSync(process.execPath, [COMMAND, ...args], { cwd, maxBuffer: Infinity });
    return millisecondsOf(run).finally(() => rmSync(cwd, { recursive: true }));
  },
  module: async ({ module }, { path, isFolder }) =>
    module && !isFolder ? millisecondsOf(await module(await fileAt(path))) : undefined,
};

/** Milliseconds in each way that offers the feature. The last argument narrows the run, for a profile. */
export async function timeWaits(browser, rounds, size, names = Object.keys(WAITS), ways = Object.keys(WAYS)) {
  const rows = [];
  for (const name of names) {
    const input = inputOf(WAITS[name].input ?? "named trials", size);
    const row = { work: name, MB: input.megabytes };
    for (const way of ways) {
      const times = [];
      while (times.length < rounds) times.push(await WAYS[way](WAITS[name], input, browser));
      row[way] = times.sort((a, b) => a - b)[rounds >> 1]?.toFixed(0) ?? "-";
    }
    rows.push(row);
  }
  return rows;
}

/** The page's time for each frame of a drag, where a table of many systems stands above the charts. */
export async function timeDraggingInFolders(browser) {
  const rows = [];
  for (const name of ["12 × 3 files", "500 files"]) {
    const tab = await browser.newTab();
    await millisecondsOf(await step.opening(tab.page, inputOf(name, "small")));
    await tab.page.locator(".plot.draggable").first().scrollIntoViewIfNeeded();
    const threshold = () => tab.page.locator(".threshold-control input").first().inputValue();
    const [before, times] = [await threshold(), await tab.drag()];
    if ((await threshold()) === before) throw new Error("the drag did not move the threshold");
    await tab.close();
    const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(share * times.length)].toFixed(1));
    rows.push({ folder: name, "median ms a frame": median, "95th percentile": high });
  }
  return rows;
}
