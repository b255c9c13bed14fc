import { expect } from "@playwright/test";

const MOVES = 10;

/**
 * A finger that goes down in `target`, a share of the way across, and lifts so many pixels away.
 * Returns how far that scrolled the page, once the scroll has ended.
 */
export async function touch(page, target, across, [right, down]) {
  await target.evaluate((node) => node.scrollIntoView({ block: "center" }));
  // Touches go to the compositor, which learns of a scroll only with the next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const box = await target.boundingBox();
  const at = (share) => [
    { x: box.x + across * box.width + share * right, y: box.y + box.height / 2 + share * down },
  ];

  // Either the finger lifts, or the browser takes it over to scroll. The page moves for other reasons too, as when text above grows.
  const outcome = await page.evaluateHandle(() => {
    const [before, seen, listening] = [scrollY, {}, new AbortController()];
    const on = (type, listener) =>
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    const end = (scrolled) => {
      seen.scrolled = scrolled;
      listening.abort();
    };
    on("pointerup", () => end(0));
    on("pointercancel", () => on("scrollend", () => end(scrollY - before)));
    return seen;
  });

  const device = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", at(0));
  for (let move = 1; move <= MOVES && (right || down); move++) await send("touchMove", at(move / MOVES));
  // A finger that rests before it lifts starts no fling, which would swallow the next touch.
  if (right || down) await page.waitForTimeout(200);
  await send("touchEnd", []);
  await expect.poll(() => outcome.jsonValue(), "the touch ends").toHaveProperty("scrolled");
  return (await outcome.jsonValue()).scrolled;
}
