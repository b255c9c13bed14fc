import { expect } from "@playwright/test";
import { analyse, makeLink } from "../../lib/index.js";
import { naiveSweep } from "../engine/trials.js";
import {
  button,
  choose,
  downloaded,
  expectCharts,
  filesOf,
  MATRIX,
  openTab,
  shareLink,
  test,
  thresholdField,
  unfold,
} from "./site.js";

const figuresOn = (page) => page.locator(".headline, .readouts").allInnerTexts();

async function adviceOn(page) {
  const cells = page.getByRole("group", { name: "Threshold to deploy" }).locator("td:not(.no-print)");
  await expect(cells.first()).toBeVisible();
  return cells.allInnerTexts();
}

async function expectThreshold(page, rule) {
  await expect(page.getByRole("slider", { name: "Threshold" })).toHaveAttribute("aria-valuetext", rule);
  await expect(page.getByTestId("conclusion")).toBeVisible();
}

test("a link made in one profile opens whole in another", async ({ page, browser }) => {
  await button(page, "Try it: A score and a label").click();
  await thresholdField(page).fill("0.25");
  await expectThreshold(page, "≥ 0.25");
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

test("a link is what the sender saw, and a reader can move on from it and back", async ({
  page,
  browser,
}) => {
  await button(page, "Try it: Several systems").click();
  await page.getByLabel("Select improved").check();
  await (
    await unfold(page, "Does it work equally for everyone?")
  )
    .getByLabel("Group by")
    .selectOption({ label: "device" });
  await expect(page.getByRole("heading", { name: /^Groups at/u }).first()).toBeVisible();
  await openTab(page, "Choose a threshold");
  const advice = await adviceOn(page);
  const threshold = await thresholdField(page).inputValue();

  await page.getByTestId("share").click();
  await page.getByRole("textbox", { name: "Note to the reader" }).fill("Look at <b>phones</b>.");
  await page.getByLabel("Groups, with their names").check();
  await page.getByLabel("Intervals").check();
  await button(page, "Close").click();
  await page.getByTestId("share").click();
  await expect(page.getByLabel("Intervals")).toBeChecked();

  const reader = await browser.newPage();
  await reader.goto(await shareLink(page));
  await expect(reader.getByRole("blockquote")).toHaveText("Look at <b>phones</b>.");
  await expect(reader.getByLabel("Select improved")).toBeChecked();
  await openTab(reader, "Choose a threshold");
  expect(await adviceOn(reader)).toEqual(advice);
  await expect(await unfold(reader, "Which system is better?")).toContainText("clearly lower");

  const groups = await unfold(reader, "Does it work equally for everyone?");
  await button(reader, "FAR 10%").click();
  await expect(groups).toContainText(`only at the sender’s threshold, ≥ ${threshold}`);
  await button(reader, "Sender’s threshold").click();
  await expect(thresholdField(reader)).toHaveValue(threshold);
  await reader.close();
});

test("a link for another address opens when pasted, and a cut one says so", async ({ page, host }) => {
  const link = await makeLink(await analyse(filesOf(MATRIX)), "https://example.org/");
  await button(page, "Paste cells or a link").click();
  await page.getByRole("textbox").fill(link);
  await button(page, "Open").click();
  await expect(page.locator(".reading")).toContainText("18 genuine and 90 impostor");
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
  await expectThreshold(page, "≥ -5.5001");
  const figures = await figuresOn(page);

  await button(page, "Start over").click();
  await choose(page, { "saved.eerlab.json": saved });
  await thresholdField(page).fill("-5.5001");
  await expect.poll(() => figuresOn(page)).toEqual(figures);
});

test("an export waits for the threshold to deploy, and has the whole sweep", async ({ page }) => {
  await choose(page, MATRIX);
  await button(page, "Export").click();
  await page.getByLabel("Every table of every system").check();
  expect(String(await downloaded(page, button(page, "LaTeX")))).toMatch(/too few people.*minCllr/su);
  const csv = String(await downloaded(page, button(page, "Save the sweep")));
  expect(csv.trim().split("\n")).toHaveLength(1 + naiveSweep().length);
});

test("printing drops the controls and keeps the report", async ({ page }) => {
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByText("Error rates were computed with eerlab")).toBeVisible();
});
