import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { labelledRows } from "../engine/trials.js";
import { workbook } from "../engine/workbook.js";
import { button, choose, DIST, downloaded, expectCharts, MATRIX, shareLink, test } from "./site.js";

async function opened(page, name) {
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name }).click()]);
  return tab;
}

/** The guide opens with its styles, which show one part of the manual at a time. */
async function expectGuide(page) {
  const manual = await opened(page, "Guide");
  const titles = manual.getByRole("heading", { level: 1 });
  await expect(titles).toHaveText(["A guide to eerlab"]);
  await manual.getByRole("link", { name: "Reference", exact: true }).click();
  await expect(titles.first()).toHaveText("Reference");
  await manual.close();
}

test("the header opens the guide in the reader's language, and the manual's links lead somewhere", async ({
  page,
}) => {
  await button(page, "中文").click();
  const manual = await opened(page, "指南");
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText(["eerlab 使用指南"]);
  const broken = () =>
    [...document.querySelectorAll("a[href^='#']")]
      .map(({ hash }) => decodeURIComponent(hash.slice(1)))
      .filter((id) => !document.getElementById(id));
  expect(await manual.evaluate(broken)).toEqual([]);
});

for (const file of ["index.html", "eerlab-offline.html"]) {
  test(`${file} and its guide work under the policy that the manual gives to hosts`, async ({
    page,
    host,
  }) => {
    const manual = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
    const [, name, policy] = /^(Content-Security-Policy): (.*)/mu.exec(manual);
    host.server.prependListener("request", (_request, response) => response.setHeader(name, policy));
    expect((await page.goto(host.url + file)).headers()[name.toLowerCase()]).toBe(policy);
    await choose(page, { "book.xlsx": workbook({ Scores: labelledRows() }) });
    await expectCharts(page, 4);
    await expectGuide(page);
    await button(page, "Save figure").last().click();
    expect(String(await downloaded(page, button(page, "PNG")))).toContain("IDAT");
  });
}

test("the first load is at most 300 kB gzipped, and the core follows the first gesture", async ({
  page,
  host,
}) => {
  await expect(page.locator(".taster")).toContainText("FAR");
  // A pointer that rests on the page is no gesture.
  await page.dispatchEvent("body", "pointermove", { movementX: 0, movementY: 0 });
  await page.waitForLoadState("networkidle");
  const sizes = [...new Set(host.files())].map((name) => gzipSync(readFileSync(new URL(name, DIST))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(300_000);
  await page.mouse.move(10, 10, { steps: 2 });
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
  await expectGuide(page);
  await button(page, "中文").click();
  await expect((await opened(page, "指南")).getByRole("heading", { level: 1 })).toHaveText([
    "eerlab 使用指南",
  ]);
  await button(page, "English").click();
  await expect((await opened(page, "Open-source licences")).locator("body")).toContainText(
    /chart\.js.*Copyright \(c\) 2008, Adobe Systems.*Redistributions in binary form.*The font Tinos/su,
  );
  await button(page, "Save figure").last().click();
  expect(String(await downloaded(page, button(page, "PDF")))).toContain("/BaseFont /Arimo");
  await button(page, "Close").click();

  await page.getByTestId("share").click();
  expect(await shareLink(page)).not.toContain(outputDir);
  await button(page, "Close").click();
  await page.goto(`${pathToFileURL(copy).href}#learn/5?ratio=10`);
  await expect(page.getByTestId("far")).toContainText("670 false accepts");
});
