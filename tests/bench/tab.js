// Measures the built page in Chromium.
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { chromium as findChromium } from "../../.scripts/browsers.js";
import { openLink } from "../../lib/index.js";
import { startServer } from "../e2e/server.js";

export async function startBrowser() {
  const server = await startServer();
  const browser = await chromium.launch({ executablePath: findChromium() || undefined });
  const stop = async () => {
    await browser.close();
    server.stop();
  };
  return { version: browser.version(), newTab: () => Tab.open(browser, server.url), stop };
}

class Tab {
  static async open(browser, url) {
    const tab = new Tab();
    tab.browser = browser;
    tab.page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
    tab.page.setDefaultTimeout(300_000);
    await tab.page.goto(url);
    // A person moves the pointer, which fetches the core, and takes longer than this to find their file.
    await tab.page.mouse.move(10, 10, { steps: 2 });
    await tab.page.waitForTimeout(1000);
    return tab;
  }

  /** Milliseconds from the drop to the frames that show the figures, the charts and the whole conclusion. */
  async drop(paths) {
    await this.page.evaluate(() => {
      window.timing = new Promise((resolve) => {
        const measure = async ({ timeStamp }) => {
          const when = async (isShown) => {
            while (!isShown()) await new Promise(requestAnimationFrame);
            return performance.now() - timeStamp;
          };
          await new Promise(requestAnimationFrame);
          const shows = (selector) => document.querySelector(`${selector}, .reading-table`);
          const ms = await when(() => shows("[data-testid=eer]") && !document.querySelector("progress"));
          const [withCharts, whole] = await Promise.all([
            when(() => document.querySelectorAll("canvas[width]").length >= 4 || shows(".reading-table")),
            when(() => shows("[data-testid=conclusion]")),
          ]);
          resolve({ ms, withCharts, whole });
        };
        addEventListener("change", measure, { once: true });
      });
    });
    await this.page.setInputFiles("input[type=file]", paths);
    const timing = await this.page.evaluate(() => window.timing);
    if (await this.page.locator(".reading-table").count())
      throw new Error(await this.page.locator(".reading-table [role=alert]").first().innerText());
    return timing;
  }

  /** Milliseconds for a worker to stream the files and do nothing with them. */
  async readAlone(paths) {
    await this.page.goto("about:blank");
    await this.page.setContent("<input type=file multiple>");
    await this.page.setInputFiles("input", paths);
    return this.page.evaluate(async () => {
      const drain = async ({ data }) => {
        const start = performance.now();
        for (const file of data) await file.stream().pipeTo(new WritableStream());
        postMessage(performance.now() - start);
      };
      const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = ${drain}`])));
      worker.postMessage([...document.querySelector("input").files]);
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    });
  }

  /** The EER on screen to its last digit, by way of a link. */
  async eer() {
    await this.page.getByTestId("share").click();
    await this.page.waitForFunction(() => document.querySelector("[data-testid=share-link]")?.value);
    return (await openLink(await this.page.getByTestId("share-link").inputValue())).systems[0].eer;
  }

  /** The tab's resident bytes: `VmHWM` at their peak, or `VmRSS` now. Linux only. */
  async memory(field) {
    if (process.platform !== "linux") return NaN;
    const session = await this.browser.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const files = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
    const lines = execFileSync("grep", ["-hs", field, ...files], { encoding: "utf8" });
    return 1024 * Math.max(...lines.match(/\d+/gu).map(Number));
  }

  /** Milliseconds of the page's script for each step of a drag across the first chart. */
  async drag(steps = 120) {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Performance.enable");
    const metric = async (name) =>
      (await session.send("Performance.getMetrics")).metrics.find((entry) => entry.name === name).value;
    const { x, y, width, height } = await this.page.locator(".draggable canvas").first().boundingBox();
    await this.page.mouse.move(x + 80, y + height / 2);
    await this.page.mouse.down();
    const times = [];
    for (let step = 0; step < steps; step++) {
      const before = await metric("TaskDuration");
      await this.page.mouse.move(x + 80 + ((width - 100) * step) / steps, y + height / 2);
      await this.page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      times.push(1000 * ((await metric("TaskDuration")) - before));
    }
    await this.page.mouse.up();
    return times.sort((a, b) => a - b);
  }

  close() {
    return this.page.context().close();
  }
}
