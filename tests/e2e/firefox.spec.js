// Playwright drives only its own build of Firefox, so Puppeteer drives the one that people have.
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { analyse } from "../../lib/index.js";
import { countDrawnCharts, DIST, filesOf, MATRIX, percent, test } from "./site.js";

test.skip(!process.env.EERLAB_FIREFOX, "Firefox is not installed; set EERLAB_FIREFOX to its path");

for (const copy of ["hosted", "one-file"]) {
  test(`Firefox reads, shares and teaches in the ${copy} copy`, async ({ host }) => {
    const url = copy === "hosted" ? host.url : new URL("eerlab-offline.html", DIST).href;
    const path = test.info().outputPath("score.csv");
    writeFileSync(path, MATRIX["score.csv"]);
    const [system] = (await analyse(filesOf(MATRIX))).systems;

    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.EERLAB_FIREFOX,
      defaultViewport: { width: 1366, height: 768 },
    });
    try {
      let page = await browser.newPage();
      const read = (id) =>
        page.evaluate((name) => {
          const node = document.querySelector(`[data-testid=${name}]`);
          return node?.value ?? node?.textContent ?? "";
        }, id);
      const expectResult = async () => {
        await expect.poll(() => read("eer")).toBe(percent(system.eer));
        await expect.poll(() => page.evaluate(countDrawnCharts)).toBe(4);
      };

      await page.goto(url);
      await (await page.waitForSelector("input[type=file]")).uploadFile(path);
      await expectResult();
      await page.click(".jumps button:nth-of-type(2)");
      await expect.poll(() => read("far")).toContain(` ${system.atFar[0].falseAccepts} of 90`);
      await page.click("[data-testid=share]");
      await expect.poll(() => read("share-link")).toContain("#r1.");
      const link = new URL(await read("share-link"), url).href;

      page = await (await browser.createBrowserContext()).newPage();
      await page.goto(link);
      await expectResult();
      expect(await read("far")).toContain(` ${system.atFar[0].falseAccepts} of 90`);

      await page.evaluate(() => (location.hash = "#learn/5?ratio=10"));
      await expect.poll(() => read("falseDiscoveryRate")).toContain("41.8%");
    } finally {
      await browser.close();
    }
  });
}
