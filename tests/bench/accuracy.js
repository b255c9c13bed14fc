// How well the intervals cover, how long they take, and how far a link's curve is from the full one.
import { analyse, makeLink, openLink } from "../../lib/index.js";
import { normalDraws } from "../engine/random.js";
import { fileOf, normalCdf, percent, probit } from "./normal.js";
import { unevenCoverage } from "./uneven-people.js";

const SEPARATION = 3;
const EXTRA_NOISE = 0.5;

/** Each class is normal with variance 1, of which `share` belongs to the people and not to the trial. */
function simulatedTrials(draw, { people, probes, rivals, share, named = true, secondSystem = false }) {
  const effects = Array.from({ length: people }, () => ({ genuine: draw(), impostor: draw() }));
  const lines = [`${named ? "model,probe," : ""}label,score${secondSystem ? ",noisier_score" : ""}`];
  for (const [person, own] of effects.entries()) {
    for (let probe = 0; probe < probes; probe++) {
      for (let rival = 0; rival <= rivals; rival++) {
        const other =
          rival === 0 ? person : (person + 1 + ((probe * rivals + rival) % (people - 1))) % people;
        const effect = rival === 0 ? own.genuine : (own.impostor + effects[other].impostor) / Math.SQRT2;
        const score =
          (rival === 0 ? SEPARATION : 0) + Math.sqrt(share) * effect + Math.sqrt(1 - share) * draw();
        const names = named ? [`p${other}/m`, `p${person}/${probe}`] : [];
        const scores = secondSystem ? [score, score + EXTRA_NOISE * draw()] : [score];
        lines.push([...names, Number(rival === 0), ...scores.map((value) => value.toFixed(5))].join(","));
      }
    }
  }
  return fileOf(lines);
}

const DESIGNS = {
  "20 people": { people: 20, probes: 20, rivals: 8, share: 0.3 },
  "50 people": { people: 50, probes: 10, rivals: 8, share: 0.3 },
  "50 people, strong effects": { people: 50, probes: 10, rivals: 8, share: 0.6 },
  "200 people": { people: 200, probes: 4, rivals: 5, share: 0.3 },
  "independent trials": { people: 500, probes: 1, rivals: 8, share: 0, named: false },
};

export async function* evenCoverage(sets) {
  const thresholds = Array.from({ length: 600 }, (_, step) => step / 100);
  const truth = {
    EER: normalCdf(-SEPARATION / 2),
    AUC: normalCdf(SEPARATION / Math.SQRT2),
    minDCF: Math.min(
      ...thresholds.map((threshold) => normalCdf(threshold - SEPARATION) + 19 * normalCdf(-threshold)),
    ),
    TAR: normalCdf(SEPARATION + probit(0.01)),
    FAR: normalCdf(-SEPARATION / 2),
    FRR: normalCdf(-SEPARATION / 2),
    "EER difference": normalCdf(-SEPARATION / 2 / Math.hypot(1, EXTRA_NOISE)) - normalCdf(-SEPARATION / 2),
    "TAR difference":
      normalCdf(SEPARATION / Math.hypot(1, EXTRA_NOISE) + probit(0.01)) -
      normalCdf(SEPARATION + probit(0.01)),
  };
  for (const [name, design] of Object.entries(DESIGNS)) {
    const draw = normalDraws(1);
    const hits = Object.fromEntries(
      [...Object.keys(truth), "safe threshold", "no margin"].map((key) => [key, 0]),
    );
    for (let set = 0; set < sets; set++) {
      const options = {
        intervals: true,
        far: [0.01],
        dcf: [{ pTarget: 0.05, cMiss: 1, cFa: 1 }],
        threshold: SEPARATION / 2,
      };
      const { systems, differences } = await analyse(
        [simulatedTrials(draw, { ...design, secondSystem: true })],
        options,
      );
      const { intervals, overPeople, atThreshold, atFar } = systems[0];
      const found = {
        EER: intervals.eer,
        AUC: intervals.auc,
        minDCF: intervals.minDcf[0],
        TAR: intervals.atFar[0].tar,
        FAR: overPeople?.far ?? atThreshold.farInterval,
        FRR: overPeople?.frr ?? atThreshold.frrInterval,
        "EER difference": differences[0].eerInterval,
        "TAR difference": differences[0].atFar[0].interval,
      };
      for (const [key, [low, high]] of Object.entries(found))
        hits[key] += Number(low <= truth[key] && truth[key] <= high);
      const safe = atFar[0].deploy.hasMargin ? atFar[0].deploy.threshold : null;
      hits["safe threshold"] += Number(safe === null || normalCdf(-safe) <= 0.01);
      hits["no margin"] += Number(safe === null);
    }
    yield {
      design: name,
      sets,
      ...Object.fromEntries(Object.entries(hits).map(([key, count]) => [key, percent(count / sets)])),
    };
  }
}

export async function coverage() {
  const sets = Number(process.env.EERLAB_BENCH_SETS ?? 400);
  const rows = [];
  for await (const row of unevenCoverage(sets)) rows.push(row);
  for await (const row of evenCoverage(Math.ceil(sets / 2))) rows.push(row);
  return rows;
}

export async function resamplingTime() {
  const rows = [];
  for (const [rivals, named] of [
    [9, true],
    [1, true],
    [9, false],
    [1, false],
  ]) {
    const file = simulatedTrials(normalDraws(1), {
      people: 1000,
      probes: 100 / (rivals + 1),
      rivals,
      share: 0.3,
      named,
    });
    const time = async (intervals) => {
      const start = performance.now();
      await analyse([file], { intervals });
      return performance.now() - start;
    };
    const times = [];
    for (let round = 0; round < 3; round++) times.push((await time(true)) - (await time(false)));
    rows.push({
      "100,000 trials, over": named ? "people" : "trials",
      genuine: percent(1 / (rivals + 1)),
      ms: Math.round(times.sort((a, b) => a - b)[1]),
    });
  }
  return rows;
}

/** The furthest that a point of the full curve lies from the link's line, as a share of the chart's side. */
function worstGap(full, thinned, place) {
  const line = thinned.curve.map(place);
  const [xs, ys] = [0, 1].map((axis) => full.curve.map((point) => place(point)[axis]));
  const [width, height] = [xs, ys].map((values) => Math.max(...values) - Math.min(...values));
  const distance = ([x, y], [fromX, fromY], [toX, toY]) => {
    const [run, rise, right, up] = [
      (toX - fromX) / width,
      (toY - fromY) / height,
      (x - fromX) / width,
      (y - fromY) / height,
    ];
    const along = Math.min(1, Math.max(0, (right * run + up * rise) / (run * run + rise * rise) || 0));
    return Math.hypot(right - along * run, up - along * rise);
  };
  return Math.max(
    ...full.curve.map((point) =>
      Math.min(...line.slice(1).map((to, index) => distance(place(point), line[index], to))),
    ),
  );
}

export async function linkGaps() {
  const rows = [];
  for (const [size, decimals] of [
    [2000, 5],
    [2000, 17],
    [1_000_000, 5],
    [1_000_000, 17],
  ]) {
    const draw = normalDraws(1);
    const lines = Array.from(
      { length: size },
      (_, trial) =>
        `${(0.35 + 0.1 * draw() + (trial % 10 === 0 ? 0.3 : 0)).toFixed(decimals)},${Number(trial % 10 === 0)}`,
    );
    const report = await analyse([fileOf(["score,label", ...lines])]);
    const link = await makeLink(report, "https://example.org/eerlab/");
    const [full, thinned] = [report.systems[0], (await openLink(link)).systems[0]];
    const rates = (point) => [point.falseAccepts / full.impostor, point.falseRejects / full.genuine];
    const onDet = (point) =>
      rates(point).map((rate, axis) =>
        probit(Math.min(0.65, Math.max(0.6 / (axis ? full.genuine : full.impostor), rate))),
      );
    rows.push({
      trials: size,
      decimals,
      characters: link.length,
      points: thinned.curve.length,
      "ROC gap": percent(worstGap(full, thinned, rates)),
      "DET gap": percent(worstGap(full, thinned, onDet)),
    });
  }
  return rows;
}
