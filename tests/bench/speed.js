// The page against native Python, on the same files, in turn.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, condaEnvironment } from "../../.scripts/toolchain.js";

const here = (name) => join(import.meta.dirname, name);
const ORDERS = ["sorted", "reversed", "equal", "outlier"];

/** Each names the workload that it is compared with, or is timed against the peers. */
export const WORKLOADS = {
  "1M": {},
  "10M": {},
  "17-digit": {},
  "half-genuine": {},
  matrix: { shape: "matrix" },
  named: { shape: "named" },
  keyed: { shape: "keyed" },
  parquet: { shape: "parquet", peers: ["polars"] },
  "embeddings-5k": { shape: "embeddings", peers: ["float32", "float64"] },
  embeddings: { shape: "embeddings", peers: ["float64"] },
  wide: { against: "wide-as-rows", sameScores: true },
  ...Object.fromEntries(ORDERS.map((order) => [order, { against: "10M" }])),
  ...Object.fromEntries(ORDERS.map((order) => [`17-digit-${order}`, { against: "17-digit" }])),
  "100M": { against: "10M" },
  "100M-17-digit": { against: "17-digit" },
  "100M-matrix": { shape: "matrix", against: "matrix" },
};

function python(...args) {
  return execFileSync(join(condaEnvironment("peers", here("environment.yml")), "bin/python"), args, {
    encoding: "utf8",
  });
}

export function folderOf(name) {
  const folder = join(cacheFolder, "bench-files", name);
  if (!existsSync(folder)) {
    mkdirSync(`${folder}.part`, { recursive: true });
    python(here("make_files.py"), name, `${folder}.part`);
    renameSync(`${folder}.part`, folder);
  }
  return folder;
}

export const filesOf = (name) => readdirSync(folderOf(name)).map((file) => join(folderOf(name), file));
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const megabytes = (bytes) => Math.round(bytes / 1e6);

export const runPeer = (which, shape, name) =>
  JSON.parse(python(here("peers.py"), which, shape, folderOf(name)));

/** Rounding scores to float32 reorders a few trials, so that peer's EER is only close. */
export function checkEer(name, ours, which, theirs) {
  if (!(Math.abs(theirs - ours) <= (which === "float32" ? 1e-5 : 1e-9)))
    throw new Error(`${name}: the EERs differ: ${ours}, and ${theirs} by ${which}`);
}

export async function timeOurs(browser, name) {
  const tab = await browser.newTab();
  const run = {
    ...(await tab.drop(filesOf(name))),
    bytes: await tab.memory("VmHWM"),
    eer: await tab.eer(),
    read: await tab.readAlone(filesOf(name)),
  };
  await tab.close();
  return run;
}

export async function timeWorkload(browser, name, rounds) {
  const { shape = "table", against, sameScores, peers = ["pandas", "polars"] } = WORKLOADS[name];
  const reference = against && { polars: runPeer("polars", shape, sameScores ? against : name) };
  const runs = [];
  for (let round = 0; round < rounds; round++) {
    const ours = await timeOurs(browser, name);
    const others = against
      ? { base: await timeOurs(browser, against) }
      : Object.fromEntries(peers.map((which) => [which, runPeer(which, shape, name)]));
    for (const [which, { eer }] of Object.entries(reference ?? others)) checkEer(name, ours.eer, which, eer);
    runs.push({ ours, ...others });
  }
  const middle = (pick, digits = 0) => Number(median(runs.map(pick)).toFixed(digits));
  const row = {
    "to figures": middle(({ ours }) => ours.ms),
    "to charts": middle(({ ours }) => ours.withCharts),
    "to conclusion": middle(({ ours }) => ours.whole),
    "read alone": middle(({ ours }) => ours.read),
    MB: middle(({ ours }) => megabytes(ours.bytes)),
  };
  if (against)
    return { ...row, [`time ÷ ${against}`]: middle(({ ours, base }) => ours.whole / base.whole, 2) };
  for (const which of peers) {
    row[`${which} ms`] = middle((run) => run[which].ms);
    row[`${which} ÷ ours`] = middle((run) => run[which].ms / run.ours.whole, 2);
    row[`${which} MB`] = middle((run) => megabytes(run[which].bytes));
  }
  return row;
}

export async function timeDragging(browser) {
  const tab = await browser.newTab();
  await tab.drop(filesOf("10M"));
  const times = await tab.drag();
  await tab.close();
  return {
    "median ms a frame": times[times.length >> 1].toFixed(1),
    "95th percentile": times[Math.floor(0.95 * times.length)].toFixed(1),
  };
}

export async function memoryOverTenFiles(browser) {
  const tab = await browser.newTab();
  const after = [];
  for (let file = 0; file < 10; file++) {
    if (file > 0) await tab.page.getByRole("button", { name: "Start over" }).click();
    await tab.drop(filesOf("17-digit"));
    await tab.page.waitForTimeout(3000);
    after.push(megabytes(await tab.memory("VmRSS")));
  }
  await tab.close();
  return { "MB after each": after.join(" ") };
}
