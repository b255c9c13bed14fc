import { expect } from "@playwright/test";
import { button, choose, expectCharts, MATRIX, test, thresholdField } from "./site.js";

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
    const screen = await page.context().newCDPSession(page);
    const touch = async ({ x, y }, across, down) => {
      const send = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", { x, y });
      for (let step = 1; step <= 12; step++)
        await send("touchMove", { x: x + (across * step) / 12, y: y + (down * step) / 12 });
      // A finger that rests before it lifts leaves the page still.
      await page.waitForTimeout(150);
      await send("touchEnd");
    };
    const threshold = () => thresholdField(page).inputValue();

    const before = await threshold();
    for (const canvas of await page.locator("canvas").all()) {
      const { x, y } = await middleOf(canvas);
      const scrolled = await page.evaluate(() => scrollY);
      await touch({ x: x + 90, y }, 10, -60);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    }
    expect(await threshold()).toBe(before);

    const { x, y } = await middleOf(page.locator("canvas").first());
    await page.touchscreen.tap(x + 110, y);
    await expect.poll(threshold).not.toBe(before);
    const tapped = Number(await threshold());
    await touch({ x: x + 110, y }, -160, 6);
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

test("a good system's ROC opens on a log axis", async ({ page }) => {
  const rows = Array.from({ length: 200 }, (_, score) => `${score},impostor\n${score + 190},genuine\n`);
  await choose(page, { "good.csv": `score,label\n${rows.join("")}` });
  await expect(page.getByLabel("Log axis")).toBeChecked();
});
