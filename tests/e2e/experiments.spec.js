import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { experiment, FORMS, scored, trialsOf } from "../engine/runs.js";
import {
  button,
  chooseAfter,
  expectAccessible,
  expectCharts,
  percent,
  shareLink,
  test,
  thresholdField,
  unfold,
} from "./site.js";
import { expect } from "@playwright/test";

function written(files) {
  for (const [name, content] of Object.entries(files)) {
    const path = test.info().outputPath(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return test.info().outputPath("exp");
}

const conclusion = (page) => page.getByTestId("conclusion");
const table = (page) => page.locator(".sets tbody");
const farAt = (system, set, threshold) => {
  const impostors = trialsOf(system, set).filter(({ genuine }) => !genuine);
  return percent(impostors.filter(({ score }) => score >= threshold).length / impostors.length);
};

test("a dropped folder is a table whose cells open, and whose link takes its reader's own scores", async ({
  page,
  context,
}) => {
  const folder = written({ ...experiment({ sets: ["dev", "hard"] }), "exp/config.yaml": "rate: 0.1" });
  const browser = await context.newCDPSession(page);
  await button(page, "Choose a folder").waitFor();
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 300,
      y: 300,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  await expect(conclusion(page)).toContainText("epoch_2 has the lowest mean EER");
  await expect(page.getByText("6 of its files held scores, and one was passed over.")).toBeVisible();
  await expectCharts(page, 5);
  await expectAccessible(page);

  await page.getByRole("button", { name: /^epoch_1 on dev: EER/u }).click();
  await thresholdField(page).fill("0.5");
  await expect(page.getByTestId("far")).toContainText(farAt("epoch_1", "dev", 0.5));
  await button(page, "Try the thresholds from dev on the other sets").click();
  await expect(page.getByRole("button", { name: /^epoch_1 on hard: FAR/u })).toContainText(
    farAt("epoch_1", "hard", 0.5),
  );
  await thresholdField(page).fill("1.2");
  await expect(page.getByRole("button", { name: /^epoch_1 on hard: FAR/u })).toContainText(
    farAt("epoch_1", "hard", 1.2),
  );
  // The other sets are judged at that threshold too.
  await page.getByRole("button", { name: /^epoch_1 on hard: EER/u }).click();
  await expect(thresholdField(page)).toHaveValue("1.2");
  await expect(conclusion(page)).toContainText(
    `from dev, ≥ 1.2, the FAR is ${farAt("epoch_1", "hard", 1.2)}`,
  );
  await page.getByRole("button", { name: /^epoch_10 on hard: EER/u }).click();
  await expect(await unfold(page, "Which trials are wrong?")).toContainText("hard-a");
  await button(page, "Remove epoch_2").click();
  await page.getByLabel("Name of epoch_10").fill("ours");
  const seen = await table(page).innerText();

  await page.getByTestId("share").click();
  const reader = await context.newPage();
  await reader.goto(await shareLink(page));
  await expect.poll(() => table(reader).innerText()).toBe(seen);
  await expect(conclusion(reader)).toContainText("On hard, ours is the better of the 2 systems");
  await button(reader, "Add a system…").click();
  await chooseAfter(reader, button(reader, "Choose files"), {
    "mine.txt": FORMS.labelled(scored("hard", 4)),
  });
  await reader.getByRole("button", { name: /^mine on hard: EER/u }).click();
  await expect(conclusion(reader)).toContainText("On hard, mine is the best of the 3 systems");
  await expect(reader.getByRole("button", { name: /^epoch_1 on hard: FAR/u })).toContainText(
    farAt("epoch_1", "hard", 1.2),
  );
  await expect(await unfold(reader, "Which threshold should I use?")).toContainText("1 in 10");
  await reader.reload();
  await expect(conclusion(reader)).toContainText("On hard, mine is the best of the 3 systems");
});

test("a pasted link and a pasted curve stand beside one's own file, and a bad link changes nothing", async ({
  page,
}) => {
  const own = (system) => ({ [`${system}.txt`]: FORMS.labelled(trialsOf(system, "easy")) });
  await chooseAfter(page, button(page, "Choose files"), own("epoch_2"));
  await page.getByTestId("share").click();
  const link = await shareLink(page);
  await page.keyboard.press("Escape");
  await button(page, "Start over").click();
  await chooseAfter(page, button(page, "Choose files"), own("epoch_1"));
  const add = async (pasted) => {
    await button(page, "Add a system…").click();
    await page.getByLabel("Or paste a link").fill(pasted);
    await button(page, "Add").click();
  };
  await add(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await add(link);
  await expect(conclusion(page)).toContainText("epoch_2 is the better of the 2 systems");
  await add("FAR,FRR\n0.01,0.4\n0.1,0.2\n0.3,0.1\n");
  await expect(page.locator(".references")).toContainText("16.67%");
  await expect(page.locator(".systems tbody tr")).toHaveCount(2);
});
