import { expect } from "@playwright/test";
import { analyse } from "../../lib/index.js";
import { labelledRows, lines, naiveSweep, scoresOf, TRIALS } from "../engine/trials.js";
import { workbook } from "../engine/workbook.js";
import {
  button,
  choose,
  downloaded,
  expectCharts,
  filesOf,
  MATRIX,
  openTab,
  percent,
  test,
  thresholdField,
  unfold,
} from "./site.js";

const [system] = (await analyse(filesOf(MATRIX))).systems;
const expectEer = (page, eer = system.eer) => expect(page.getByTestId("eer")).toHaveText(percent(eer));

async function expectCountsAt(page, threshold) {
  const point = naiveSweep().findLast((other) => (other.threshold ?? Infinity) >= threshold);
  await expect(page.getByTestId("far")).toContainText(` ${point.falseAccepts} of 90`);
  await expect(page.getByTestId("frr")).toContainText(` ${point.falseRejects} of 18`);
  await unfold(page, "Counts and other rates");
  await expect(page.getByTestId("trueAccepts").locator("b")).toHaveText(String(18 - point.falseRejects));
}

test("a file dropped anywhere gives the reading, the figures and four charts", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "score.csv"));
    return transfer;
  }, MATRIX["score.csv"]);
  await page.dispatchEvent("footer", "drop", { dataTransfer });
  await expectEer(page);
  await expect(page.locator(".reading")).toContainText(
    "score.csv · 18 genuine and 90 impostor trials of 6 people",
  );
  await expectCharts(page, 4);
  expect(new URL(page.url()).hash).toBe("");
});

test("two lists, a workbook and pasted cells give the same", async ({ page }) => {
  await choose(page, { "genuine.txt": lines(scoresOf(true)), "impostor.txt": lines(scoresOf(false)) });
  await expectEer(page);
  await button(page, "Start over").click();
  await choose(page, { "book.xlsx": workbook({ Scores: labelledRows() }) });
  await expectEer(page);
  await button(page, "Start over").click();
  await button(page, "Paste cells or a link").click();
  await page.getByRole("textbox").fill(lines(labelledRows(), "\t"));
  await button(page, "Open").click();
  await expectEer(page);
});

for (const name of ["A score matrix", "A score and a label", "Several systems"]) {
  test(`the example “${name}” shows what its download gives`, async ({ page }) => {
    const template = await downloaded(page, button(page, `Download: ${name}`));
    await button(page, `Try it: ${name}`).click();
    const { systems } = await analyse(filesOf({ "a.csv": template }));
    await expectEer(page, Math.min(...systems.map(({ eer }) => eer)));
  });
}

test("one threshold follows typing, keys, jumps and dragging", async ({ page }) => {
  await choose(page, MATRIX);
  const field = thresholdField(page);
  await field.fill("0.405");
  await expectCountsAt(page, 0.405);

  const next = naiveSweep().findLast(({ threshold }) => threshold > 0.405).threshold;
  await field.press("ArrowUp");
  await expect(field).toHaveValue(String(next));

  await page.getByLabel("I need FAR under").fill("10");
  await page.keyboard.press("Enter");
  await button(page, "FAR 10%: just meets it here").click();
  await expectCountsAt(page, system.atFar[0].threshold);

  await expectCharts(page, 5);
  const pictures = () =>
    page.evaluate(() => [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  await page.evaluate(() => scrollTo(0, 0));
  const { x, y } = await page.locator("canvas").first().boundingBox();
  await page.mouse.move(x + 300, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 100, { steps: 3 });
  await page.mouse.up();
  await expect
    .poll(async () => Number(await field.inputValue()))
    .toBeLessThan(system.atFar[0].threshold - 0.05);
  await expect(async () => expectCountsAt(page, Number(await field.inputValue()))).toPass();
  expect((await pictures()).filter((picture) => before.includes(picture))).toHaveLength(0);
});

test("switches and zoom redraw a chart, and leave the figures alone", async ({ page }) => {
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  const chart = page.locator("figure").first();
  const picture = () => chart.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  for (const control of [
    chart.getByLabel("Smooth"),
    chart.getByLabel("Log axis"),
    button(chart, "Zoom in"),
    button(chart, "Reset"),
  ]) {
    const before = await picture();
    await control.click();
    await expect.poll(picture).not.toBe(before);
  }
  await expect(chart).toContainText("FAR (smoothed)");
  await expectEer(page);
});

test("the sweep table follows the user's grid", async ({ page }) => {
  await choose(page, MATRIX);
  await openTab(page, "Every threshold");
  const sweep = page.getByRole("tabpanel");
  await sweep.getByLabel("Thresholds to list").selectOption("grid");
  for (const [name, value] of [
    ["From", "0.3"],
    ["To", "0.6"],
    ["Step", "0.1"],
  ])
    await sweep.getByLabel(name, { exact: true }).fill(value);
  const accepts = [0.3, 0.4, 0.5, 0.6].map((threshold) =>
    String(scoresOf(false).filter((score) => score >= threshold).length),
  );
  await expect(sweep.locator("tbody td:nth-child(2)")).toHaveText(accepts);
});

test("bad input names its cause, and the result stays", async ({ page }) => {
  await choose(page, MATRIX);
  await expectEer(page);
  await choose(page, { "bad.csv": lines(labelledRows().with(20, ["<img src=x>", "genuine"])) });
  await expect(page.getByRole("alert")).toContainText(
    "bad.csv, line 21: “<img src=x>” stands where a score should be",
  );
  await thresholdField(page).fill("0.405");
  await expectCountsAt(page, 0.405);
});

test("another encoding leads on to a question, one at a time", async ({ page }) => {
  await choose(page, {
    "d.csv": Buffer.from(`\ufeff${lines(TRIALS.map((t) => [-t.score, Number(t.genuine)]))}`, "utf16le"),
  });
  await page.getByRole("radio", { name: "Read as UTF-16" }).check();
  await button(page, "Next question").click();
  await page.getByRole("radio", { name: "They are distances" }).check();
  await button(page, "Show the result").click();
  await expectEer(page);
  await expect(page.locator(".reading")).toContainText("a lower score means the same person");
});

test("the reading table makes another column the truth", async ({ page }) => {
  const rows = [
    ["score", "label", "second_opinion"],
    ...TRIALS.map((t, row) => [t.score, Number(t.genuine), Number(t.genuine || row === 1)]),
  ];
  await choose(page, { "a.csv": lines(rows) });
  await button(page, "How it was read").click();
  await page.getByLabel("Role of second_opinion").selectOption("label");
  await button(page, "Show the result").click();
  await expect(page.locator(".reading")).toContainText("19 genuine and 89 impostor");
});

test("Cancel stops a reading, and the next file opens", async ({ page }) => {
  await page.evaluate(() => {
    // The worker never hears of this file, so the reading lasts until it is cancelled.
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.argumentList?.[0]?.value?.[0]?.name !== "slow.csv")
        postMessage.call(this, message, ...rest);
    };
  });
  await choose(page, { "slow.csv": "1" });
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await choose(page, MATRIX);
  await expectEer(page);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is Chinese until it is switched", async ({ page }) => {
    await choose(page, { "a.csv": "" });
    await expect(page.getByRole("alert")).toContainText(/a\.csv.*空/u);
    await button(page, "English").click();
    await expect(page.getByRole("alert")).toContainText("the file is empty");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
