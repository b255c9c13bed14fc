import { expect } from "@playwright/test";
import { PHRASE } from "../../web/page/lesson/game/takes.ts";
import { en } from "../../web/page/lesson/text/en.ts";
import { tap } from "./pad.js";
import { button, downloaded, expectAccessible, test } from "./site.js";

const t = en.game;
const BRISK = [200, 80, 260, 260, 260];
const SLOW = [480, 240, 600, 640, 700];
const shows = (page, id, text) => expect(page.getByTestId(id)).toContainText(text);

test.use({ hasTouch: true });

test("two volunteers become the data, and the door tells them apart", async ({ page, host }) => {
  await page.goto(`${host.url}#learn/9`);
  await button(page.getByRole("group", { name: t.volunteers }), "2").click();
  for (const [person, [name, gaps, by]] of [
    ["A", BRISK, "key"],
    ["B", SLOW, "finger"],
  ].entries()) {
    for (let take = 1; take <= 4; take++) {
      await shows(page, "prompt", t.turn(name, take, 4));
      await tap(
        page,
        gaps.map((gap) => gap * (1 + take / 40)),
        by,
      );
      const takes = 4 * person + take;
      await expect(page.locator(".take-matrix .scored")).toHaveCount((takes * (takes - 1)) / 2);
    }
  }
  await page.reload();
  await shows(page, "prompt", t.allDone);

  await button(page, en.next).click();
  await expect(page.locator(".dots i")).toHaveCount(28);
  await expect(page.getByTestId("simulated")).toHaveCount(0);
  await shows(page, "class-eer", `0.00%${t.rough("8.3%")}`);
  const rows = String(await downloaded(page, button(page, t.download)))
    .trim()
    .split("\n");
  expect([rows.length, ...rows.slice(0, 2)]).toEqual([29, "model,probe,label,score", "A/1,A/2,genuine,0.92"]);

  await button(page, en.next).click();
  await tap(page, SLOW, "key");
  await shows(page, "verdict", t.turnedAway);
  await tap(
    page,
    BRISK.map((gap) => gap * 1.09),
    "finger",
  );
  await shows(page, "verdict", t.letIn);
  await shows(page, "verdict", t.outcomes.falseAccept);
  await shows(page, "tally", t.tally(1, 2, 0, 0));
  await expectAccessible(page);

  await button(page, en.next).click();
  await button(page, t.openInAnalyse).click();
  await shows(page, "eer", "0.00%");
  await shows(page, "far", "0 of 16");
});

test("a lone reader types against simulated people, and a slip costs only its take", async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}#learn/9`);
  await button(page, t.justMe).click();
  await button(page, t.ways[1]).click();
  await shows(page, "simulated", t.company);
  await page.keyboard.type("biox");
  await expect(page.getByText(t.mistyped)).toBeVisible();
  await page.keyboard.type(PHRASE);
  await shows(page, "prompt", t.turn("A", 2, 4));
  await expect(page.locator(".now")).toContainText("18 genuine and 60 impostor");
  await expectAccessible(page);
  for (const [name, take] of [
    [t.startAgain, 1],
    [t.undo, 2],
    [t.undo, 1],
  ]) {
    await button(page, name).click();
    await shows(page, "prompt", t.turn("A", take, 4));
  }
});

/** Four takes each, without the pad's rest between them. */
async function record(page, volunteers) {
  await page.clock.install();
  for (let take = 0; take < 4 * volunteers; take++) {
    await page.keyboard.type("jjjjjj");
    await expect(page.locator(".taken")).toBeVisible();
    await page.clock.fastForward(700);
    await expect(page.locator(".taken")).toHaveCount(0);
  }
}

test("those who sit out keep their takes, and a new game starts afresh", async ({ page, host }) => {
  await page.goto(`${host.url}#learn/9`);
  await shows(page, "prompt", t.turn("A", 1, 4));
  await record(page, 3);
  const choose = (count) => button(page.getByRole("group", { name: t.volunteers }), count).click();
  await choose("2");
  await button(page, t.undo).click();
  await choose("3");
  await shows(page, "prompt", t.turn("B", 4, 4));
  await expect(page.locator(".take-matrix .scored")).toHaveCount((11 * 10) / 2);

  await button(page, t.views[2]).click();
  await button(page, t.reallyIs("A")[1]).click();
  await page.getByRole("slider").fill("0.13");
  await expect(page).toHaveURL(/owner=1&t=0.13/u);
  await button(page, t.views[0]).click();
  await button(page, t.startAgain).click();
  await expect(page).toHaveURL(/#learn\/9\?beat=1$/u);
});

test("a held key is one stroke, and the last touch presses nothing else", async ({ page, host }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(`${host.url}#learn/9?people=1`);
  await page.locator(".pad").focus();
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("Enter");
  await expect(page.locator(".struck")).toHaveCount(1);
  await page.keyboard.up("Enter");

  await page.reload();
  await page.evaluate(() => addEventListener("click", () => (document.title = "clicked"), true));
  for (let take = 1; take <= 4; take++) {
    await tap(page, BRISK, "finger");
    await expect(page.getByTestId("prompt")).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".taking.done")).toBeVisible();
  expect(await page.title()).not.toBe("clicked");
});
