import { expect } from "@playwright/test";
import { analyse } from "../../lib/index.js";
import { LAB, PAIRS } from "../engine/decisions.js";
import {
  button,
  choose,
  expectAccessible,
  filesOf,
  shareLink,
  test,
  thresholdField,
  unfold,
} from "./site.js";

test("a requirement leads the conclusion, follows the slider, and outlives a bad limit, a reload and a link", async ({
  page,
}) => {
  await choose(page, { "lab.csv": LAB });
  const conclusion = page.getByTestId("conclusion");
  await thresholdField(page).fill("0.5");
  const fold = await unfold(page, "Does it meet my requirement?");
  const far = fold.getByRole("textbox", { name: "FAR at most" });
  await far.fill("0.9");
  await far.press("Enter");
  await expect(conclusion).toContainText("The requirement is not yet proven at the threshold ≥ 0.5");
  await expect(fold).toContainText("add 29,000 trials");

  await far.fill("200");
  await far.press("Enter");
  await expect(fold.getByRole("alert")).toContainText("“200” cannot be a limit on FAR");
  await expect(fold).toContainText("add 29,000 trials");
  await expectAccessible(page, ".tabs");

  await thresholdField(page).fill("0.6");
  await expect(conclusion).toContainText("The requirement is met at the threshold ≥ 0.6");
  await page.reload();
  await expect(conclusion).toContainText("The requirement is met at the threshold ≥ 0.6");

  await page.getByTestId("share").click();
  const link = await shareLink(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(conclusion).toContainText("The requirement is met at the threshold ≥ 0.6");
  await expect(await unfold(page, "Does it meet my requirement?")).toContainText("FAR ≤ 0.9%");
});

test("a new model stands beside today's, and a button takes its threshold", async ({ page }) => {
  const files = { "pairs.csv": PAIRS };
  const { matched } = (await analyse(filesOf(files), { threshold: { v1: 0.6 }, match: true })).systems[1];
  await choose(page, files);
  const fold = await unfold(page, "Replace a model");
  await fold.getByRole("textbox", { name: "Its threshold today" }).fill("0.6");
  await expect(fold).toContainText(`${matched.fixed.genuine + matched.fixed.impostor} trials are fixed`);
  const threshold = String(matched.shortThreshold ?? matched.threshold);
  await button(fold, `Use ≥ ${threshold} for v2`).click();
  await expect(thresholdField(page)).toHaveValue(threshold);
  await expect(page.getByTestId("frr")).toContainText(`${matched.falseRejects} of 300`);

  const name = page.locator(".systems input.name").first();
  await name.fill("in use");
  await name.press("Enter");
  await expect(fold).toContainText("in use (today)");
});

test("a test can be planned with no file", async ({ page }) => {
  await button(page, "Plan a test").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "Expected FAR" }).fill("0");
  await expect(dialog).toContainText("Test 100 people, with 500 genuine and 2,000 impostor trials.");
  await dialog.getByRole("textbox", { name: "Expected FAR" }).fill("2");
  await expect(dialog).toContainText("The rate that you expect must be under the limit.");
  await expectAccessible(page, "dialog");
});
