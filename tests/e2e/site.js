import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { lines, matrixRows } from "../engine/trials.js";

export const DIST = new URL("../../dist/", import.meta.url);
const SUB_PATH = "/some/course/";
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css" };

/** The plainest of static hosts: a sub-path, no special headers, not even a type for the core. */
async function startHost() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const [address] = request.url.split("?");
    const path = address.startsWith(SUB_PATH) ? address.slice(SUB_PATH.length) || "index.html" : "-";
    readFile(new URL(path, DIST)).then(
      (bytes) =>
        response.writeHead(200, { "content-type": TYPES[path.split(".").pop()] ?? "text/plain" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const files = () => requests.map((request) => request.replace(`GET ${SUB_PATH}`, "") || "index.html");
  return { server, files, url: `http://127.0.0.1:${server.address().port}${SUB_PATH}` };
}

/** `page` opens at the site, and a test fails on any uncaught error in it. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.server.close();
  },
  page: async ({ page, host }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(host.url);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const MATRIX = { "score.csv": lines(matrixRows()) };
export const percent = (rate, decimals = 2) => `${(100 * rate).toFixed(decimals)}%`;
export const filesOf = (files) => Object.entries(files).map(([name, content]) => new File([content], name));
export const uploads = (files) =>
  Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  }));
export const choose = (page, files) => page.setInputFiles("input[type=file]", uploads(files));
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const thresholdField = (page) => page.getByRole("textbox", { name: "Accept when score" });

export const openTab = (page, name) => page.getByRole("tab", { name }).click();

/** Opens a fold, and the tab that it stands in. */
export async function unfold(page, title) {
  const has = page.getByRole("heading", { name: title, exact: true, includeHidden: true });
  const tab = await page.locator("[role=tabpanel]", { has }).getAttribute("aria-labelledby");
  await page.locator(`[id="${tab}"]`).click();
  const fold = page.locator("details", { has });
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
  return fold;
}

export async function chooseAfter(page, opener, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(uploads(files));
}

export async function downloaded(page, opener) {
  const [download] = await Promise.all([page.waitForEvent("download"), opener.click()]);
  return readFile(await download.path());
}

export async function shareLink(page) {
  await expect(page.getByTestId("share-link")).toHaveValue(/#r2\./u);
  return page.getByTestId("share-link").inputValue();
}

/** Runs in the page: how many charts have a coloured curve on them. */
export function countDrawnCharts() {
  return [...document.querySelectorAll("canvas")].filter((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let coloured = 0;
    for (let at = 0; at < data.length; at += 4)
      coloured += Number(data[at + 3] > 200 && Math.abs(data[at] - data[at + 2]) > 40);
    return coloured > 100;
  }).length;
}

export const expectCharts = (page, count) => expect.poll(() => page.evaluate(countDrawnCharts)).toBe(count);

export async function expectAccessible(page, part = "html") {
  // The page has no frames, so axe needs no second page in which to join their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.include(part).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
}
