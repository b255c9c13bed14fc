// The reading table's controls for curves, shards and groups.
import { expect } from "@playwright/test";
import { lines, TRIALS } from "../engine/trials.js";
import { button, choose, expectAccessible, test, unfold } from "./site.js";

test("two unheaded columns become a curve, whose columns and unit can be changed", async ({ page }) => {
  await choose(page, { "paper.txt": "0.001 0.4\n0.05 0.1\n0.2 0.05\n0.5 0.01\n" });
  await page.getByRole("radio", { name: "FAR in column 1, FRR in column 2" }).check();
  await expect(page.getByRole("status").filter({ hasText: "a curve of 4 points" })).toBeVisible();
  await expect(page.getByLabel("Role of Column 2")).toHaveValue("frrColumn");
  await expectAccessible(page);
  await page.getByLabel("The rates are").selectOption("percent");
  await expect(page.getByTestId("command")).toContainText("--far-column 1 --frr-column 2 --rates percent");
  await page.getByLabel("The rates are").selectOption("fraction");
  await button(page, "Show the result").click();
  await expect(page.getByRole("cell", { name: "8.75%" })).toBeVisible();
});

test("shards are pooled by a switch, and grouped by two columns", async ({ page }) => {
  const rows = TRIALS.map((trial, k) => [
    trial.score,
    Number(trial.genuine),
    "fm"[k % 2],
    k % 5 ? "old" : "young",
  ]);
  const shard = (some) => lines([["score", "label", "sex", "age"], ...some]);
  await choose(page, { "run_0.csv": shard(rows.slice(0, 50)), "run_1.csv": shard(rows.slice(50)) });
  await button(page, "How it was read").click();
  await page.getByLabel("These files are parts of one system").check();
  await expect(page.getByTestId("counts")).toContainText("18 genuine, 90 impostor");
  await page.getByText("More settings").click();
  const table = page.getByRole("region", { name: "How the files are read" });
  await table.getByLabel("Group by").selectOption({ label: "sex" });
  await table.getByLabel("and by").selectOption({ label: "age" });
  await expect(page.getByTestId("command")).toContainText(/--group \S+:3 --group \S+:4 --pool/u);
  await button(page, "Show the result").click();
  await unfold(page, "Does it work equally for everyone?");
  await expect(page.getByRole("row", { name: /^f \/ young/u })).toBeVisible();
});
