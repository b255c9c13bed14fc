// What a user waits for on the page. Each step takes a page, readies it, and returns the action to time.
import { button, unfold } from "../e2e/site.js";

/** Until the whole conclusion and the four charts are there, and nothing says that more is on its way. */
export function settled(page) {
  return page.waitForFunction(
    () =>
      document.querySelector("[data-testid=conclusion]") &&
      document.querySelectorAll("canvas[width]").length >= 4 &&
      !document.querySelector("progress, [aria-busy=true], p.note[role=status]"),
  );
}

/** `then` is what shows that the action was taken up. */
const untilSettled = (page, action, then) => async () => {
  await action();
  await page.waitForFunction((text) => document.querySelector("main").textContent.includes(text), then);
  await settled(page);
};

export async function opening(page, { path, isFolder }) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: isFolder ? "Choose a folder" : /^Choose (a )?files?/u }).click(),
  ]);
  return untilSettled(page, () => chooser.setFiles(path), "EER");
}

export const unfolding = (title, then) => async (page) => {
  const has = page.getByRole("heading", { name: title, exact: true, includeHidden: true });
  const tab = await page.locator("[role=tabpanel]", { has }).getAttribute("aria-labelledby");
  const fold = await page.locator("details", { has }).elementHandle();
  const open = (details, id) => {
    document.getElementById(id).click();
    details.open = true;
  };
  return untilSettled(page, () => fold.evaluate(open, tab), then);
};

export const pressing = (title, name, then) => async (page) => {
  const control = await button(await unfold(page, title), name).elementHandle();
  return untilSettled(page, () => control.dispatchEvent("click"), then);
};

export async function requiring(page) {
  const fold = await unfold(page, "Does it meet my requirement?");
  await fold.getByRole("textbox", { name: "FAR at most" }).fill("1");
  return untilSettled(page, () => page.keyboard.press("Enter"), "The requirement is");
}

export async function linkOn(page) {
  await page.getByTestId("share").dispatchEvent("click");
  const link = await page.waitForFunction(() => document.querySelector("[data-testid=share-link]")?.value);
  return link.jsonValue();
}

export const sharing = (page) => () => linkOn(page);

export async function following(page) {
  const link = await linkOn(page);
  await page.goto("about:blank");
  return () => page.goto(link, { waitUntil: "commit" }).then(() => settled(page));
}

/** From a press on the last of these buttons to the download. */
export const saving =
  (...names) =>
  async (page) => {
    for (const name of ["Export", ...names.slice(0, -1)]) await button(page, name).last().click();
    const control = await button(page, names.at(-1)).last().elementHandle();
    await control.waitForElementState("enabled");
    return () => Promise.all([page.waitForEvent("download"), control.dispatchEvent("click")]);
  };
