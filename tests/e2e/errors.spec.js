import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { PAIRS, pairsCsv, SAMPLES, WRONG } from "../engine/wrong-labels.js";
import {
  button,
  choose,
  chooseAfter,
  downloaded,
  expectAccessible,
  test,
  thresholdField,
  unfold,
} from "./site.js";

/** Each sample's picture has a width of its own, and its sound as many tenths of a second. */
const sizeOf = (sample) => 2 + SAMPLES.indexOf(sample);
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

function picture(width) {
  const pixels = Buffer.alloc(4 * width, 9 * width);
  const head = words(54 + pixels.length, 0, 54, 40, width, 1, 0x20_0001, 0, pixels.length, 0, 0, 0, 0);
  return Buffer.concat([Buffer.from("BM"), head, pixels]);
}

function sound(tenths) {
  const samples = Buffer.alloc(800 * tenths, 128);
  const format = words(16, 0x1_0001, 8000, 8000, 0x8_0001);
  const parts = [
    "RIFF",
    words(36 + samples.length),
    "WAVEfmt ",
    format,
    "data",
    words(samples.length),
    samples,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

function folderOf(name, files) {
  const folder = test.info().outputPath(name);
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

const filesOf = (extension, make) =>
  Object.fromEntries(SAMPLES.map((sample) => [sample + extension, make(sizeOf(sample))]));

async function moveTo(page, threshold) {
  await thresholdField(page).fill(threshold);
  await thresholdField(page).press("Enter");
}

async function openErrors(page, files) {
  await choose(page, files);
  await moveTo(page, "0.5");
  const fold = await unfold(page, "Which trials are wrong?");
  await expect(fold).toContainText("12 false accepts and 2 false rejects at the threshold ≥ 0.5");
  return fold;
}

async function chooseFolder(page, opener, folder) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(folder);
}

async function expectSamples(rows, errors, tag) {
  await expect(rows).toHaveCount(errors.length);
  for (const [place, { model, probe }] of errors.entries()) {
    await rows.nth(place).scrollIntoViewIfNeeded();
    const sizes = (all) => all.map((one) => one.naturalWidth ?? Math.round(10 * one.duration));
    await expect
      .poll(() => rows.nth(place).locator(tag).evaluateAll(sizes))
      .toEqual([sizeOf(model), sizeOf(probe)]);
  }
}

test("each error shows its own two pictures or sounds, and nothing is requested or stored", async ({
  page,
  host,
}) => {
  const fold = await openErrors(page, { "a.csv": pairsCsv() });
  const rows = fold.getByRole("listitem");
  await page.waitForLoadState("networkidle");
  const served = host.files().length;
  const requests = [];
  page.on("request", (request) => request.url().startsWith("blob:") || requests.push(request.url()));

  await chooseFolder(
    page,
    button(fold, "Choose the folder of pictures or sounds"),
    folderOf("faces", filesOf(".bmp", picture)),
  );
  await expectSamples(rows, WRONG.slice(0, 12), "img");
  await button(fold, "Next").click();
  await expectSamples(rows, WRONG.slice(12), "img");
  await button(fold, "Previous").click();

  // Dropped, the folder must not be read as scores.
  const data = { items: [], files: [folderOf("voices", filesOf(".wav", sound))], dragOperationsMask: 1 };
  await rows.first().scrollIntoViewIfNeeded();
  const { x, y } = await rows.first().boundingBox();
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: x + 50, y: y + 100, data });
  await expect(fold).toContainText("24 pictures or sounds in voices");
  await expect(page.locator(".drop-veil")).toHaveCount(0);
  await expectSamples(rows, WRONG.slice(0, 12), "audio");
  await rows.first().press("Enter");
  await expect
    .poll(() =>
      rows
        .first()
        .locator("audio")
        .last()
        .evaluate((audio) => audio.played.length),
    )
    .toBe(1);

  const faulty = { "cy/1.bmp": "no picture", "cy/2.bmp": picture(2), "cy/2.png": picture(2) };
  await chooseFolder(page, button(fold, "Choose another folder"), folderOf("faulty", faulty));
  await fold.getByLabel("Show").selectOption("False rejects");
  await expect(rows).toHaveCount(2);
  await rows.first().scrollIntoViewIfNeeded();
  for (const reason of ["cannot show faulty/cy/1.bmp", "2 files fit this name", "No file of this name"])
    await expect(fold).toContainText(reason);
  await expectAccessible(page, ".media-drop");

  expect(requests).toEqual([]);
  expect(host.files()).toHaveLength(served);
  await page.reload();
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("faulty");
  await expect(await unfold(page, "Which trials are wrong?")).toContainText("Choose the folder");
});

test("a file that two samples could mean is shown for neither", async ({ page }) => {
  const fold = await openErrors(page, { "a.csv": pairsCsv() });
  await chooseFolder(
    page,
    button(fold, "Choose the folder of pictures or sounds"),
    folderOf("flat", { "2.bmp": picture(2) }),
  );
  await fold.getByRole("list").scrollIntoViewIfNeeded();
  await expect(fold).toContainText("flat/2.bmp could also be another sample");
  await expect(fold.locator("img")).toHaveCount(0);
});

test("suspects lead to their errors, and marks outlive a threshold, a reload, another reading and a file", async ({
  page,
}) => {
  page.on("dialog", (dialog) => dialog.accept());
  const fold = await openErrors(page, { "a.csv": pairsCsv() });
  const rows = fold.getByRole("listitem");
  await fold.getByText("Which labels may be wrong?").click();
  await button(fold.getByRole("row", { name: "gus and hal" }), "Show errors").click();
  await expect(rows).toHaveCount(9);
  expect(
    String(await downloaded(page, button(fold, "Save as CSV")))
      .trim()
      .split("\n"),
  ).toHaveLength(10);

  await rows.first().focus();
  for (const key of ["m", "ArrowDown", "m", "ArrowDown", "m", "m", "End", "m"])
    await page.keyboard.press(key);
  const far = fold.getByRole("row", { name: /^FAR/u });
  await expect(far).toContainText(/12 of 252.*9 of 249/u);
  await expect(fold).toContainText("Checking only the errors flatters a system");
  await expect(page.getByTestId("far")).toContainText("4.76%");
  await expectAccessible(page, ".media-drop");

  await moveTo(page, "0.99");
  await expect(far).toContainText(/0 of 252.*0 of 249/u);
  await page.reload();
  await expect(await unfold(page, "Which trials are wrong?")).toContainText("3 marks");
  const saved = await downloaded(page, button(fold, "Save marks"));
  await button(fold, "Remove all").click();
  await expect(far).toHaveCount(0);

  await button(page, "Start over").click();
  await openErrors(page, { "b.csv": pairsCsv({ pairs: PAIRS.toReversed() }) });
  await chooseAfter(page, button(fold, "Load marks"), { "marks.csv": saved });
  await expect(far).toContainText(/12 of 252.*9 of 249/u);
  await fold.getByLabel("Show").selectOption("Marked trials");
  await expect(fold.getByRole("button", { pressed: true })).toHaveCount(3);
});
