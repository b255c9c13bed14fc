// Containers open under the page's content security policy, in the hosted and the one-file copy.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { analyse } from "../../lib/index.js";
import { labelledRows, lines } from "../engine/trials.js";
import { choose, DIST, filesOf, MATRIX, percent, test } from "./site.js";

const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/containers/${name}`, import.meta.url));
const FIXTURES = ["zstd.parquet", "snappy.parquet", "columns.npz", "struct.mat", "merged.xlsx"];
const JOINED = Buffer.concat(
  [labelledRows().slice(0, 40), labelledRows().slice(40)].map((rows) => gzipSync(lines(rows))),
);

/** Each file goes to a fresh page, so that no earlier result can pass for its own. */
async function expectEachOpens(page, url, upload) {
  const [{ eer }] = (await analyse(filesOf(MATRIX))).systems;
  const joined = test.info().outputPath("joined.csv.gz");
  writeFileSync(joined, JOINED);
  for (const path of [joined, ...FIXTURES.map(fixturePath)]) {
    await page.goto("about:blank");
    await page.goto(url);
    await upload(path);
    const shown = () => page.evaluate(() => document.querySelector("[data-testid=eer]")?.textContent);
    await expect.poll(shown, { message: path }).toBe(percent(eer));
  }
}

for (const copy of ["hosted", "one-file"]) {
  const urlOf = (host) => (copy === "hosted" ? host.url : new URL("eerlab-offline.html", DIST).href);

  test(`Chromium opens containers in the ${copy} copy`, async ({ page, host }) => {
    await expectEachOpens(page, urlOf(host), (path) => page.setInputFiles("input[type=file]", path));
  });

  test(`Firefox opens containers in the ${copy} copy`, async ({ host }) => {
    test.skip(!process.env.EERLAB_FIREFOX, "Firefox is not installed; set EERLAB_FIREFOX to its path");
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.EERLAB_FIREFOX,
    });
    try {
      const page = await browser.newPage();
      await expectEachOpens(page, urlOf(host), async (path) =>
        (await page.waitForSelector("input[type=file]")).uploadFile(path),
      );
    } finally {
      await browser.close();
    }
  });
}

test("a container's refusal reaches the page, and its code loads only then", async ({ page, host }) => {
  await choose(page, MATRIX);
  await expect(page.getByTestId("eer")).toBeVisible();
  expect(host.files().join()).not.toContain("container-worker");
  await choose(page, { "cut.csv.gz": JOINED.subarray(0, -4) });
  await expect(page.getByRole("alert")).toContainText("cut.csv.gz: this gzip file is cut short");
  await choose(page, { "objects.npz": readFileSync(fixturePath("objects.npz")) });
  await expect(page.getByRole("alert")).toContainText("allow_pickle");
  await expect(page.getByTestId("eer")).toBeVisible();
});
