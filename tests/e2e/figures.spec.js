import { expect } from "@playwright/test";
import { button, choose, downloaded, expectAccessible, expectCharts, MATRIX, test } from "./site.js";

const editorIn = (page) => page.getByRole("dialog", { name: "Save a figure", exact: true });

/** What a browser's XML parser makes of an SVG. */
const parsed = (page, svg) =>
  page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    const attribute = (name) => picture.documentElement.getAttribute(name);
    return {
      unwanted: picture.querySelectorAll("parsererror, image, script, a").length,
      words: [...picture.querySelectorAll("text")].map(({ textContent }) => textContent),
      size: [attribute("width"), attribute("height")],
      font: attribute("font-family"),
    };
  }, String(svg));

test("the editor saves what it shows as SVG, PNG and PDF, and copies it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await choose(page, { ...MATRIX, "<a>&b.csv": MATRIX["score.csv"] });
  await button(page, "Export").click();
  await button(page.getByRole("dialog"), "DET").click();
  const editor = editorIn(page);
  await editor.getByLabel("Unit").selectOption("in");
  await editor.getByLabel("Width").fill("4");
  await editor.getByLabel("Height").fill("3");
  await editor.getByRole("combobox", { name: "Font" }).selectOption("times");
  await editor.getByLabel("x axis").fill("FMR\ufffe(%)");
  await editor.getByRole("checkbox", { name: "EER" }).uncheck();
  await expectAccessible(page);

  const svg = await downloaded(page, button(editor, "SVG"));
  expect(decodeURIComponent(await editor.getByRole("img").getAttribute("src"))).toContain(String(svg));
  expect(await parsed(page, svg)).toEqual({
    unwanted: 0,
    words: expect.arrayContaining(["FMR (%)", "False reject rate (%)", "<a>&b", "score"]),
    size: ["288pt", "216pt"],
    font: expect.stringMatching(/^'Times New Roman'/u),
  });

  const png = await downloaded(page, button(editor, "PNG"));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([4 * 600, 3 * 600]);
  // Eight bits each of red, green and blue, with no alpha channel.
  expect([...png.subarray(24, 26)]).toEqual([8, 2]);
  // 23,622 dots a metre each way, and the checksum that zlib gives for that.
  expect(png.subarray(33, 54).toString("hex")).toBe("000000097048597300005c4600005c460114944341");
  expect(String(await downloaded(page, button(editor, "PDF")))).toMatch(
    /^%PDF.*\/MediaBox \[0 0 288\.? 216\.?\]/su,
  );

  await button(editor, "Copy picture").click();
  await expect(button(editor, "Copied")).toBeVisible();
  const pasted = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType("image/png"))).width;
  });
  expect(pasted).toBe(4 * 600);

  await editor.getByLabel("Language").selectOption("zh");
  await expect(button(editor, "PDF")).toBeDisabled();
  await expect(editor).toContainText("The PDF cannot hold Chinese text");
  expect((await parsed(page, await downloaded(page, button(editor, "SVG")))).words).toContain(
    "错误拒绝率（%）",
  );
});

test("a figure starts from the zoom on screen", async ({ page }) => {
  await choose(page, MATRIX);
  await expectCharts(page, 4);
  const chart = page.locator("figure").first();
  for (let step = 0; step < 3; step++) await button(chart, "Zoom in").click();
  await button(chart, "Save figure").click();
  const editor = editorIn(page);
  const ends = ["x from", "x to"].map((name) => editor.getByLabel(name));
  const span = async (read) => Number(await read(ends[1])) - Number(await read(ends[0]));
  const whole = await span((field) => field.getAttribute("placeholder"));
  expect((await span((field) => field.inputValue())) / whole).toBeCloseTo(1.6 ** -3, 1);
  await button(editor, "Fit the axes to the data").click();
  await expect(ends[0]).toHaveValue("");
});

test("typed labels outlast every other change, and a system keeps its name in the next figure", async ({
  page,
}) => {
  await choose(page, { ...MATRIX, "other.csv": MATRIX["score.csv"] });
  await button(page, "Save figure").first().click();
  const editor = editorIn(page);
  const shown = async () => decodeURIComponent(await editor.getByRole("img").getAttribute("src"));
  await editor.getByRole("textbox", { name: /^FAR/u }).fill("FMR");
  await editor.getByLabel("y axis").fill("Errors");
  await editor.getByLabel("Smooth the curves").check();
  await editor.getByLabel("Log axis").check();
  await editor.getByRole("checkbox", { checked: false, name: /^(score|other)$/u }).click();
  await editor.getByLabel("Language").selectOption("zh");
  await editor.getByRole("combobox", { name: "Chart", exact: true }).selectOption("roc");
  await editor.getByRole("textbox", { name: "other" }).fill("Ours");
  await editor.getByRole("combobox", { name: "Chart", exact: true }).selectOption("det");
  expect(await shown()).toContain(">Ours（EER");

  await page.reload();
  await button(page, "Save figure").first().click();
  expect(await shown()).toMatch(/>Errors<.*>FMR</su);
  await button(editor, "Restore the usual labels").click();
  expect(await shown()).not.toMatch(/Errors|FMR/u);
});
