// The main journey in the browsers that Playwright does not drive.
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { analyse } from "../../lib/index.js";
import { labelledRows } from "../engine/trials.js";
import { workbook } from "../engine/workbook.js";
import { countDrawnCharts, DIST, filesOf, MATRIX, percent, test } from "./site.js";
import { inWebKit } from "./webkit.js";

/** Puppeteer drives the Firefox that people have. */
async function inFirefox(use) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.EERLAB_FIREFOX,
    defaultViewport: { width: 1366, height: 768 },
  });
  try {
    const page = await browser.newPage();
    await use({
      goto: (url) => page.goto(url),
      evaluate: (...args) => page.evaluate(...args),
      click: async (selector) => (await page.waitForSelector(selector, { visible: true })).click(),
      upload: async (path) => (await page.waitForSelector("input[type=file]")).uploadFile(path),
    });
  } finally {
    await browser.close();
  }
}

async function journey(page, url) {
  const read = (id) =>
    page.evaluate((name) => {
      const node = document.querySelector(`[data-testid=${name}]`);
      return node?.value ?? node?.textContent ?? "";
    }, id);
  const expectResult = async ({ eer }) => {
    await expect.poll(() => read("eer")).toBe(percent(eer));
    await expect.poll(() => page.evaluate(countDrawnCharts)).toBe(4);
  };
  const open = async (name, content) => {
    const path = test.info().outputPath(name);
    writeFileSync(path, content);
    await page.upload(path);
  };

  await page.goto(url);
  // A workbook goes through a second worker.
  await open("book.xlsx", workbook({ Scores: labelledRows().slice(0, 60) }));
  await expect.poll(() => read("eer")).toMatch(/\d%/u);
  // The page keeps its result as it is left, and would then ask whether the next file joins it.
  await page.evaluate(() => {
    Storage.prototype.setItem = () => undefined;
    sessionStorage.clear();
  });
  await page.goto("about:blank");

  await page.goto(url);
  const [system] = (await analyse(filesOf(MATRIX))).systems;
  await open("score.csv", MATRIX["score.csv"]);
  await expectResult(system);
  await page.evaluate(() => {
    const field = document.querySelector(".jumps input");
    field.value = "10";
    field.dispatchEvent(new Event("change"));
  });
  await expect.poll(() => read("conclusion")).toContain("FAR of 10%");
  await page.click(".jumps button:nth-of-type(2)");
  await expect.poll(() => read("far")).toContain(` ${system.atFar[0].falseAccepts} of 90`);

  await page.click(".chart .zoom button:last-child");
  await page.evaluate(() => {
    const addressOf = URL.createObjectURL;
    window.saved = [];
    URL.createObjectURL = (blob) => {
      void blob
        .slice(1, 4)
        .text()
        .then((kind) => window.saved.push(kind));
      return addressOf(blob);
    };
    // Neither driver can answer a browser's question about where to save.
    HTMLAnchorElement.prototype.click = () => undefined;
  });
  for (const place of [1, 2, 3]) await page.click(`.saving button:nth-of-type(${place})`);
  await expect.poll(() => page.evaluate(() => window.saved.toSorted())).toEqual(["PDF", "PNG", "svg"]);
  await page.click("dialog header button");

  await page.click("[data-testid=share]");
  await expect.poll(() => read("share-link")).toMatch(/#r\d\./u);
  const link = new URL(await read("share-link"), url).href;
  await page.goto("about:blank");
  await page.goto(link);
  await expectResult(system);
  expect(await read("far")).toContain(` ${system.atFar[0].falseAccepts} of 90`);

  await page.evaluate(() => (location.hash = "#learn/5?ratio=10"));
  await expect.poll(() => read("falseDiscoveryRate")).toContain("41.8%");

  const guide = await page.evaluate(() => document.querySelector("nav a[target]").href);
  await page.goto(`${guide}-zh`);
  const titles = () =>
    [...document.querySelectorAll("h1")].flatMap((title) => (title.offsetHeight ? title.textContent : []));
  await expect.poll(() => page.evaluate(titles)).toEqual(["eerlab 使用指南"]);
}

for (const [name, variable, inBrowser] of [
  ["Firefox", "EERLAB_FIREFOX", inFirefox],
  ["WebKit", "EERLAB_WEBKIT", inWebKit],
]) {
  test.describe(name, () => {
    test.skip(!process.env[variable], `${name} is not installed; set ${variable} to its path`);
    for (const copy of ["hosted", "one-file"]) {
      test(`reads, draws, shares and teaches in the ${copy} copy`, ({ host }) =>
        inBrowser((page) =>
          journey(page, copy === "hosted" ? host.url : new URL("eerlab-offline.html", DIST).href),
        ));
    }
  });
}
