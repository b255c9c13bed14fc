// The conclusion, what a reload keeps, and tables and a report to take away.
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { analyse } from "../../lib/index.js";
import { commandOutput } from "./server.js";
import { labelledRows, lines, TRIALS } from "../engine/trials.js";
import {
  button,
  choose,
  downloaded,
  filesOf,
  MATRIX,
  openTab,
  percent,
  test,
  thresholdField,
} from "./site.js";

const [system] = (await analyse(filesOf(MATRIX))).systems;
const conclusion = (page) => page.getByTestId("conclusion");

test("the page and the command conclude alike", async ({ page }) => {
  const scores = await downloaded(page, button(page, "Download: Several systems"));
  await button(page, "Try it: Several systems").click();
  await expect(conclusion(page)).toContainText("improved is the better of the 2 systems");
  await expect(conclusion(page)).toHaveText(JSON.parse(commandOutput(["-", "--json"], scores)).conclusion);
  await expect(page.getByLabel("Select improved")).toBeChecked();
});

test("the start screen's chart follows a drag and the keys", async ({ page }) => {
  const chart = page.locator(".taster");
  const { x, y, width } = await chart.locator("svg").first().boundingBox();
  await page.mouse.click(x + width - 1, y + 50);
  await expect(chart).toContainText("FAR 0.00%");
  await chart.getByRole("slider").press("Home");
  await expect(chart).toContainText("FRR 0.00%");
});

test("a reload and the logo keep the files and the choices, for that tab alone", async ({
  page,
  context,
  host,
}) => {
  await button(page, "Try it: Several systems").click();
  await page.getByLabel("Name of improved").fill("ours");
  await thresholdField(page).fill("0.41");
  await button(page, "Columns").click();
  await page.getByLabel("AUC", { exact: true }).uncheck();
  await expect(conclusion(page)).toContainText("ours");
  const before = await page.locator(".headline, .readouts, .systems tbody").allInnerTexts();

  await page.getByRole("link", { name: "eerlab" }).click();
  await page.reload();
  await expect
    .poll(() => page.locator(".headline, .readouts, .systems tbody").allInnerTexts())
    .toEqual(before);
  await expect(button(page, "How it was read")).toBeVisible();

  const other = await context.newPage();
  await other.goto(host.url);
  await expect(button(other, "Choose files")).toBeVisible();
  expect(await other.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([
    0,
    [],
  ]);

  await button(page, "Start over").click();
  await page.reload();
  await expect(button(page, "Choose files")).toBeVisible();
});

test("of files too large to keep, a reload keeps the result", async ({ page }) => {
  await choose(page, { "large.csv": lines(labelledRows()) + lines(labelledRows().slice(1)).repeat(6000) });
  const before = await conclusion(page).innerText();
  await page.reload();
  await expect(conclusion(page)).toHaveText(before);
  await expect(page.getByText("too large to keep")).toBeVisible();
});

test("the comparison table has the columns that are picked, and copies and saves as it stands", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Try it: Several systems").click();
  const table = page.locator(".systems");
  await table.getByLabel("Name of baseline").fill("=old");
  await button(table, "Columns").click();
  await table.getByLabel("Add TAR at a FAR of").fill("2");
  await page.keyboard.press("Enter");
  await table.getByLabel("Paired differences").check();
  await expect(button(table, "Δ TAR at FAR ≤ 2%")).toBeVisible();
  await button(table, "EER").click();
  const best = await table.locator("tbody tr:first-child td:nth-child(2) b").innerText();

  await button(table, "Copy or save").click();
  await button(table, "Copy table").click();
  await expect(button(table, "Copied")).toBeVisible();
  const [html, cells] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(["text/html", "text/plain"].map(async (type) => (await item.getType(type)).text()));
  });
  expect(html).toContain(`<b>${best}</b>`);
  expect(
    cells
      .trimEnd()
      .split(/\r?\n/u)
      .map((row) => row.split("\t")[0]),
  ).toEqual(["System", "improved", "'=old"]);

  const word = unzipSync(await downloaded(page, button(table, "Word")));
  expect(strFromU8(word["word/document.xml"])).toContain("Δ TAR at FAR ≤ 2%");
});

test("the grid sweep saves like any table", async ({ page }) => {
  await choose(page, MATRIX);
  await openTab(page, "Every threshold");
  const sweep = page.getByRole("tabpanel");
  await sweep.getByLabel("Thresholds to list").selectOption("grid");
  await sweep.getByLabel("From", { exact: true }).fill("0.4");
  await expect(sweep.locator("tbody td").first()).toHaveText("0.4");
  await button(sweep, "Copy or save").click();
  const accepts = TRIALS.filter((trial) => !trial.genuine && trial.score >= 0.4).length;
  expect(String(await downloaded(page, button(sweep, "CSV")))).toContain(`\r\n0.4,${accepts},`);
});

test("the report is one file, with no script and no request", async ({ page, context }) => {
  await choose(page, MATRIX);
  const concluded = await conclusion(page).innerText();
  await button(page, "Export").click();
  await page.getByLabel("Title").fill("<i>Door</i>");
  await page.getByRole("textbox", { name: "Note to the reader" }).fill("<script>alert(1)</script>");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a web page").click(),
  ]);
  const path = test.info().outputPath("report.html");
  await download.saveAs(path);

  const reader = await context.newPage();
  const requests = [];
  reader.on("request", (request) => requests.push(request.url()));
  await reader.goto(pathToFileURL(path).href);
  await expect(reader.getByRole("heading", { level: 1 })).toHaveText("<i>Door</i>");
  await expect(reader.getByRole("blockquote")).toHaveText("<script>alert(1)</script>");
  await expect(conclusion(reader)).toHaveText(concluded);
  await expect(reader.locator("figure svg")).toHaveCount(5);
  await expect(reader.getByText("18 × 6 matrix")).toBeVisible();
  expect([requests.length, await reader.locator("script").count()]).toEqual([1, 0]);
});

test("a spreadsheet's own clipboard form is read from its text, and not its picture", async ({ page }) => {
  await page.evaluate((rows) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", rows.map((row) => `${row.join("\t")}\r\n`).join(""));
    const cells = rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}</tr>`).join("");
    clipboardData.setData(
      "text/html",
      `<html xmlns:x="urn:schemas-microsoft-com:office:excel"><table>${cells}</table></html>`,
    );
    clipboardData.items.add(
      new File([Uint8Array.of(0x89, 0x50, 0x4e, 0x47)], "image.png", { type: "image/png" }),
    );
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, labelledRows());
  await expect(page.getByTestId("eer")).toHaveText(percent(system.eer));
});
