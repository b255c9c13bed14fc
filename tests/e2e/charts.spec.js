import { expect } from "@playwright/test";
import { touch } from "./finger.js";
import { button, choose, expectCharts, MATRIX, openTab, test, thresholdField, unfold } from "./site.js";

async function middleOf(canvas) {
  await canvas.evaluate((node) => node.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await canvas.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("a swipe over a chart scrolls, and a tap or a sideways drag moves the threshold", async ({ page }) => {
    await choose(page, MATRIX);
    await expectCharts(page, 4);
    const threshold = () => thresholdField(page).inputValue();

    const before = await threshold();
    for (const canvas of await page.locator("canvas").all())
      expect(await touch(page, canvas, 0.75, [10, -60])).toBeGreaterThan(0);
    expect(await threshold()).toBe(before);

    const first = page.locator("canvas").first();
    await touch(page, first, 0.8, [0, 0]);
    await expect.poll(threshold).not.toBe(before);
    const tapped = Number(await threshold());
    await touch(page, first, 0.8, [-160, 6]);
    await expect.poll(async () => Number(await threshold())).toBeLessThan(tapped);
  });
});

test("the first click on a chart after typing a threshold counts", async ({ page }) => {
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  await thresholdField(page).fill("");
  await thresholdField(page).pressSequentially("0.123");
  const { x, y } = await middleOf(page.locator("canvas").first());
  await page.mouse.click(x + 100, y);
  await expect.poll(async () => Number(await thresholdField(page).inputValue())).toBeGreaterThan(0.3);
});

test("zooming in keeps every chart's curve in view, and the view can be panned", async ({ page }) => {
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  // No impostor is accepted, so the threshold's dot lies off the DET's axes.
  await thresholdField(page).fill("0.95");
  for (const chart of await page.locator("figure").all())
    for (let step = 0; step < 5; step++) await button(chart, "Zoom in").click();
  await thresholdField(page).fill("0.45");
  await expectCharts(page, 4);

  const det = page.locator("figure").last();
  const picture = () => det.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await button(det, "Pan").click();
  const pictures = [await picture()];
  await page.keyboard.press("ArrowRight");
  pictures.push(await picture());
  const { x, y } = await middleOf(det.locator("canvas"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 80, y + 30, { steps: 2 });
  await page.mouse.up();
  pictures.push(await picture());
  expect(new Set(pictures).size).toBe(3);
  await expect(thresholdField(page)).toHaveValue("0.45");
  await button(det, "Reset").click();
  await expect(button(det, "Pan")).toHaveCount(0);
});

test("a good system with few trials has a log axis for FAR and FRR, and a linear ROC", async ({ page }) => {
  const rows = Array.from({ length: 200 }, (_, score) => `${score},impostor\n${score + 196},genuine\n`);
  await choose(page, { "good.csv": `score,label\n${rows.join("")}` });
  await expect(page.getByLabel("Log axis").first()).toBeChecked();
  await expect(page.getByLabel("Log axis").last()).not.toBeChecked();
  await expect(page.getByText("Random guessing")).toBeVisible();
});

test("the false discovery and omission rates are drawn where they are explained", async ({ page }) => {
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  await expect(page.getByText("False discovery")).toHaveCount(0);
  const chart = (await unfold(page, "Counts and other rates")).locator("figure");
  await expect(chart).toContainText(/False discovery rate.*is not the EER/u);
  await expectCharts(page, 5);
});

test("the grid outlasts a change of tab", async ({ page }) => {
  await choose(page, MATRIX);
  await openTab(page, "Every threshold");
  const sweep = page.locator(".sweep");
  await sweep.getByLabel("Thresholds to list").selectOption("grid");
  for (const [name, value] of Object.entries({ From: "-0.5", To: "0.5", Step: "0.25" }))
    await sweep.getByRole("textbox", { name, exact: true }).fill(value);
  await openTab(page, "For a paper");
  await openTab(page, "Every threshold");
  await expect(sweep.locator("tbody tr")).toHaveCount(5);
});
