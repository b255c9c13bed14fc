import { expect } from "@playwright/test";
import { analyse } from "../../lib/index.js";
import {
  faceOrVoice,
  sampleOf,
  smallMatrix,
  TEXTBOOK,
  TEXTBOOK_EER,
  textbookWithRatio,
} from "../../web/page/lesson/data.ts";
import { scriptOf, STEPS } from "../../web/page/lesson/script.ts";
import { en } from "../../web/page/lesson/text/en.ts";
import { storyEn } from "../../web/page/lesson/text/story-en.ts";
import { storyZh } from "../../web/page/lesson/text/story-zh.ts";
import { zh } from "../../web/page/lesson/text/zh.ts";
import {
  button,
  choose,
  thresholdField,
  chooseAfter,
  downloaded,
  expectCharts,
  filesOf,
  MATRIX,
  percent,
  test,
} from "./site.js";

const engine = async (file, options) => (await analyse([file], options)).systems[0];
const shows = (page, id, text) => expect(page.getByTestId(id)).toContainText(String(text));
const slide = (page, label, value) => page.getByRole("slider", { name: label }).fill(String(value));
const seedField = (page, t = en) => page.getByRole("textbox", { name: t.playground.seed, exact: true });
const setThreshold = (page, value) =>
  page.locator(".slider:has([data-testid=threshold]) input").fill(String(value));

async function expectRates(page, { far, frr }) {
  await shows(page, "far", percent(far));
  await shows(page, "frr", percent(frr));
}

const PLAY = {
  async trials(page, t) {
    for (let row = 0; row < 8; row++)
      await page
        .getByRole("checkbox")
        .nth(4 * row + (row >> 1))
        .click();
    await shows(page, "picked", t.trials.allFound);
    await expect(page.getByTestId("impostor-trials")).toHaveText(
      String((await engine(smallMatrix())).impostor),
    );
    await slide(page, t.trials.people, 10);
    await slide(page, t.trials.probes, 0);
    await expect(page.getByTestId("impostor-trials")).toHaveText("999,000");
  },

  async threshold(page) {
    await expectRates(page, { far: 1, frr: 0 });
    for (const [threshold, falseAccepts] of [
      [0.6, 2],
      [0.61, 1],
    ]) {
      await setThreshold(page, threshold);
      const { atThreshold } = await engine(smallMatrix(), { threshold });
      await expectRates(page, atThreshold);
      await expect(page.getByTestId("falseAccepts").locator("b")).toHaveText(String(falseAccepts));
      await expect(page.locator(".dots .mistake")).toHaveCount(falseAccepts + atThreshold.falseRejects);
    }
  },

  async sweep(page, t) {
    await setThreshold(page, 0.5);
    await expectRates(page, (await engine(smallMatrix(), { threshold: 0.5 })).atThreshold);
    await button(page, t.runSweep).click();
    await expectRates(page, { far: 0, frr: 1 });
    await expectCharts(page, 1);
  },

  async roc(page, t) {
    await shows(page, "auc", (await engine(smallMatrix())).auc.toFixed(3));
    await button(page, t.roc.systems[1]).click();
    await shows(page, "auc", "1.000");
    await button(page, t.roc.systems[3]).click();
    await expectCharts(page, 2);
  },

  async denominators(page, t) {
    for (const [place, ratio] of [
      [0, 1],
      [4, 10],
    ]) {
      await slide(page, t.denominators.ratio, place);
      const { atThreshold } = await engine(textbookWithRatio(ratio), { threshold: 0.5 });
      await shows(page, "falseDiscoveryRate", percent(atThreshold.falseDiscoveryRate, 1));
      await shows(page, "falseOmissionRate", percent(atThreshold.falseOmissionRate, ratio === 1 ? 1 : 2));
      for (const id of ["far", "frr"]) await shows(page, id, percent(TEXTBOOK_EER, 1));
    }
    await shows(page, "falseDiscoveryRate", "1,603");
  },

  async grid(page, t) {
    const { eer, eerConventions } = await engine(sampleOf(TEXTBOOK, { genuine: 200, impostor: 2000 }, 4));
    await shows(page, "exact-eer", percent(eer));
    await shows(page, "grid-eer", percent(eerConventions.grid));
    for (const scores of t.grid.scores.slice(1)) {
      const before = await page.getByTestId("exact-eer").innerText();
      await button(page, scores).click();
      await expect(page.getByTestId("exact-eer")).not.toHaveText(before);
      await shows(page, "grid-eer", t.grid.nothing);
    }
  },

  async choose(page, t) {
    const [face, voice] = [false, true].map(faceOrVoice);
    await button(page, t.choose.uses[1]).click();
    await page.getByRole("button", { name: t.choose.cheapest }).click();
    const { minDcf } = await engine(face, { dcf: [{ pTarget: 0.95, cMiss: 1, cFa: 1000 }] });
    await expect(page.getByTestId("threshold")).toHaveText(String(minDcf[0].point.threshold));
    await setThreshold(page, 0.5);
    await button(page, t.choose.systems[1]).click();
    const { atThreshold } = await engine(voice, { threshold: 0.5 });
    await shows(page, "far", percent(atThreshold.far));
    expect([atThreshold.far, (await engine(face, { threshold: 0.5 })).atThreshold.far]).toEqual([
      expect.closeTo(0.5, 1),
      expect.closeTo(0.001, 3),
    ]);
  },

  async data(page, t) {
    await slide(page, t.data.size, 3);
    await button(page, t.data.drawAgain).click();
    await shows(
      page,
      "drawn-eer",
      percent((await engine(sampleOf(TEXTBOOK, { genuine: 300, impostor: 300 }, 2))).eer),
    );
    await shows(page, "rule-of-three", t.data.under("1.0%"));
  },

  async game(page, t) {
    await button(page, t.game.views[1]).click();
    await shows(page, "simulated", t.game.standIns);
    const scores = await downloaded(page, button(page, t.game.download));
    await shows(page, "class-eer", percent((await engine(new File([scores], "score.csv"))).eer));
  },

  async classroom(page, t) {
    await button(page, t.next).click();
    await shows(page, "simulated", t.classroom.simulatedClass("60"));
    const scores = await downloaded(page, button(page, t.game.download));
    expect(String(scores)).toMatch(/^model,probe,label,score\nsimulated-/u);
    await shows(page, "class-eer", percent((await engine(new File([scores], "score.csv"))).eer));
  },

  async playground(page, t) {
    await seedField(page, t).fill("9");
    const homework = await downloaded(page, button(page, t.playground.download));
    await shows(page, "playground-eer", percent((await engine(new File([homework], "score.csv"))).eer));
    await chooseAfter(page, button(page, t.playground.ownFile), MATRIX);
    await shows(page, "playground-eer", percent((await engine(filesOf(MATRIX)[0])).eer));
    await expectCharts(page, 4);
  },

  async glossary(page) {
    await expect(page.locator(".glossary")).toContainText(/FAR.*FMR.*FPR.*Pfa/su);
  },
};

for (const [locale, t, story] of [
  ["en-GB", en, storyEn],
  ["zh-CN", zh, storyZh],
]) {
  test.describe(locale, () => {
    test.use({ locale, contextOptions: { reducedMotion: "reduce" } });

    test("every step shows the engine's numbers, and explains each answer", async ({ page, host }) => {
      await page.goto(`${host.url}#learn`);
      for (const step of STEPS) {
        const { title, question } = story[step];
        await expect(page.locator(".lesson > h1")).toContainText(title);
        await expect(page.locator(".lesson > h1")).toBeFocused();
        await PLAY[step](page, t);
        if (question) await button(page, t.question).click();
        // A wrong answer, then the right one, and then each again after the reveal.
        const right = scriptOf(step).question?.right;
        for (const index of question ? [(right + 1) % 3, right, ...question.answers.keys()] : []) {
          await page.locator(".answer").nth(index).click();
          await shows(page, "feedback", (index === right ? t.right : t.wrong) + question.answers[index][1]);
        }
        if (step !== "glossary") await button(page, t.next).click();
      }
    });
  });
}

test.describe("a step's controls", () => {
  const smooth = (page) => page.getByRole("checkbox", { name: "Smooth" });

  async function setUp(page, host) {
    await page.goto(`${host.url}#learn/playground`);
    await thresholdField(page).fill("0.45");
    await seedField(page).fill("9");
    await smooth(page).check();
  }
  async function expectSetUp(page) {
    await shows(page, "far", "297 of 2,000");
    await expect(seedField(page)).toHaveValue("9");
    await expect(smooth(page)).toBeChecked();
  }
  async function lessonLink(page) {
    await button(page, en.linkButton).click();
    const link = await page.getByTestId("lesson-link").innerText();
    await button(page, "Close").click();
    return link;
  }

  test("survive a reload, both kinds of Back and a visit to Analyse", async ({ page, host }) => {
    await setUp(page, host);
    await page.reload();
    await expectSetUp(page);
    for (const comeBack of [() => page.goBack(), () => button(page, en.back).click()]) {
      await button(page, en.next).click();
      await expect(page.locator(".glossary")).toBeVisible();
      await comeBack();
      await expectSetUp(page);
    }
    await page.getByRole("link", { name: "Analyse" }).click();
    await page.getByRole("link", { name: "Learn" }).click();
    await expectSetUp(page);
  });

  test("are in its link, which applies each time that it is opened or pasted", async ({ page, host }) => {
    await page.goto(`${host.url}#learn/playground`);
    const untouched = await lessonLink(page);
    await setUp(page, host);
    const link = await lessonLink(page);
    const paste = () =>
      page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, link);
    for (const open of [() => page.goto(link), () => page.goto(link), paste]) {
      await seedField(page).fill("10");
      await smooth(page).uncheck();
      await open();
      await expectSetUp(page);
    }
    await seedField(page).fill("11");
    await page.reload();
    await expect(seedField(page)).toHaveValue("11");
    await page.goto(untouched);
    await expect(seedField(page)).toHaveValue("1");
    await expect(smooth(page)).not.toBeChecked();
  });

  test("are in the address, so a bookmark gives the same scores", async ({ page, context, host }) => {
    await page.goto(`${host.url}#learn/playground?beat=1&gm=0.61&gn=100&is=0.11&in=1000`);
    await seedField(page).fill("2026");
    const tab = await context.newPage();
    await tab.goto(page.url());
    const [here, there] = [page, tab].map((each) => downloaded(each, button(each, en.playground.download)));
    expect(String(await there)).toBe(String(await here));
    expect(
      String(await there)
        .trim()
        .split("\n"),
    ).toHaveLength(1101);
    await expect(seedField(tab)).toHaveValue("2026");
  });

  test("do not include one's own file, as the dialog says", async ({ page, host }) => {
    await page.goto(`${host.url}#learn/playground`);
    await chooseAfter(page, button(page, en.playground.ownFile), MATRIX);
    await expect(button(page, en.playground.backToSimulated)).toBeVisible();
    await button(page, en.linkButton).click();
    await expect(page.getByRole("dialog")).toContainText(en.fileNotInLink);
    // Released links must open for ever, and give the same simulated scores.
    await page.goto(`${host.url}#learn/playground?t=0.45&seed=9`);
    await shows(page, "far", "297 of 2,000");
  });
});

test("a student's file agrees with Analyse and the answer key, even if genuine is lower", async ({
  page,
  host,
}) => {
  const seed = "20261234567";
  await page.goto(`${host.url}#learn/playground?gm=0.3&im=0.55`);
  await seedField(page).fill("2026x");
  await expect(page.getByRole("alert")).toContainText("whole number");
  await expect(button(page, en.playground.download)).toBeDisabled();
  await seedField(page).fill(seed);
  const saving = page.waitForEvent("download");
  const scores = await downloaded(page, button(page, en.playground.download));
  expect((await saving).suggestedFilename()).toBe(`score-${seed}.csv`);
  const { eer, higherIsGenuine } = await engine(new File([scores], "score.csv"));
  expect(higherIsGenuine).toBe(false);
  await shows(page, "playground-eer", percent(eer));

  await button(page, en.playground.homework).click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveCount(0);
  await button(page, en.homework.readers[1]).click();
  const seeds = page.getByRole("textbox", { name: en.homework.seeds });
  await seeds.fill(`7\nLi`);
  await expect(page.getByRole("alert")).toContainText("Line 2: “Li”");
  await seeds.fill(`7\n${seed}\n`);
  const key = String(await downloaded(page, button(page, en.homework.download)));
  const [head, ...rows] = key
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const column = (name) => rows.map((row) => row[head.indexOf(name)]);
  expect(column("seed")).toEqual(["7", seed]);
  expect(Number(column("q1_eer")[1])).toBe(eer);

  await page.goto(column("link")[0].replaceAll('"', ""));
  await shows(page, "playground-eer", percent(Number(column("q1_eer")[0])));
  await page.goto(host.url);
  await choose(page, { [`score-${seed}.csv`]: scores });
  await shows(page, "eer", percent(eer));
});

test.describe("the words are about the picture", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("after a wrong answer, Next and Back", async ({ page, host }) => {
    await page.goto(`${host.url}#learn/2?beat=5&t=0.6`);
    await page.locator(".answer").nth(1).click();
    await shows(page, "threshold", "0.61");
    await button(page, en.next).click();
    await button(page, en.back).click();
    await expect(page.getByTestId("threshold")).toHaveText("0.6");
    await expect(page.getByTestId("feedback")).toHaveCount(0);
  });

  test("for a perfect system, and for the cheapest threshold", async ({ page, host }) => {
    await page.goto(`${host.url}#learn/4`);
    await button(page, en.part(4)).click();
    await expect(page.locator(".now")).toContainText("FAR is 0.00% and TAR is 100.00%");
    await page.goto(`${host.url}#learn/7`);
    await expect(page.locator(".now")).toContainText("is cheapest");
    const threshold = await page.getByTestId("threshold").innerText();
    await expect(page.locator(".now")).toContainText(`${threshold} is cheapest`);
    await page.getByRole("slider").first().fill("0.35");
    await page.reload();
    await expect(page.getByTestId("threshold")).toHaveText("0.35");
  });

  for (const [screen, width, height] of [
    ["a phone", 375, 667],
    ["a laptop at 200% zoom", 683, 384],
  ])
    test(`and share the screen of ${screen} with it`, async ({ page, host }) => {
      await page.setViewportSize({ width, height });
      const expectSeen = async (part) => {
        for (const seen of [part, page.locator(".now")]) await expect(seen).toBeInViewport({ ratio: 0.99 });
        const [own, turn] = [await part.boundingBox(), await page.locator(".turn").boundingBox()];
        expect(own.y + own.height).toBeLessThan(turn.y);
      };
      for (const [step, part, chart] of [
        [4, 4, 0],
        [4, 6, 1],
        [5, 2, 1],
      ]) {
        await page.goto(`${host.url}#learn/${step}`);
        await expect(page.locator(".lesson > h1")).toContainText(String(step));
        await button(page, en.part(part)).click();
        await expectSeen(page.locator(".plot").nth(chart));
      }
      await page.goto(`${host.url}#learn/9?beat=3&view=2`);
      await button(page, en.game.simulateImpostor).click();
      await expect(page.getByTestId("verdict")).toBeInViewport({ ratio: 0.99 });
    });
});

test("six presses of Tab reach Next in step 1, and arrows reach every cell", async ({ page, host }) => {
  await page.goto(`${host.url}#learn/1`);
  await expect(page.locator(".lesson > h1")).toBeFocused();
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("checkbox", { checked: true })).toHaveText("0.81");
  for (let press = 2; press <= 6; press++) await page.keyboard.press("Tab");
  await expect(button(page, en.next)).toBeFocused();
});

test("at 200% zoom every tooltip is on the screen", async ({ page }) => {
  await page.setViewportSize({ width: 683, height: 384 });
  await choose(page, MATRIX);
  await expect(page.getByTestId("eer")).toBeVisible();
  const terms = await page.locator(".term > [tabindex]:visible").all();
  expect(terms.length).toBeGreaterThan(8);
  for (const term of terms) {
    await term.focus();
    await expect(page.getByRole("tooltip")).toBeInViewport({ ratio: 1 });
  }
});

test("at 320 px the first step's headings and the lesson's links keep apart", async ({ page, host }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${host.url}#learn`);
  await expect(page.locator(".score-matrix")).toBeVisible();
  const spilling = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length;
  expect(await page.locator(".score-matrix th").evaluateAll(spilling)).toBe(0);
  const glossary = await page.locator(".steps a").last().boundingBox();
  expect((await button(page, en.linkButton).boundingBox()).x).toBeGreaterThanOrEqual(
    glossary.x + glossary.width,
  );
});
