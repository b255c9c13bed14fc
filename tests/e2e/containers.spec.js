// Containers are opened in a worker of their own, so what they tell must cross to the page.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { labelledRows } from "../engine/trials.js";
import { sheetXml, workbook } from "../engine/workbook.js";
import { button, choose, test } from "./site.js";

const fixtureBytes = (name) => readFileSync(new URL(`../fixtures/containers/${name}`, import.meta.url));

test("the parts of a Parquet table give one result", async ({ page }) => {
  const names = [1, 0].map((number) => `part-0000${number}-5d1c-c000.snappy.parquet`);
  await choose(page, Object.fromEntries(names.map((name) => [name, fixtureBytes(name)])));
  await expect(page.locator(".reading")).toContainText(/18 genuine.* 90 impostor.*the 2 parts/u);
});

test("a workbook's hidden rows and hidden sheet are named", async ({ page }) => {
  const Scores = sheetXml(labelledRows()).replaceAll(/<row r="[234]"/gu, '$& hidden="1"');
  await choose(page, { "book.xlsx": workbook({ Old: labelledRows(), Scores }, ["Old"]) });
  await expect(page.locator(".reading")).toContainText("3 hidden or filtered rows were read");
  await button(page, "How it was read").click();
  await expect(page.locator("main")).toContainText("book.xlsx/Old");
});
