import { expect } from "@playwright/test";
import { button, choose, expectAccessible, shareLink, test, thresholdField } from "./site.js";

const LOOKS = {
  "a light laptop": {},
  "a dark phone": { colorScheme: "dark", viewport: { width: 360, height: 740 } },
};

async function expectUsable(page, part) {
  await expectAccessible(page, part);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

for (const [name, look] of Object.entries(LOOKS)) {
  test.describe(`on ${name}, axe finds nothing serious and nothing overflows`, () => {
    test.use(look);

    test("in an analysis", async ({ page }) => {
      test.slow();
      await expectUsable(page);
      await button(page, "Try it: Several systems").click();
      await button(page, "How it was read").click();
      await page.getByText("More settings").click();
      await expect(page.getByTestId("conclusion")).toContainText("is clear");
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        const folds = page.getByRole("tabpanel").locator("details:not([open]) > summary");
        for (const fold of await folds.elementHandles()) await fold.click();
        await expect(page.getByText(/^Working.*…/u)).toHaveCount(0);
        await expectUsable(page, ".tabs");
      }
      await choose(page, { "a.csv": "score,label\n0.1,red\n0.2,blue\n" });
      await expect(page.getByRole("alert")).toBeVisible();
      await expectUsable(page);
      for (const dialog of ["Share", "Export"]) {
        await button(page, dialog).click();
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectUsable(page, "dialog");
        await button(page, "Close").click();
      }
    });

    test("in the lesson", async ({ page }) => {
      await page.getByRole("link", { name: "Take the lesson" }).click();
      for (let step = 0; step < 12; step++) {
        await page.locator(".steps a").nth(step).click();
        await expect(page.locator(".steps a").nth(step)).toHaveAttribute("aria-current", "step");
        await expect(page.locator(".picture-box .card").first()).toBeVisible();
        await expectUsable(page);
      }
    });
  });
}

test("the keyboard alone loads, moves the threshold and shares", async ({ page }) => {
  const tabTo = async (target, key = "Tab") => {
    await expect(target).toBeVisible();
    for (
      let left = 60;
      left > 0 && !(await target.evaluate((node) => node === document.activeElement));
      left--
    )
      await page.keyboard.press(key);
    await expect(target).toBeFocused();
  };
  await tabTo(button(page, "Try it: A score matrix"));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("slider", { name: "Threshold" }));
  const before = Number(await thresholdField(page).inputValue());
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => Number(await thresholdField(page).inputValue())).toBeGreaterThan(before);
  await tabTo(page.getByTestId("share"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await shareLink(page);
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("share")).toBeFocused();
});
