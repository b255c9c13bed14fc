import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { labelledRows } from "../engine/trials.js";
import { workbook } from "../engine/workbook.js";
import { button, choose, DIST, downloaded, expectCharts, MATRIX, shareLink, test } from "./site.js";

test("the first load is at most 300 kB gzipped, and the core follows the first gesture", async ({
  page,
  host,
}) => {
  await page.waitForLoadState("networkidle");
  await expect(page.locator(".taster")).toContainText("FAR");
  const sizes = [...new Set(host.files())].map((name) => gzipSync(readFileSync(new URL(name, DIST))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(300_000);
  await page.mouse.move(10, 10);
  await expect.poll(() => host.files().some((name) => name.endsWith(".wasm"))).toBe(true);
});

test("only the site's own files are asked for, and neither page nor worker can send", async ({
  page,
  host,
}) => {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  await page.getByTestId("share").click();
  await shareLink(page);

  const send = (url) =>
    fetch(url, { method: "POST", body: "scores", mode: "no-cors" }).then(
      () => "sent",
      () => "refused",
    );
  expect(addresses.filter((url) => !url.startsWith(host.url) && !url.startsWith("blob:"))).toEqual([]);
  expect(page.workers().length).toBeGreaterThan(0);
  for (const place of [page, ...page.workers()]) expect(await place.evaluate(send, host.url)).toBe("refused");
  expect(host.files().filter((name) => !/^(index\.html|assets\/[\w-]+\.(js|css|wasm))$/u.test(name))).toEqual(
    [],
  );
});

test("the one-file copy reads, shares and teaches with no network", async ({ page, context }, {
  outputDir,
}) => {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Save a copy that works offline" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("eerlab-offline.html");
  const copy = test.info().outputPath("eerlab.html");
  await download.saveAs(copy);
  await context.setOffline(true);
  await page.goto(pathToFileURL(copy).href);
  await choose(page, { "book.xlsx": workbook({ Scores: labelledRows() }) });
  await expectCharts(page, 4);
  expect(String(await downloaded(page, button(page, "Licences")))).toMatch(/chart\.js.*The font Tinos/isu);
  await button(page, "Save figure").last().click();
  expect(String(await downloaded(page, button(page, "PDF")))).toContain("/BaseFont /Arimo");
  await button(page, "Close").click();

  await page.getByTestId("share").click();
  expect(await shareLink(page)).not.toContain(outputDir);
  await button(page, "Close").click();
  await page.goto(`${pathToFileURL(copy).href}#learn/5?ratio=10`);
  await expect(page.getByTestId("far")).toContainText("670 false accepts");
});
