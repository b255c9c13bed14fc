import { expect } from "@playwright/test";
import { analyse, makeLink } from "../../lib/index.js";
import {
  button,
  choose,
  downloaded,
  expectCharts,
  filesOf,
  MATRIX,
  shareLink,
  test,
  thresholdField,
} from "./site.js";

const figuresOn = (page) =>
  page.locator(".headline :is(.figure, li), .readouts, .at-threshold").allInnerTexts();

test("a link made in one profile opens whole in another", async ({ page, browser }) => {
  await button(page, "Try it: A score and a label").click();
  await thresholdField(page).fill("0.25");
  await expect(page.locator(".at-threshold")).toContainText("≥ 0.25");
  const figures = await figuresOn(page);
  await page.getByTestId("share").click();
  await page.getByLabel("Title").fill("<b>Run</b> 二");
  await expect(page.getByRole("dialog")).toContainText("will not open for others");
  const link = await shareLink(page);
  expect(link.length).toBeLessThanOrEqual(2000);
  expect(page.url()).not.toContain("#");

  const reader = await browser.newPage();
  await reader.goto(link);
  await expect(reader.getByRole("heading", { level: 1 })).toHaveText("<b>Run</b> 二");
  expect(await figuresOn(reader)).toEqual(figures);
  await expectCharts(reader, 4);
  await expect(reader.locator(".reading")).toContainText("The curve is thinned");
  await thresholdField(reader).fill("-5.5001");
  await expect(reader.getByTestId("far")).toContainText(/[\d,]+ – [\d,]+ of 10,000/u);
  await reader.close();
});

test("a link for another address opens when pasted, and a cut one says so", async ({ page, host }) => {
  const link = await makeLink(await analyse(filesOf(MATRIX)), "https://example.org/");
  await button(page, "Paste cells or a link").click();
  await page.getByRole("textbox").fill(link);
  await button(page, "Open").click();
  await expect(page.locator(".reading")).toContainText("18 genuine, 90 impostor");
  await page.goto(host.url + new URL(link).hash.slice(0, -30));
  await expect(page.getByRole("alert")).toContainText("cut short or damaged");
  await expect(page.getByTestId("eer")).toBeVisible();
});

test("the result file opens by dropping, with every point", async ({ page }) => {
  await button(page, "Try it: A score and a label").click();
  await page.getByTestId("share").click();
  const saved = await downloaded(page, button(page, "Save as a file"));
  await button(page, "Close").click();
  await thresholdField(page).fill("-5.5001");
  await expect(page.locator(".at-threshold")).toContainText("≥ -5.5001");
  const figures = await figuresOn(page);

  await page.reload();
  await choose(page, { "saved.eerlab.json": saved });
  await thresholdField(page).fill("-5.5001");
  await expect.poll(() => figuresOn(page)).toEqual(figures);
});

test("printing drops the controls and keeps the report", async ({ page }) => {
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByText("Error rates were computed with eerlab")).toBeVisible();
});
