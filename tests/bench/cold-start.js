// A first visit, with an empty cache, on a slow connection and a slow processor.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { analyse, makeLink } from "../../lib/index.js";
import { DIST, filesOf, MATRIX, uploads } from "../e2e/site.js";
import { settled } from "./waits-page.js";

/** Lighthouse's slow 4G and its mid-range phone. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const SLOWDOWN = 4;
const LAPTOP = { viewport: { width: 1366, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const TYPES = { ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** A host that gzips, as GitHub Pages does, and counts what it sends. */
async function startHost() {
  const paths = ["index.html", ...readdirSync(new URL("assets", DIST)).map((name) => `assets/${name}`)];
  const files = new Map(paths.map((path) => [`/${path}`, gzipSync(readFileSync(new URL(path, DIST)))]));
  const host = { bytes: 0 };
  host.server = createServer(({ url }, response) => {
    const headers = { "content-encoding": "gzip", "content-type": TYPES[extname(url)] ?? "text/html" };
    host.bytes += files.get(url)?.length ?? 0;
    response.writeHead(files.has(url) ? 200 : 404, headers).end(files.get(url));
  });
  await once(host.server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, { url: `http://127.0.0.1:${host.server.address().port}/index.html` });
}

const showing = (selector) => (page) =>
  page.waitForFunction((wanted) => Boolean(document.querySelector(wanted)), selector);

/** Each is timed from the request for the page. The file is chosen as soon as the start screen shows. */
const VISITS = {
  "start screen": { device: LAPTOP, until: showing(".drop-target") },
  "a file": {
    device: LAPTOP,
    async until(page) {
      await showing(".drop-target")(page);
      await page.setInputFiles("input[type=file]", uploads(MATRIX));
      await settled(page);
    },
  },
  "a link on a phone": {
    device: PHONE,
    addressAt: async (url) => makeLink(await analyse(filesOf(MATRIX)), url),
    until: settled,
  },
  "the lesson on a phone": {
    device: PHONE,
    addressAt: (url) => `${url}#learn/4`,
    until: showing("canvas[width]"),
  },
};

async function visit(tab, host, { device, addressAt = (url) => url, until }) {
  const address = await addressAt(host.url);
  const page = await tab.browser.newPage(device);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  host.bytes = 0;
  const start = performance.now();
  await page.goto(address, { waitUntil: "commit" });
  await until(page);
  const ms = performance.now() - start;
  // A finger on the screen must not start what only a file needs.
  if (device.hasTouch) await page.touchscreen.tap(5, 300);
  await page.waitForTimeout(1000);
  const outcome = { ms: Math.round(ms), kB: Math.round(host.bytes / 1000), workers: page.workers().length };
  await page.context().close();
  return outcome;
}

export async function timeColdStarts(browser, rounds) {
  const [host, tab] = [await startHost(), await browser.newTab()];
  const rows = [];
  for (const [name, how] of Object.entries(VISITS)) {
    const runs = [];
    while (runs.length < rounds) runs.push(await visit(tab, host, how));
    rows.push({ visit: name, ...runs.sort((a, b) => a.ms - b.ms)[rounds >> 1] });
  }
  await tab.close();
  host.server.close();
  return rows;
}
