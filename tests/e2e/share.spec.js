import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { analyse, makeLink } from "../../lib/index.js";
import { systemsCsv } from "../engine/systems.js";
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
  const cells = page.getByRole("group", { name: "The threshold to use" }).locator("td:not(.no-print)");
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
  await page.getByLabel("Title").fill("<b>Run</b>");
  await expect(page.getByRole("dialog")).toContainText("will not open for others");
  await shareLink(page);
  // An edit changes the link in the same render, with no moment in which there is none to copy.
  const link = await page.getByLabel("Title").evaluate(async (title) => {
    title.value += " 二";
    title.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    return document.querySelector("[data-testid=share-link]").value;
  });
  expect(link).toBe(await shareLink(page));
  expect(link.length).toBeLessThanOrEqual(2000);
  expect(page.url()).not.toContain("#");

  const reader = await browser.newPage();
  await reader.goto(link);
  await expect(reader.getByRole("heading", { level: 1 })).toHaveText("<b>Run</b> 二");
  expect(await figuresOn(reader)).toEqual(figures);
  await expectCharts(reader, 4);
  await expect(reader.locator(".reading")).toContainText("keeps only some of each curve");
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
  await expect(page.getByLabel("Groups, with their names")).toBeChecked();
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
  await expect(await unfold(reader, "Is one system really better?")).toContainText("clearly lower");

  const groups = await unfold(reader, "Does it work equally for everyone?");
  await reader.getByLabel("I need FAR under").selectOption("0.1");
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
  expect(String(await downloaded(page, button(page, "LaTeX")))).toMatch(/so no promise.*minCllr/su);
  const csv = String(await downloaded(page, button(page, "Save the rates")));
  expect(csv.trim().split("\n")).toHaveLength(1 + naiveSweep().length);
});

test("a removed system leaves the fusion, and a link and its reader's link keep the table", async ({
  page,
  context,
}) => {
  const names = ["score a", "score b", "score c"];
  await choose(page, { "three.csv": systemsCsv(names, [1, 1.5, 4], 900) });
  const table = (on) => on.locator(".systems table");
  const fusion = await unfold(page, "Fusion");
  const parts = fusion.getByRole("cell", { name: /^score\d$/u });
  await button(page, "Remove score c").click();
  await button(fusion, "Fuse the systems").click();
  await expect(parts).toHaveCount(2);
  await expect(fusion).not.toContainText(/score c|removed/u);
  await button(page, "Bring back 1 removed").click();
  await expect(parts).toHaveCount(3);
  await button(page, "Remove score c").click();
  await expect(parts).toHaveCount(2);

  await button(page, "Columns").click();
  await page.getByRole("checkbox", { name: "Trials" }).uncheck();
  await page.getByRole("checkbox", { name: "AUC" }).uncheck();
  await button(table(page), "EER").click();
  await expect(table(page)).toContainText("minDCF");
  const seen = await table(page).innerText();
  let sender = page;
  for (let turn = 0; turn < 2; turn++) {
    await sender.getByTestId("share").click();
    const link = await shareLink(sender);
    sender = await context.newPage();
    await sender.goto(`${link}）！`);
    await expect.poll(() => table(sender).innerText()).toBe(seen);
  }
  // A reader has no scores to fuse again, so the fusion goes with its part.
  await sender
    .getByRole("button", { name: /^Remove (?!Fusion|the)/u })
    .first()
    .click();
  await expect(table(sender).getByRole("row")).toHaveCount(2);
});

test("a report names people only when asked, and the Word report has pictures", async ({ page }) => {
  await choose(page, MATRIX);
  await expect(await unfold(page, "Who fails?")).toContainText(/user_\d/u);
  await button(page, "Export").click();
  const word = unzipSync(await downloaded(page, button(page, "Save for Word")));
  expect(Object.keys(word).filter((name) => name.endsWith(".png"))).toHaveLength(6);
  for (const report of [
    strFromU8(word["word/document.xml"]),
    await downloaded(page, button(page, "Save as a web page")),
  ]) {
    expect(String(report)).toContain("Person 1");
    expect(String(report)).not.toMatch(/user_|test_/u);
  }
  await page.getByLabel("Show people’s names").check();
  expect(String(await downloaded(page, button(page, "Save as a web page")))).toMatch(/user_\d/u);
});

test("a dialog that cannot load says so each time, and the result stays", async ({ page, context }) => {
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  await context.setOffline(true);
  for (const name of ["Share", "Share", "Export"]) {
    await button(page, name).click();
    await expect(page.getByRole("alert")).toContainText("could not reach the site");
    await button(page, "Close").click();
  }
  await context.setOffline(false);
  await page.reload();
  await page.getByTestId("share").click();
  await shareLink(page);
});

test("printing drops the controls and keeps the report", async ({ page }) => {
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByText("Error rates were computed with eerlab")).toBeVisible();
});
