import { expect } from "@playwright/test";

/** Taps a take with the device's own timestamps, so that a busy machine changes no score. */
export async function tap(page, gaps, by) {
  await expect(page.locator(".taking:not(.taken) .pad")).toBeVisible();
  await page.locator(".pad").scrollIntoViewIfNeeded();
  const { x, y } = await page.locator(".pad").boundingBox();
  const device = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  for (const gap of [0, ...gaps]) {
    timestamp += gap / 1000;
    const events =
      by === "key"
        ? ["keyDown", "keyUp"].map((type) => ["Input.dispatchKeyEvent", { type, code: "KeyJ", key: "j" }])
        : [
            ["Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 40, y: y + 40 }] }],
            ["Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }],
          ];
    for (const [method, event] of events) await device.send(method, { ...event, timestamp });
  }
}
