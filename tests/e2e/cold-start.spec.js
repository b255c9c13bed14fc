import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { analyse, makeLink } from "../../lib/index.js";
import { labelledRows, lines } from "../engine/trials.js";
import { workbook } from "../engine/workbook.js";
import { button, choose, expectCharts, filesOf, MATRIX, test, thresholdField, unfold } from "./site.js";

const fetched = (host, part) => host.files().some((name) => name.startsWith(`assets/${part}-`));

test("a link and the lesson fetch no reader, and a file that follows them is still read", async ({
  page,
  host,
}) => {
  await page.goto("about:blank");
  await page.goto(await makeLink(await analyse(filesOf(MATRIX)), host.url));
  await page.mouse.move(10, 10, { steps: 2 });
  await expectCharts(page, 4);
  await page.goto(`${host.url}#learn/5?ratio=10`);
  await page.keyboard.press("Shift");
  await expect(page.getByTestId("far")).toContainText("false accepts");
  const rare = ["analysis-worker", "reading-table", "wrong-trials"];
  expect(rare.filter((part) => fetched(host, part))).toEqual([]);
  expect(page.workers()).toEqual([]);

  await page.getByRole("link", { name: "Analyse" }).click();
  await button(page, "Start over").click();
  await page.mouse.move(20, 20);
  await choose(page, MATRIX);
  await expect(await unfold(page, "Which trials are wrong?")).toContainText("False accepts");
  expect(rare.filter((part) => !fetched(host, part))).toEqual([]);
});

test("a moved threshold leaves a folder's table alone, and a new name does not", async ({ page }) => {
  const folder = test.info().outputPath("runs");
  mkdirSync(folder);
  writeFileSync(join(folder, "a.csv"), lines(labelledRows()));
  writeFileSync(join(folder, "b.xlsx"), workbook({ Scores: labelledRows() }));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose a folder").click(),
  ]);
  await chooser.setFiles(folder);
  await expect(page.locator(".systems tbody tr")).toHaveCount(2);
  await expect(page.getByTestId("conclusion")).toBeVisible();
  await expect(page.getByRole("status")).toHaveCount(0);
  const table = page.locator(".systems table");
  // The table reads its own markup whenever it is drawn again.
  await table.evaluate((element) => {
    window.drawings = 0;
    Object.defineProperty(element, "innerHTML", { get: () => String(window.drawings++) });
  });
  await thresholdField(page).fill("-100");
  await expect(page.getByTestId("far")).toContainText("100.00%");
  expect(await page.evaluate(() => window.drawings)).toBe(0);
  await table.locator("input.name").first().fill("mine");
  await expect(page.getByRole("combobox", { name: "System" })).toContainText("mine");
  expect(await page.evaluate(() => window.drawings)).toBeGreaterThan(0);
});
