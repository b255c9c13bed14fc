import { expect } from "@playwright/test";
import { labelledRows, lines, scoresOf, TRIALS } from "../engine/trials.js";
import { button, choose, downloaded, expectAccessible, MATRIX, test } from "./site.js";

const line = (page) => page.locator(".reading");
const table = (page) => page.getByRole("region", { name: "How the files are read" });
const counts = (page) => page.getByTestId("counts");
const expectTrials = (page, genuine, impostor) =>
  expect(line(page)).toContainText(`${genuine} genuine and ${impostor} impostor trials`);

const LISTS = { "run_true.txt": lines(scoresOf(true)), "run_false.txt": lines(scoresOf(false)) };
const SMALL = { "small.csv": "score,label\n0.9,1\n0.4,1\n0.5,0\n0.1,0\n" };
const sides = (number) => [`p${(number + 1) >> 1}`, "LR"[number % 2]];
const FINGERS = {
  "a.csv": lines([
    ["subject1", "finger1", "subject2", "finger2", "score"],
    ...TRIALS.map((t) => [...sides(t.owner), ...sides(t.person), t.score]),
  ]),
};

test("a question is answered by keyboard, with live counts and the command that does the same", async ({
  page,
}) => {
  await choose(page, FINGERS);
  await expect(counts(page)).toContainText("18 genuine, 90 impostor");
  await expect(page.getByTestId("command")).toContainText(/^eerlab a\.csv .*--ids finger2/u);
  await expectAccessible(page);
  const picture = await table(page).locator("path.genuine").getAttribute("d");

  await expect(table(page).getByRole("heading", { level: 2 })).toBeFocused();
  for (let stop = 0; stop < 4; stop++) await page.keyboard.press("Tab");
  await expect(page.getByRole("radio", { checked: true })).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(counts(page)).toContainText("36 genuine, 72 impostor");
  await expect(table(page).locator("path.genuine")).not.toHaveAttribute("d", picture);
  await expect(page.getByTestId("eer")).toBeHidden();
  await page.keyboard.press("Enter");
  await expectTrials(page, 36, 72);
  await expect(table(page)).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "zh-CN" });

  test("the counts and the button stay in view while a column is changed", async ({ page }) => {
    await choose(page, FINGERS);
    await page.getByLabel("finger2 的用途").scrollIntoViewIfNeeded();
    await expect(counts(page)).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await button(page, "显示结果").tap();
    await expect(line(page)).toContainText("同人比对 18 次，冒充比对 90 次");
  });
});

test("the result stays until its button is pressed, and closing the table forgets the changes", async ({
  page,
}) => {
  await choose(page, LISTS);
  await expectTrials(page, 18, 90);
  await expect(table(page)).toBeHidden();
  for (const [last, genuine, impostor] of [
    ["Close without changes", 18, 90],
    ["Show the result", 90, 18],
  ]) {
    await button(page, "How it was read").click();
    await page.getByLabel("Role of run_true.txt").selectOption("impostor");
    await expect(counts(page)).toContainText("90 genuine, 18 impostor");
    await expectTrials(page, 18, 90);
    await button(page, last).click();
    await expect(table(page)).toBeHidden();
    await expectTrials(page, genuine, impostor);
    await expect(button(page, "How it was read")).toBeFocused();
  }
});

test("the part of a name that is the person can be pressed", async ({ page }) => {
  await choose(page, MATRIX);
  await button(page, "How it was read").click();
  const parts = page
    .getByRole("group", { name: "Row name", exact: true })
    .getByRole("button", { name: "1", exact: true });
  await expect(parts.first()).toHaveAttribute("aria-pressed", "true");
  await expect(table(page)).toContainText("A genuine trial: test_1_1 and user_1");
  const picture = await table(page).locator("path.genuine").getAttribute("d");
  await parts.last().press("Enter");
  await expect(parts.last()).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByTestId("command")).toContainText(/--name-rule (3|last)=/u);
  await expect(table(page).locator("path.genuine")).not.toHaveAttribute("d", picture);
  await expect(parts.last()).toBeFocused();
});

test("where the scores cannot tell, no choice is made for the user", async ({ page }) => {
  await choose(page, { "a.csv": lines(TRIALS.map((t) => [t.score, Number(!t.genuine)])) });
  await expect(page.getByRole("radio")).toHaveCount(2);
  await expect(button(page, "Show the result")).toBeDisabled();
  await page.getByRole("radio", { name: "on line 1 is a genuine trial" }).check();
  await expect(counts(page)).toContainText("18 genuine, 90 impostor");
});

test("a change that fails says why, and can be taken back", async ({ page }) => {
  const rows = labelledRows().map((row, index) => [...row, index ? "fm"[index % 2] : "sex"]);
  await choose(page, { "a.csv": lines(rows) });
  await button(page, "How it was read").click();
  await expect(page.getByLabel("Role of sex")).toHaveValue("ignore");
  await page.getByLabel("Role of sex").selectOption("score");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(button(page, "Show the result")).toBeDisabled();
  await page.getByLabel("Role of sex").selectOption("ignore");
  await expect(counts(page)).toContainText("18 genuine, 90 impostor");
});

test("a preview that has been overtaken is called off", async ({ page }) => {
  await choose(page, LISTS);
  await button(page, "How it was read").click();
  await page.evaluate(() => {
    // No worker hears of the next reading, so it lasts until another replaces it.
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] !== "open") return postMessage.call(this, message, ...rest);
      Worker.prototype.postMessage = postMessage;
      this.terminate = () => (window.wasEnded = true);
    };
  });
  await page.getByLabel("Role of run_true.txt").selectOption("spoof");
  await expect(table(page).getByRole("progressbar")).toBeVisible();
  await page.getByLabel("Role of run_true.txt").selectOption("impostor");
  await button(page, "Show the result").click();
  await expectTrials(page, 90, 18);
  expect(await page.evaluate(() => window.wasEnded)).toBe(true);
});

test("a list waits in the table for the other, and a file can be removed", async ({ page }) => {
  await choose(page, { "run_true.txt": LISTS["run_true.txt"] });
  await expect(table(page)).toContainText("drop another file here");
  await choose(page, { "run_false.txt": LISTS["run_false.txt"] });
  await expectTrials(page, 18, 90);
  await button(page, "How it was read").click();
  await choose(page, SMALL);
  await expect(page.getByLabel("One of 2 systems")).toBeVisible();
  for (const name of Object.keys(LISTS)) await button(page, `Remove ${name}`).click();
  await button(page, "Show the result").click();
  await expectTrials(page, 2, 2);
});

test("a drop that comes while the last is being read loses nothing", async ({ page }) => {
  await page.waitForLoadState("networkidle");
  await page.evaluate((lists) => {
    for (const [name, content] of Object.entries(lists)) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], name));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }
  }, LISTS);
  await expectTrials(page, 18, 90);
});

test("a file that was left waiting is set aside for a good one, and can be put back", async ({ page }) => {
  await choose(page, { "run_true.txt": LISTS["run_true.txt"] });
  await expect(page.getByRole("alert")).toBeVisible();
  await choose(page, SMALL);
  await expectTrials(page, 2, 2);
  await expect(page.locator(".notice")).toContainText("This is read without run_true.txt");
  await button(page, "Put it back").click();
  await expect(button(page, "Remove run_true.txt")).toBeVisible();
});

test("a drop on a result asks, even after a bad one, and either answer can be undone", async ({ page }) => {
  await choose(page, MATRIX);
  await expectTrials(page, 18, 90);
  await choose(page, { "empty.csv": "" });
  await expect(page.getByRole("alert")).toContainText("the file is empty");
  for (const [answer, files] of [
    [/^Add to the result/u, "score.csv + small.csv"],
    [/^Start anew/u, "small.csv"],
  ]) {
    await choose(page, SMALL);
    await page.getByRole("button", { name: answer }).click();
    await expect(line(page).getByRole("heading")).toHaveText(files);
    await button(page, "Undo").click();
    await expect(line(page).getByRole("heading")).toHaveText("score.csv");
  }
  await page.getByRole("textbox", { name: "Accept when score" }).fill("-1");
  await expect(page.getByTestId("far")).toContainText("90 of 90");
});

test("a key completes a result that was read from names, and that can be undone", async ({ page }) => {
  const named = (last) =>
    lines(
      TRIALS.map((trial) => [trial.model, trial.probe, last(trial)]),
      " ",
    );
  await choose(page, { "scores.txt": named(({ score }) => score) });
  await expectTrials(page, 18, 90);
  const isTarget = ({ genuine, person }) => genuine && person > 1;
  await choose(page, { trials: named((trial) => (isTarget(trial) ? "target" : "nontarget")) });
  await expectTrials(page, 15, 93);
  await button(page, "Undo").click();
  await expectTrials(page, 18, 90);
});

test("the scores of embeddings are saved, and read back to the same EER", async ({ page }) => {
  await button(page, "Try it: Embeddings").click();
  const eer = await page.getByTestId("eer").innerText();
  await button(page, "Export").click();
  const saved = await downloaded(page, button(page, "Save the scores"));
  await page.keyboard.press("Escape");
  await choose(page, { "saved.csv": saved });
  await expect(line(page)).toContainText("saved.csv");
  await expectTrials(page, "1,200", "178,500");
  await expect(page.getByTestId("eer")).toHaveText(eer);
});
