import { expect } from "@playwright/test";
import { touch } from "./finger.js";
import { choose, MATRIX, test } from "./site.js";

test.use({ viewport: { width: 390, height: 600 }, hasTouch: true, isMobile: true });

const PICTURES = {
  "the analysis page's charts": [".plot canvas"],
  "the analysis page's slider": [".range"],
  "the row of dots": [".dots", "#learn/2?t=0.5"],
  "the class's dots": [".dots", "#learn/9?beat=2&view=1"],
  "the lesson's charts": [".plot canvas", "#learn/5"],
  "a slider": [".range", "#learn/2?t=0.5"],
};

for (const [name, [selector, step]] of Object.entries(PICTURES)) {
  test(`on ${name}, a swipe only scrolls, and a tap or a drag moves the threshold`, async ({
    page,
    host,
  }) => {
    await (step ? page.goto(host.url + step) : choose(page, MATRIX));
    const pictures = page.locator(selector);
    const rates = async () =>
      (await page.getByTestId("far").innerText()) + (await page.getByTestId("frr").innerText());
    await expect(page.getByTestId("far")).toBeVisible();
    // Until the pictures are there, a wait for them to be drawn would pass at once, and no swipe would be tried.
    await expect(pictures.first()).toBeVisible();
    await expect(page.locator(".plot canvas:not([width])")).toHaveCount(0);

    const before = await rates();
    // The analysis page's slider is too near the top to scroll that way.
    const way = !step && selector === ".range" ? -1 : 1;
    for (const picture of await pictures.all())
      expect(way * (await touch(page, picture, 0.25, [12, way * 120]))).toBeLessThan(-60);
    expect(await rates()).toBe(before);

    expect(await touch(page, pictures.first(), 0.25, [0, 0])).toBe(0);
    await expect.poll(rates).not.toBe(before);
    const tapped = await rates();
    expect(await touch(page, pictures.first(), 0.25, [170, 8])).toBe(0);
    await expect.poll(rates).not.toBe(tapped);
  });
}
