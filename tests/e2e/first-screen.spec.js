// The first screen tells one story, in few words, and fits a laptop and a phone.
import { expect } from "@playwright/test";
import { analyse, makeLink } from "../../lib/index.js";
import { normalDraws } from "../engine/random.js";
import { lines } from "../engine/trials.js";
import { button, choose, expectCharts, filesOf, percent, test, thresholdField } from "./site.js";

/** Two simulated recordings of each of ten people, against every person's model. */
const CLASS_EXERCISE = (() => {
  const draw = normalDraws(4);
  const people = Array.from({ length: 10 }, (_, person) => person + 1);
  const rows = people.flatMap((person) =>
    [1, 2].map((take) => [
      `test_${person}_${take}`,
      ...people.map((owner) => ((owner === person ? 0.7 : 0.35) + 0.12 * draw()).toFixed(4)),
    ]),
  );
  return { "score.csv": lines([["", ...people.map((owner) => `user_${owner}`)], ...rows]) };
})();

const conclusion = (page) => page.getByTestId("conclusion");
const slider = (page) => page.locator(".threshold-bar").getByRole("slider");

async function need(page, far) {
  await page.getByLabel("I need FAR under").fill(far);
  await page.keyboard.press("Enter");
}

/** Runs in the page: all the visible text from the header's end to the slider. */
function textAboveSlider() {
  const end = document.querySelector(".threshold-bar [type=range]");
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (
    texts.nextNode() &&
    texts.currentNode.compareDocumentPosition(end) & Node.DOCUMENT_POSITION_FOLLOWING
  )
    if (texts.currentNode.parentElement.checkVisibility()) found.push(texts.currentNode.data);
  return found.join(" ");
}

for (const [locale, unit, most] of [
  ["en-GB", /\S*[\p{L}\d]\S*/gu, 60],
  ["zh-CN", /\p{Script=Han}|[\w.%/]+/gu, 120],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a laptop shows the conclusion, the slider and two whole charts, after few words", async ({
      page,
    }) => {
      await choose(page, CLASS_EXERCISE);
      await expect(conclusion(page)).toContainText("10");
      await expectCharts(page, 4);
      const charts = page.locator(".charts > .chart");
      for (const part of [conclusion(page), slider(page), charts.nth(0), charts.nth(1)])
        await expect(part).toBeInViewport({ ratio: 1 });
      const text = await page.evaluate(textAboveSlider);
      expect(text).toContain(await conclusion(page).innerText());
      expect(text.match(unit).length, text).toBeLessThanOrEqual(most);
    });

    test("a phone shows FAR and FRR first, and cuts off no table", async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await page
        .locator(".examples li", { hasText: /Several systems|多个系统/u })
        .getByRole("button")
        .first()
        .click();
      for (const id of ["conclusion", "far", "frr"])
        await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        const panel = page.getByRole("tabpanel");
        const closed = panel.locator("details:not([open]) > summary");
        while ((await closed.count()) > 0) await closed.first().click();
        await expect(panel.locator("table").first()).toBeVisible();
        await expect(panel.locator("p.note[role=status], .progress")).toHaveCount(0);
        const cutOff = await panel
          .locator("table")
          .evaluateAll((tables) =>
            tables
              .filter((table) => table.parentElement.scrollWidth > table.parentElement.clientWidth)
              .map((table) => table.innerText),
          );
        expect(cutOff).toEqual([]);
      }
    });
  });
}

test("the FAR that is typed leads the conclusion, and the slider goes with it", async ({ page }) => {
  const [{ eerPoint, atFar }] = (await analyse(filesOf(CLASS_EXERCISE), { far: [0.1] })).systems;
  const [{ deploy, falseAccepts }] = atFar;
  const expectOneThreshold = async (point) => {
    await expect(page.getByTestId("far")).toContainText(`${point.falseAccepts} of 180`);
    await expect(conclusion(page)).toContainText(`≥ ${await thresholdField(page).inputValue()}`);
  };
  await choose(page, CLASS_EXERCISE);
  await expect(conclusion(page)).toContainText("The EER is");
  await expectOneThreshold(eerPoint);
  await expect(page.getByRole("row", { name: /^0\.1% /u })).toHaveCount(0);

  await need(page, "10");
  await expect(conclusion(page)).toHaveText(/^For a FAR of 10%, .* with a margin/u);
  await expect(button(page, "FAR 10%: with a margin")).toHaveAttribute("aria-pressed", "true");
  await expectOneThreshold(deploy);
  await button(page, "FAR 10%: just meets it here").click();
  await expect(page.getByTestId("far")).toContainText(`${falseAccepts} of 180`);

  await need(page, "0.1");
  await expect(conclusion(page)).toHaveText(/^A FAR of 0\.1% cannot be measured/u);
  await expect(page.getByRole("row", { name: /^0\.1% /u })).toHaveCount(1);
  await page.reload();
  await expect(page.getByLabel("I need FAR under")).toHaveValue("0.1");
  await need(page, "");
  await expect(conclusion(page)).toHaveText(/^The EER is/u);
});

test("the page opens on the best system, and the conclusion follows another", async ({ page }) => {
  await button(page, "Try it: Several systems").click();
  const expectToldOf = async (words) => {
    await expect(conclusion(page)).toHaveText(words);
    await expect(conclusion(page)).toContainText(`an EER of ${await page.getByTestId("eer").innerText()}`);
  };
  await expectToldOf(/^improved is the better/u);
  await page.locator(".headline").getByLabel("System").selectOption({ label: "baseline" });
  await expectToldOf(/^baseline has .* the best system is improved/u);
});

test("a link keeps the sender's FAR, and on a phone its rates come before a long note", async ({
  page,
  host,
}) => {
  const report = await analyse(filesOf(CLASS_EXERCISE), { far: [0.01, 0.1] });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(await makeLink({ ...report, note: "Words. ".repeat(100) }, host.url));
  await expect(conclusion(page)).toHaveText(/^For a FAR of 1%/u);
  await expect(page.getByTestId("frr")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("I need FAR under").selectOption("0.1");
  await expect(conclusion(page)).toHaveText(/^For a FAR of 10%/u);
  await expect(page.getByTestId("frr")).toContainText(
    percent(report.systems[0].atFar[1].deploy.falseRejects / 20),
  );
});
