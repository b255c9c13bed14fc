import { expect } from "@playwright/test";
import { labelledRows, lines, scoresOf, TRIALS } from "../engine/trials.js";
import { button, choose, downloaded, test } from "./site.js";

const counts = (page) => page.locator(".reading");
const LISTS = { "run_true.txt": lines(scoresOf(true)), "run_false.txt": lines(scoresOf(false)) };

test("files that arrive one at a time join, and Change swaps the lists", async ({ page }) => {
  for (const [name, content] of Object.entries(LISTS)) {
    await choose(page, { [name]: content });
    await expect(
      page.getByRole("heading", { name: /Waiting for the other file|run_true.txt \+/u }),
    ).toBeVisible();
  }
  await expect(counts(page)).toContainText("18 genuine, 90 impostor");
  await button(page, "Change").click();
  await page.getByLabel("Class of run_true.txt").selectOption("impostor");
  await expect(counts(page)).toContainText("90 genuine, 18 impostor");
});

test("a file that needs no other replaces one that was waiting", async ({ page }) => {
  await choose(page, { "run_true.txt": LISTS["run_true.txt"] });
  await expect(page.getByRole("alert")).toContainText("Waiting");
  await choose(page, { "whole.csv": "score,label\n0.9,1\n0.4,1\n0.5,0\n0.1,0\n" });
  await expect(counts(page)).toContainText("2 genuine, 2 impostor");
});

test("a question marks its columns, and Undo keeps the answer", async ({ page }) => {
  const sides = (number) => [`p${(number + 1) >> 1}`, "LR"[number % 2]];
  await choose(page, {
    "a.csv": lines([
      ["subject1", "finger1", "subject2", "finger2", "score"],
      ...TRIALS.map((t) => [...sides(t.owner), ...sides(t.person), t.score]),
    ]),
  });
  const both = page.getByRole("button", { name: /and “finger1” = “finger2”: 18 genuine, 90 impostor/u });
  await both.focus();
  await expect(page.locator("th.marked")).toHaveCount(4);
  await both.click();
  await button(page, "Change").click();
  await page.getByLabel("Direction").selectOption("lower");
  await expect(counts(page)).toContainText("lower = same person");
  await button(page, "Undo my changes").click();
  await expect(counts(page)).toContainText("18 genuine, 90 impostor · higher = same person");
});

test("one click puts an unused column to use, and a change that fails puts its menu back", async ({
  page,
}) => {
  const rows = labelledRows().map((row, index) => [
    ...row,
    index ? 100 * row[0] : "quality",
    index ? "fm"[index % 2] : "sex",
  ]);
  await choose(page, { "a.csv": lines(rows) });
  await button(page, "Use quality as a system").click();
  await expect(page.getByRole("radio", { name: "Select quality" })).toBeVisible();
  await button(page, "Change").click();
  await page.getByLabel("Role of sex").selectOption("score");
  await button(page, "Keep the result below").click();
  await expect(page.getByLabel("Role of sex")).toHaveValue("ignore");
});

test("a key that arrives after its scores have been read joins them", async ({ page }) => {
  const named = (last) =>
    lines(
      TRIALS.map((trial) => [trial.model, trial.probe, last(trial)]),
      " ",
    );
  await choose(page, { "scores.txt": named(({ score }) => score) });
  await expect(counts(page)).toContainText("18 genuine, 90 impostor");
  const isTarget = ({ genuine, person }) => genuine && person > 1;
  await choose(page, { trials: named((trial) => (isTarget(trial) ? "target" : "nontarget")) });
  await expect(counts(page)).toContainText("15 genuine, 93 impostor");
});

test("the scores of embeddings are saved, and read back to the same EER", async ({ page }) => {
  await button(page, "Try it: Embeddings").click();
  const eer = await page.getByTestId("eer").innerText();
  await button(page, "Export").click();
  const saved = await downloaded(page, button(page, "Save the scores"));
  await page.keyboard.press("Escape");
  await choose(page, { "saved.csv": saved });
  await expect(counts(page)).toContainText("saved.csv");
  await expect(counts(page)).toContainText("1,200 genuine, 178,500 impostor");
  await expect(page.getByTestId("eer")).toHaveText(eer);
});
