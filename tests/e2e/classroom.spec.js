import { expect } from "@playwright/test";
import { encode } from "uqr";
import { en } from "../../web/page/lesson/text/en.ts";
import { asInCode, countedEer } from "../engine/classroom.js";
import { tap } from "./pad.js";
import { button, choose, expectAccessible, expectCharts, MATRIX, percent, shareLink, test } from "./site.js";

const t = en.classroom;
const shows = (page, id, text) => expect(page.getByTestId(id)).toContainText(text);

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Four students at nearly one pace, each less steady than the last, so that some are confused. */
const STUDENTS = [0, 1, 2, 3].map((student) =>
  [0, 1, 2, 3].map((take) =>
    [375, 150, 500, 480, 520].map((gap, place) =>
      asInCode(gap * (1 + 0.06 * student + 0.04 * (student + 1) * Math.sin(7 * take + 3 * place + student))),
    ),
  ),
);

async function playOnPhone(browser, link, takes) {
  const context = await browser.newContext({ viewport: { width: 375, height: 667 }, hasTouch: true });
  const phone = await context.newPage();
  await phone.goto(link);
  for (const gaps of takes) await tap(phone, gaps, "finger");
  const code = await phone.getByTestId("code").inputValue();
  await phone.close();
  // As when a chat app's browser is closed to send the code, and the QR code is scanned again.
  const again = await context.newPage();
  await again.goto(link);
  await expect(again.getByTestId("code")).toHaveValue(code);
  const tag = await again.getByTestId("tag").innerText();
  await context.close();
  return { code, tag };
}

const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

test("phones play, a chat is pasted, and the EER is what a separate count gives", async ({
  page,
  browser,
  host,
}) => {
  await page.goto(`${host.url}#learn/10`);
  const link = await page.getByTestId("play-link").evaluate(({ href }) => href);
  const coresFetched = () => host.files().filter((file) => file.endsWith(".wasm")).length;
  const coresBefore = coresFetched();
  const [ann, bo, li, wu] = await Promise.all(STUDENTS.map((takes) => playOnPhone(browser, link, takes)));
  expect(coresFetched()).toBe(coresBefore);

  // The cursor is where the lecturer last typed.
  await page.getByLabel("Hosted copy").focus();
  await paste(
    page,
    `10:02:11 From Annabel to Everyone: here (${ann.code}).
     10:02:15 From Boris to Everyone: **${bo.code.toLowerCase()}** is the EER 5%?
     李雷 10:03 老师，我的是${li.code.slice(0, 20)}\n> ${li.code.slice(20)}，谢谢
     Annabel: again ${ann.code}
     Wu: ${wu.code.slice(0, -3)}`,
  );
  await shows(page, "pasted", t.found("3", "1", "1", ""));
  await page.getByRole("textbox", { name: t.paste }).fill(`Wu: sorry! ${wu.code}`);
  await expect(page.getByTestId("students")).toHaveText("4");
  await expect(page.getByRole("textbox", { name: t.paste })).toHaveValue("");
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByTestId("students")).toHaveText("4");
  const kept = await page.evaluate(() => JSON.stringify([sessionStorage, localStorage, location.href]));
  expect(kept).toContain(wu.code);
  expect(kept).not.toMatch(/Annabel|Boris|李雷|sorry/iu);

  const eer = countedEer(STUDENTS);
  expect(eer).toBeGreaterThan(0.05);
  await button(page, en.next).click();
  await expect(page.getByTestId("class-eer")).toHaveText(percent(eer));
  await expect(page.getByTestId("simulated")).toHaveCount(0);
  await expectCharts(page, 2);

  await button(page, en.next).click();
  const threes = STUDENTS.map((_, absent) => countedEer(STUDENTS.toSpliced(absent, 1)));
  await shows(page, "eer-range", `${percent(Math.min(...threes), 1)} – ${percent(Math.max(...threes), 1)}`);

  await button(page, en.next).click();
  await expect(page.getByTestId("recognisedRank").getByRole("listitem").first()).toHaveText(ann.tag);
  await button(page, en.next).click();
  await expect(page.getByTestId("tags").locator("b")).toHaveText(
    [ann, bo, li, wu].map(({ tag }) => tag).sort(),
  );
  await page.getByRole("textbox", { name: t.find }).fill(wu.tag.toLowerCase());
  await shows(page, "found", `${wu.tag} ranks 4 `);
  await expectAccessible(page);

  await button(page, en.next).click();
  const rate = async (id) => parseFloat(await page.getByTestId(id).innerText());
  expect(await rate("searched")).toBeGreaterThan(await rate("far"));

  await button(page, en.game.openInAnalyse).click();
  await shows(page, "eer", percent(eer));
  await page.getByTestId("share").click();
  await page.goto(await shareLink(page));
  await page.reload();
  await shows(page, "eer", percent(eer));
});

test("a copy that phones cannot reach shows a QR code only for a hosted one", async ({ page, host }) => {
  await page.goto(`${host.url}#learn/10?typed=1`);
  const [address, qr] = [page.getByLabel(en.phones.address), page.getByRole("img", { name: en.qrCode })];
  await address.fill("http://localhost:8080/");
  await expect(page.getByText(en.phones.notAnAddress)).toBeVisible();
  await expect(qr).toHaveCount(0);
  await address.fill("https://course.test/eerlab/#learn/3");
  const link = "https://course.test/eerlab/#play/type";
  await expect(page.getByTestId("play-link")).toHaveText(link);
  const dark = encode(link, { ecc: "M", border: 4 }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? [`${x} ${y}`] : [])),
  );
  expect((await qr.locator("path").getAttribute("d")).match(/\d+ \d+/gu)).toEqual(dark);
});

test("a step and a result stand in frames of another page", async ({ page, host }) => {
  const snippet = async () => {
    await page.locator(".embed summary").click();
    await expect(page.getByTestId("embed-snippet")).toHaveValue(/^<iframe/u);
    return page.getByTestId("embed-snippet").inputValue();
  };
  await choose(page, MATRIX);
  const eer = await page.getByTestId("eer").innerText();
  await page.getByTestId("share").click();
  const title = 'Lab "1" <b>&amp;';
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await shareLink(page);
  const ofResult = await snippet();
  await page.goto(`${host.url}#learn/5?beat=2&ratio=10`);
  await button(page, en.linkButton).click();
  const ofStep = await snippet();

  const body = `<h1 style="height: 900px">Week 3</h1>${ofStep}${ofResult}`;
  await page.route("**/week-3.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${host.url}week-3.html`);
  const [step, result] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await shows(step, "falseDiscoveryRate", "41.8%");
  await shows(result, "eer", eer);
  await expect(page.locator("iframe").last()).toHaveAttribute("title", title);
  for (const frame of [step, result]) await expect(frame.locator("header, nav, footer")).toHaveCount(0);
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);

  await button(step, en.showAnswer).click();
  await expect(step.getByTestId("feedback")).toBeVisible();
  await expect(button(step, en.next)).toBeDisabled();
});
