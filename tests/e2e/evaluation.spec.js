import { expect } from "@playwright/test";
import { analyse } from "../../lib/index.js";
import { shortThreshold } from "../../web/engine/base/report.ts";
import { labelledRows, lines } from "../engine/trials.js";
import {
  button,
  choose,
  chooseAfter,
  downloaded,
  filesOf,
  MATRIX,
  openTab,
  percent,
  test,
  thresholdField,
  unfold,
} from "./site.js";

async function openExample(page, options) {
  const files = filesOf({ "a.csv": await downloaded(page, button(page, "Download: Several systems")) });
  await button(page, "Try it: Several systems").click();
  return analyse(files, options);
}

test("a threshold for a FAR target is backed by people, and checked by group", async ({ page }) => {
  const { systems, selected } = await openExample(page, { far: [0.02] });
  const { atFar, people } = systems[selected];
  const deploy = await unfold(page, "Which threshold should I use?");
  await page.getByLabel("I need FAR under").fill("2");
  await page.keyboard.press("Enter");
  const row = deploy.getByRole("row", { name: /^2% /u });
  await expect(row).toContainText(people < 100 ? "no promise" : "95% confidence");
  await button(page.locator(".threshold-bar"), "EER").click();
  await button(row, "Use").click();
  const threshold = shortThreshold(systems[selected], atFar[0].deploy.threshold);
  await expect(thresholdField(page)).toHaveValue(String(threshold));

  const groups = await unfold(page, "Does it work equally for everyone?");
  await groups.getByLabel("Group by").selectOption({ label: "device" });
  const table = groups.getByRole("group", { name: `Groups at the threshold ≥ ${threshold}` });
  await expect(table).toBeVisible();
  const errors = await table.locator("tbody tr:not(:last-child) td:nth-child(2)").allInnerTexts();
  expect(errors.reduce((sum, cell) => sum + Number(/\((\d+) of/u.exec(cell)[1]), 0)).toBe(
    atFar[0].deploy.falseAccepts,
  );
});

test("cancelled resampling can be started again", async ({ page }) => {
  await button(page, "Try it: A score and a label").click();
  await expect(page.getByTestId("conclusion")).toBeVisible();

  // By a racing clock the worker pauses after every resample, which leaves seconds in which to cancel.
  const race = () => {
    let time = performance.now();
    performance.now = () => (time += 50);
  };
  for (const worker of page.workers()) await worker.evaluate(race);
  const sure = await unfold(page, "How sure are these figures?");
  await button(sure, "Cancel").click();
  await button(sure, "Start again").click();
  await expect(sure.getByRole("row", { name: /^EER/u })).toBeVisible();
});

test("systems are compared, sorted, renamed and removed", async ({ page }) => {
  const { systems, differences } = await openExample(page, { intervals: true });
  const comparison = await unfold(page, "Is one system really better?");
  await expect(comparison.locator("tbody").first()).toContainText((100 * differences[0].eer).toFixed(2));
  await expect(comparison.getByRole("row", { name: /^improved .* clearly lower/u })).toBeVisible();

  const table = page.locator(".systems");
  await button(table, "EER").click();
  await expect(table.locator("tbody td:nth-child(2)")).toHaveText([
    percent(systems[1].eer),
    percent(systems[0].eer),
  ]);
  await page.getByLabel("Name of improved").fill("");
  await expect(comparison.getByRole("row", { name: /^improved .* clearly lower/u })).toBeVisible();
  await page.getByLabel("Name of improved").fill("ours");
  await expect(comparison.getByRole("row", { name: /^ours .* clearly lower/u })).toBeVisible();
  await button(table, "Remove baseline").click();
  await expect(page.getByTestId("eer")).toHaveText(percent(systems[1].eer));
});

test("a second file comes in as an eval set, or as another system", async ({ page }) => {
  const second = { "second.csv": lines(labelledRows().slice(0, 61)) };
  const [system] = (await analyse(filesOf(MATRIX), { eval: filesOf(second) })).systems;
  await choose(page, MATRIX);
  const deploy = await unfold(page, "Which threshold should I use?");
  await chooseAfter(page, button(deploy, "Test on an eval set…"), { "score-eval.csv": second["second.csv"] });
  await expect(deploy.getByRole("row", { name: /^Eval/u })).toContainText(
    percent(system.eval.atThreshold.hter),
  );
  await button(page, "Add a system…").click();
  await chooseAfter(page, button(page, "Choose files"), second);
  await openTab(page, "Compare");
  await expect(page.locator(".systems tbody tr")).toHaveCount(2);
  await page.getByLabel("Select score", { exact: true }).check();
  await openTab(page, "Choose a threshold");
  await expect(deploy.getByRole("row", { name: /^Eval/u })).toContainText(
    percent(system.eval.atThreshold.hter),
  );
});

test("paper figures follow their parameters, beside conventions and ranks", async ({ page }) => {
  const [system] = (await analyse(filesOf(MATRIX), { dcf: [{ pTarget: 0.3, cMiss: 1, cFa: 1 }] })).systems;
  await choose(page, MATRIX);
  const paper = await unfold(page, "What do I put in the paper?");
  await paper.getByLabel("Ptarget").first().fill("0.3");
  await page.keyboard.press("Enter");
  await expect(paper.getByRole("row", { name: "P_target 0.3," })).toContainText(
    system.minDcf[0].value.toFixed(4),
  );
  await paper.getByLabel("log-likelihood").check();
  await expect(paper.getByRole("row", { name: /^Cllr/u })).toContainText(system.cllr.toFixed(4));

  const conventions = await unfold(page, "Why does my other tool disagree?");
  await expect(conventions.getByRole("row", { name: "BOSARIS" })).toContainText(
    percent(system.eerConventions.hull, 4),
  );
  const ranks = await unfold(page, "How often is the right person ranked first?");
  await expect(ranks.getByRole("row", { name: "Rank 1 " })).toContainText(percent(system.cmc[0]));
});
