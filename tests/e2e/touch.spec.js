import { expect } from "@playwright/test";
import { choose, MATRIX, test } from "./site.js";

test.use({ viewport: { width: 390, height: 600 }, hasTouch: true, isMobile: true });

/** A finger that goes down in `target`, a share of the way across, and lifts so many pixels away. */
async function touch(page, target, across, [right, down]) {
  // Touches go to the compositor, which learns of a scroll only with the next frame.
  const drawn = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await target.evaluate((node) => node.scrollIntoView({ block: "center" }));
  await drawn();
  const box = await target.boundingBox();
  const at = (share) => [
    { x: box.x + across * box.width + share * right, y: box.y + box.height / 2 + share * down },
  ];
  const before = await page.evaluate(() => scrollY);
  const device = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", at(0));
  for (let tenths = 1; tenths <= 10 && (right || down); tenths++) await send("touchMove", at(tenths / 10));
  // A finger that rests before it lifts does not fling the page.
  if (down) await page.waitForTimeout(200);
  await send("touchEnd", []);
  await drawn();
  return (await page.evaluate(() => scrollY)) - before;
}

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
    await expect(page.locator(".plot canvas:not([width])")).toHaveCount(0);

    const before = await rates();
    for (const picture of await pictures.all())
      expect(await touch(page, picture, 0.25, [12, 120])).toBeLessThan(-60);
    expect(await rates()).toBe(before);

    expect(await touch(page, pictures.first(), 0.25, [0, 0])).toBe(0);
    await expect.poll(rates).not.toBe(before);
    const tapped = await rates();
    expect(await touch(page, pictures.first(), 0.25, [170, 8])).toBe(0);
    await expect.poll(rates).not.toBe(tapped);
  });
}
