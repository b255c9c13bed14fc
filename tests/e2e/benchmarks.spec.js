import { expect } from "@playwright/test";
import { analyse } from "../../lib/index.js";
import { COUNTERMEASURE, HEAD, namedRows, searches, VERIFIER } from "../engine/benchmarks.js";
import { lines } from "../engine/trials.js";
import {
  button,
  choose,
  chooseAfter,
  expectAccessible,
  filesOf,
  percent,
  shareLink,
  test,
  unfold,
} from "./site.js";

const CM = { "cm.csv": lines([HEAD, ...COUNTERMEASURE]) };
const ASV = { "asv.csv": lines([HEAD, ...VERIFIER]) };
const searchesOf = (seed, probes = 40) => lines(namedRows(searches(seed, { models: 20, probes, takes: 3 })));

async function open(page, files) {
  await choose(page, files);
  await expect(page.getByTestId("eer").first()).toBeVisible();
}

test("a countermeasure is broken down by attack, filtered, and put before a verifier", async ({ page }) => {
  const [{ acrossGroups, tandem }] = (await analyse(filesOf(CM), { group: "attack", asv: filesOf(ASV) }))
    .systems;
  await open(page, CM);
  const groups = await unfold(page, "Does it work equally for everyone?");
  await button(groups, "attack").click();
  await expect(groups.getByRole("row", { name: /^ACER/u })).toContainText(percent(acrossGroups.acer));

  const verifier = await unfold(page, "In front of a verifier");
  await chooseAfter(page, button(verifier, "Add a verifier’s scores"), { "bad.csv": CM["cm.csv"] });
  await expect(page.getByRole("alert")).toContainText("has no spoof rows");
  await expect(page.getByTestId("eer").first()).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const held = new DataTransfer();
    held.items.add(new File([text], "asv.csv"));
    return held;
  }, ASV["asv.csv"]);
  await button(verifier, "Add a verifier’s scores").dispatchEvent("drop", { dataTransfer });
  await expect(verifier.getByRole("row", { name: /2021/u })).toContainText(tandem.minTDcf2021.toFixed(4));
  await expectAccessible(page);
});

test("filters combine, and each can be removed", async ({ page }) => {
  const rows = VERIFIER.map(([score, label], row) => [score, label, `room${row % 3}`]);
  const files = { "a.csv": lines([["score", "label", "room"], ...rows]) };
  const eerOf = async (...values) =>
    percent(
      (await analyse(filesOf(files), { where: values.map((value) => ({ column: "room", value })) }))
        .systems[0].eer,
    );
  await open(page, files);
  const groups = await unfold(page, "Does it work equally for everyone?");
  for (const room of ["room0", "room2"]) {
    await groups.getByLabel("Use only rows with").selectOption({ label: `room = ${room}` });
    await expect(button(groups, `Remove the filter room = ${room}`)).toBeVisible();
  }
  await expect(page.getByTestId("eer").first()).toHaveText(await eerOf("room0", "room2"));
  await button(groups, "Remove the filter room = room0").click();
  await expect(page.getByTestId("eer").first()).toHaveText(await eerOf("room2"));
});

test("a score becomes a chance at a stated share, and accuracy is taken over folds", async ({ page }) => {
  const [{ calibration, folds }] = (await analyse(filesOf(CM), { calibrate: true, folds: 10 })).systems;
  await open(page, CM);
  const meaning = await unfold(page, "What does a score mean?");
  await meaning.getByLabel("Share of trials that are genuine").fill("20");
  await meaning.getByRole("textbox", { name: "Try a score" }).fill("3");
  const chance = 1 / (1 + 4 * Math.exp(-calibration.offset - 3 * calibration.weights[0]));
  await expect(meaning.locator("output")).toContainText(percent(chance, 1));
  await expectAccessible(page);

  const paper = await unfold(page, "What do I put in the paper?");
  await paper.getByLabel("Accuracy over folds").selectOption({ label: "Equal parts, in the file’s order" });
  await expect(paper).toContainText(`${percent(folds.mean)} ± ${percent(folds.std)}`);
});

test("one click fuses two systems, and a link keeps the weights but names nobody", async ({ page }) => {
  const files = { "face.csv": searchesOf(1), "voice.csv": searchesOf(2) };
  const fused = (await analyse(filesOf(files), { fuse: true })).systems[2];
  await open(page, files);
  await expect(await unfold(page, "Who fails?")).toContainText("user_3");
  const fusion = await unfold(page, "Fusion");
  await button(fusion, "Fuse the systems").click();
  await expect(fusion.getByRole("row", { name: /^Fusion/u })).toContainText(percent(fused.eer));

  await page.getByTestId("share").click();
  await page.getByLabel("Who fails, without names").check();
  const reader = await page.context().newPage();
  await reader.goto(await shareLink(page));
  await expect(await unfold(reader, "Fusion")).toContainText("without the people in it");
  await expect(await unfold(reader, "Who fails?")).toContainText("Person 1");
  await expect(reader.locator("body")).not.toContainText("user_");
});

test("systems of different trials are not fused, and the result stays", async ({ page }) => {
  await open(page, { "face.csv": searchesOf(1), "voice.csv": searchesOf(2, 30) });
  const eer = await page.getByTestId("eer").first().innerText();
  await button(await unfold(page, "Fusion"), "Fuse the systems").click();
  await expect(page.getByRole("alert")).toContainText("did not score the same trials");
  await expect(page.getByTestId("eer").first()).toHaveText(eer);
});
