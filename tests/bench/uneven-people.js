// How often a claim of 95% fails when a few people are much worse than the rest.
import { analyse } from "../../lib/index.js";
import { normalDraws } from "../engine/random.js";
import { fileOf, normalCdf, percent, probit, where } from "./normal.js";

const SEPARATION = 4;
export const GENUINE_EACH = 8;
export const IMPOSTOR_EACH = 60;
const TARGETS = [0.01, 0.001];
/** Resampling takes most of the time, so it stops after this many people in all. */
const PEOPLE_RESAMPLED = 30_000;

const logNormal = (z) => Math.exp(0.9 * z - 1.1);
const [LAMB, GOAT] = [probit(0.96), probit(0.95)];

/** What a person adds to impostor scores against their model, and to their genuine scores, from a normal draw. */
export const DESIGNS = {
  normal: { impostor: (z) => 0.5 * z, genuine: (z) => 0.5 * z },
  lambs: { impostor: (z) => (z > LAMB ? 2 : 0), genuine: () => 0 },
  "log-normal": { impostor: logNormal, genuine: (z) => -logNormal(z) },
  goats: { impostor: () => 0, genuine: (z) => (z > GOAT ? -3.5 : 0) },
};

function truthOf(design) {
  const people = Array.from({ length: 10_000 }, (_, person) => probit((person + 0.5) / 10_000));
  const mean = (of) => people.reduce((sum, z) => sum + of(z), 0) / people.length;
  const far = (threshold) => mean((z) => normalCdf(design.impostor(z) - threshold));
  const frr = (threshold) => mean((z) => normalCdf(threshold - SEPARATION - design.genuine(z)));
  const threshold = where((middle) => frr(middle) > far(middle), 0, 20);
  return {
    threshold,
    eer: far(threshold),
    leastSafe: TARGETS.map((target) => where((middle) => far(middle) <= target, 0, 20)),
  };
}

function simulatedTrials(draw, design, people) {
  const lines = ["model,probe,label,score"];
  for (let person = 0; person < people; person++) {
    const [genuine, impostor] = [SEPARATION + design.genuine(draw()), design.impostor(draw())];
    for (let trial = 0; trial < GENUINE_EACH; trial++)
      lines.push(`p${person}/m,p${person}/${trial},1,${(genuine + draw()).toFixed(4)}`);
    for (let trial = 0; trial < IMPOSTOR_EACH; trial++) {
      const other = (person + 1 + (trial % (people - 1))) % people;
      lines.push(`p${person}/m,p${other}/${trial % GENUINE_EACH},0,${(impostor + draw()).toFixed(4)}`);
    }
  }
  return fileOf(lines);
}

export async function* unevenCoverage(sets) {
  for (const people of [30, 120, 500, 1000]) {
    for (const [name, design] of Object.entries(DESIGNS)) {
      const truth = truthOf(design);
      const misses = ([low, high]) => truth.eer < low || truth.eer > high;
      const draw = normalDraws(people);
      const outcomes = {};
      const note = (key, happened) => (outcomes[key] ??= []).push(happened);
      for (let set = 0; set < sets; set++) {
        const intervals = set * people < PEOPLE_RESAMPLED;
        const options = { far: TARGETS, threshold: truth.threshold, intervals };
        const [system] = (await analyse([simulatedTrials(draw, design, people)], options)).systems;
        for (const [index, { target, deploy }] of system.atFar.entries()) {
          const hasMargin =
            ["people", "likeThese"].includes(deploy.verdict) ||
            (deploy.verdict === "fewPeople" && index === 0);
          note(`${percent(target)} claimed`, deploy.verdict === "people");
          note(`${percent(target)} missed`, hasMargin && deploy.threshold < truth.leastSafe[index]);
        }
        note("FAR missed", misses(system.overPeople.far));
        note("FRR missed", misses(system.overPeople.frr));
        if (intervals) note("EER missed", misses(system.eerInterval));
      }
      const shares = Object.entries(outcomes).map(([key, all]) => [
        key,
        percent(all.filter(Boolean).length / all.length),
      ]);
      yield {
        design: name,
        people,
        sets,
        resampled: outcomes["EER missed"].length,
        ...Object.fromEntries(shares),
      };
    }
  }
}
