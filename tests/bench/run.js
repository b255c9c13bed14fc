// `npm run bench [NAME...]`: the measurements in docs/performance.md, or only those named.
import { cpus } from "node:os";
import { fail } from "../../.scripts/run.js";

await import("../../.scripts/build.js");
const { coverage, linkGaps, resamplingTime } = await import("./accuracy.js");
const { timeAgainstPage, timeAgainstScript, timeFolder, timeIntervals, timeKeyAtItsLimits } =
  await import("./command.js");
const { memoryOverTenFiles, timeDragging, timeWorkload, WORKLOADS } = await import("./speed.js");
const { plannedTests } = await import("./planned-tests.js");
const { sectionTimes } = await import("./sections.js");
const { startBrowser } = await import("./tab.js");
const { timeColdStarts } = await import("./cold-start.js");
const { timeDraggingInFolders, timeWaits } = await import("./waits.js");

const rounds = Number(process.env.EERLAB_BENCH_ROUNDS ?? 5);
const measurements = {
  ...Object.fromEntries(
    Object.keys(WORKLOADS).map((name) => [name, (browser) => timeWorkload(browser, name, rounds)]),
  ),
  "named-command": () => timeAgainstScript("named", rounds),
  "keyed-command": (browser) => timeAgainstPage(browser, "keyed", rounds),
  folder: () => timeFolder(rounds),
  "named-intervals": () => timeIntervals("named", rounds),
  "keyed-intervals": () => timeIntervals("keyed", rounds),
  "key-limit": timeKeyAtItsLimits,
  "waits-small": (browser) => timeWaits(browser, rounds, "small"),
  "waits-large": (browser) => timeWaits(browser, rounds, "large"),
  "cold-start": (browser) => timeColdStarts(browser, rounds),
  drag: timeDragging,
  "drag-folders": timeDraggingInFolders,
  "ten-files": memoryOverTenFiles,
  sections: sectionTimes,
  resampling: resamplingTime,
  "link-gaps": linkGaps,
  coverage,
  planner: plannedTests,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measurements);
if (!wanted.every((name) => name in measurements))
  fail(`the measurements are ${Object.keys(measurements).join(", ")}`);

const browser = await startBrowser();
console.log(
  `\n${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version}, medians of ${rounds} rounds`,
);
try {
  for (const name of wanted) {
    for (const row of [await measurements[name](browser)].flat()) {
      console.log(
        name.padEnd(18),
        Object.entries(row)
          .map(([key, value]) => `${key}: ${value}`)
          .join(" | "),
      );
    }
  }
} finally {
  await browser.stop();
}
