// The processor time of each benchmark's section, on a million simulated scores and on ten million.
import { analyse } from "../../lib/index.js";
import { normalDraws } from "../engine/random.js";

const SIZES = [1e6, 1e7];
const LINES_A_PART = 10_000;

function fileOf(name, head, rows, lineAt) {
  const parts = [`${head}\n`];
  for (let first = 0; first < rows; first += LINES_A_PART) {
    const length = Math.min(LINES_A_PART, rows - first);
    parts.push(Buffer.from(Array.from({ length }, (_, row) => `${lineAt(first + row)}\n`).join("")));
  }
  return new File(parts, name);
}

/** A tenth are of the first class. The rest take the others in turn, and ten attacks. */
function labelled(name, scores, [genuine, ...others]) {
  const draw = normalDraws(1);
  return fileOf(name, "score,label,attack", scores, (row) => {
    const label = row % 10 === 0 ? genuine : others[row % others.length];
    const attack = label === "spoof" ? `A${Math.floor(row / 10) % 10}` : "-";
    return `${(draw() + (label === genuine ? 3 : 0)).toFixed(6)},${label},${attack}`;
  });
}

/** Twice as many probes as models, so that half have no mate. */
function matrix(name, scores, seed) {
  const draw = normalDraws(seed);
  const models = Array.from({ length: Math.round(Math.sqrt(scores / 2)) }, (_, model) => model);
  return fileOf(name, ["", ...models.map((model) => `user_${model}`)].join(), 2 * models.length, (probe) =>
    [`test_${probe}_1`, ...models.map((model) => (draw() + (model === probe ? 3 : 0)).toFixed(6))].join(),
  );
}

function workloads(scores) {
  const countermeasure = [labelled("cm.csv", scores, ["bonafide", "spoof"])];
  const verifier = [labelled("asv.csv", scores, ["target", "spoof", "nontarget"])];
  const searches = [matrix("searches.csv", scores, 2)];
  const halves = [matrix("face.csv", scores / 2, 3), matrix("voice.csv", scores / 2, 4)];
  return {
    "a table": [countermeasure, {}],
    "ten attacks": [countermeasure, { group: "attack" }],
    "three classes": [verifier, {}],
    tandem: [countermeasure, { asv: verifier }],
    "ten folds": [countermeasure, { folds: 10 }],
    calibration: [countermeasure, { calibrate: true }],
    "a matrix, with its open set": [searches, {}],
    "who fails": [searches, { whoFails: true }],
    fusion: [halves, { fuse: true }],
  };
}

async function millisecondsOf([files, options]) {
  const before = process.cpuUsage();
  await analyse(files, options);
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

/** Each time includes the reading and the sections that need no option, which have rows of their own. */
export async function sectionTimes() {
  // The first runs pay for compiling the core.
  for (const workload of Object.values(workloads(1e5))) await millisecondsOf(workload);
  const times = new Map();
  for (const scores of SIZES) {
    for (const [work, workload] of Object.entries(workloads(scores)))
      times.set(work, [...(times.get(work) ?? []), await millisecondsOf(workload)]);
  }
  return Array.from(times, ([work, [small, large]]) => ({
    work,
    "1M, ms": small,
    "10M, ms": large,
    ratio: (large / small).toFixed(1),
  }));
}
