// What parsing in two workers could gain: each takes half of the rows, and their sorted scores are merged.
import { readFileSync } from "node:fs";
import { filesOf, median } from "./speed.js";

const LIB = new URL("../../lib/", import.meta.url);

/** Runs in a worker. Sorted doubles, as many as the half has distinct scores, stand for what it would send. */
async function work({ data: { file, distinct } }) {
  const { analyse } = await import(`${origin}/index.js`);
  await analyse([file], { sections: [] });
  const sorted = new Float64Array(distinct);
  for (let at = 0; at < distinct; at++) sorted[at] = at + Math.random();
  postMessage(sorted, [sorted.buffer]);
}

/** Runs in the page. */
async function timeWith({ code, count, distinct }) {
  const [whole] = document.querySelector("input").files;
  const workers = Array.from({ length: count }, () => new Worker(URL.createObjectURL(new Blob([code]))));
  const askAll = (fileFor, size) =>
    Promise.all(
      workers.map((worker, index) => {
        worker.postMessage({ file: new File(fileFor(index), "scores.csv"), distinct: size });
        return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
      }),
    );
  const lineAfter = async (at) => at + (await whole.slice(at, at + 99).text()).indexOf("\n") + 1;
  const [head, middle] = await Promise.all([2e6, whole.size >> 1].map(lineAfter));
  await askAll(() => [whole.slice(0, head)], 0);

  const halves = [[whole.slice(0, middle)], ["score,label\n", whole.slice(middle)]];
  const start = performance.now();
  const [first, second] = await (count === 1
    ? askAll(() => [whole], 0)
    : askAll((half) => halves[half], distinct));
  const merged = new Float64Array(2 * first.length);
  for (let a = 0, b = 0; a < first.length && b < first.length;)
    merged[a + b] = first[a] < second[b] ? first[a++] : second[b++];
  return performance.now() - start;
}

export async function twoWorkers(browser, rounds) {
  const time = async (name, count, distinct) => {
    const tab = await browser.newTab();
    await tab.page.context().route("**/*", (route) => {
      const path = new URL(route.request().url()).pathname.slice(1);
      return route.fulfill(
        path
          ? { contentType: "text/javascript", body: readFileSync(new URL(path, LIB)) }
          : { contentType: "text/html", body: "<input type=file>" },
      );
    });
    await tab.page.reload();
    await tab.page.setInputFiles("input", filesOf(name));
    const ms = await tab.page.evaluate(timeWith, { code: `onmessage = ${work}`, count, distinct });
    await tab.close();
    return ms;
  };
  const rows = [];
  for (const [name, distinct] of [
    ["10M", 555_000],
    ["17-digit", 5_000_000],
  ]) {
    const runs = [];
    for (let round = 0; round < rounds; round++)
      runs.push([await time(name, 1), await time(name, 2, distinct)]);
    rows.push({
      rows: name,
      "one, ms": Math.round(median(runs.map(([one]) => one))),
      "two, ms": Math.round(median(runs.map(([, two]) => two))),
      "two ÷ one": median(runs.map(([one, two]) => two / one)).toFixed(2),
    });
  }
  return rows;
}
