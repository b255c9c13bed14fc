// Whether a test of the planned size proves its limits, and how often a system that is over them is called met.
import { analyse, planTest } from "../../lib/index.js";
import { normalDraws } from "../engine/random.js";
import { fileOf, normalCdf, percent, probit, where } from "./normal.js";
import { DESIGNS, GENUINE_EACH, IMPOSTOR_EACH } from "./uneven-people.js";

const PLANS = [
  { require: { far: 0.05 }, expect: { far: 0.02 } },
  { require: { far: 0.01 }, expect: { far: 0.001 } },
  { require: { frr: 0.05 }, expect: { frr: 0.04 } },
  { require: { far: 0.01, frr: 0.05 }, expect: { far: 0.005, frr: 0.025 } },
  { require: { far: 0.001 }, expect: { far: 0.0002 } },
];
const PILOT = { people: 120, require: { far: 0.01, frr: 0.05 } };
/** A first test that asks for more people than this is counted, but not followed up. */
const LARGEST_FOLLOW_UP = 5000;
const OVER_THE_LIMIT = [
  [0.01, 100],
  [0.01, 300],
  [0.01, 500],
  [0.005, 200],
  [0.002, 500],
  [0.002, 2500],
  [0.001, 1000],
  [0.001, 3000],
];
const AS_IN_COVERAGE = { genuine: GENUINE_EACH, impostor: IMPOSTOR_EACH };
const READING = {
  score: ["score"],
  label: ["label"],
  count: ["count"],
  group: "test",
  direction: ["higher"],
};
const confidence = Number(process.env.EERLAB_BENCH_CONFIDENCE ?? 0.95);
const TESTS_IN_A_FILE = 50;
const QUANTILES = Array.from({ length: 50_000 }, (_, person) => probit((person + 0.5) / 50_000));

/** What a person adds to the chance of each kind of error, as a shift of a unit normal. */
const shiftsOf = (design) => ({ far: design.impostor, frr: (z) => -design.genuine(z) });

const margins = new Map();

/** How far the threshold stands from a class's scores, if that class's true error rate is `rate`. */
function marginFor(name, figure, rate) {
  if (!rate) return Infinity;
  const key = `${name} ${figure} ${rate}`;
  if (!margins.has(key)) {
    const shifts = QUANTILES.map(shiftsOf(DESIGNS[name])[figure]);
    const rateAt = (margin) =>
      shifts.reduce((sum, shift) => sum + normalCdf(shift - margin), 0) / shifts.length;
    margins.set(
      key,
      where((margin) => rateAt(margin) <= rate, 0, 20),
    );
  }
  return margins.get(key);
}

/**
 * Only the decisions matter, so the trials that go right are written as counts. Each person is still the model in
 * `each.impostor` trials and the probe in as many, so the bounds are those of the whole file.
 */
function simulatedTest(draw, name, rates, people, each) {
  const shifts = shiftsOf(DESIGNS[name]);
  const [farMargin, frrMargin] = ["far", "frr"].map((figure) => marginFor(name, figure, rates[figure]));
  const lines = [];
  const [asModel, asProbe] = [0, 1].map(() => Array(people).fill(each.impostor));
  for (let person = 0; person < people; person++) {
    const [toAccept, toReject] = [farMargin - shifts.far(draw()), frrMargin - shifts.frr(draw())];
    let rejected = 0;
    for (let trial = 0; trial < each.genuine && rates.frr; trial++) rejected += Number(draw() > toReject);
    if (rejected > 0) lines.push(`${person}/m,${person}/a,1,0.1,${rejected}`);
    if (rejected < each.genuine) lines.push(`${person}/m,${person}/a,1,0.9,${each.genuine - rejected}`);
    for (let trial = 0; trial < each.impostor && rates.far; trial++) {
      if (draw() < toAccept) continue;
      const other = (person + 1 + trial) % people;
      lines.push(`${person}/m,${other}/a,0,0.9,1`);
      asModel[person]--;
      asProbe[other]--;
    }
  }
  for (let person = 0, other = people >> 1; person < people;) {
    const trials = Math.min(asModel[person], asProbe[other]);
    if (trials > 0) lines.push(`${person}/m,${other}/a,0,0.1,${trials}`);
    asProbe[other] -= trials;
    if ((asModel[person] -= trials) === 0) person++;
    else other = (other + 1) % people;
  }
  return lines;
}

/** Each test's checks. Opening a file takes longer than judging it, so many tests are the groups of one. */
async function checksOf(tests, require) {
  const all = [];
  for (let first = 0; first < tests.length; first += TESTS_IN_A_FILE) {
    const batch = tests.slice(first, first + TESTS_IN_A_FILE);
    const rows = batch.map((simulate, test) => `${simulate().join(`,t${test}\n`)},t${test}`);
    const file = fileOf(["model,probe,label,score,count,test", ...rows]);
    const [{ people, requirement }] = (
      await analyse([file], { ...READING, require, confidence, threshold: 0.5 })
    ).systems;
    if (!people) throw new Error("the simulated people were not found");
    all.push(...batch.map((_, test) => requirement.checks.filter(({ group }) => group === `t${test}`)));
  }
  return all;
}

const isMet = (checks) => checks.length > 0 && checks.every(({ verdict }) => verdict === "met");
const shareMet = (tests) => percent(tests.filter(isMet).length / tests.length);

function repeated(sets, name, rates, people, each) {
  const draw = normalDraws(people);
  return Array(sets).fill(() => simulatedTest(draw, name, rates, people, each));
}

async function* plannedSizes(sets) {
  for (const asked of PLANS) {
    const { people, genuine, impostor } = await planTest({ ...asked, confidence });
    const each = { genuine: genuine / people, impostor: impostor / people };
    const row = { plan: JSON.stringify(asked), people, sets };
    for (const name of Object.keys(DESIGNS))
      row[name] = shareMet(await checksOf(repeated(sets, name, asked.expect, people, each), asked.require));
    yield row;
  }
}

/** After an unproven first test, a new one of the size that it asks for: at the rate that it saw, and at the true one. */
async function* followUps(sets) {
  for (const [figure, limit] of Object.entries(PILOT.require)) {
    const [require, truth] = [{ [figure]: limit }, limit / 2];
    for (const name of Object.keys(DESIGNS)) {
      const firsts = await checksOf(
        repeated(sets, name, { [figure]: truth }, PILOT.people, AS_IN_COVERAGE),
        require,
      );
      const unproven = firsts.flat().filter(({ verdict }) => verdict === "unproven");
      const followed = unproven.filter(({ more }) => more && PILOT.people + more.people <= LARGEST_FOLLOW_UP);
      const draw = normalDraws(sets);
      const metAt = async (rateAfter) => {
        const tests = followed.map(
          ({ value, more }) =>
            () =>
              simulatedTest(
                draw,
                name,
                { [figure]: rateAfter(value) },
                PILOT.people + more.people,
                AS_IN_COVERAGE,
              ),
        );
        return shareMet(await checksOf(tests, require));
      };
      yield {
        figure,
        design: name,
        unproven: unproven.length,
        "followed up": followed.length,
        // Each rate takes a search for its threshold, so they are rounded to a twentieth of the limit.
        "met at the rate seen": await metAt((seen) => (Math.round((20 * seen) / limit) * limit) / 20),
        "met at the true rate": await metAt(() => truth),
      };
    }
  }
}

/** The true rates are a thousandth over the limit, which is the hardest case to catch. */
async function* falselyMet(sets) {
  for (const [limit, people] of OVER_THE_LIMIT) {
    const [require, rates] = [limit, 1.001 * limit].map((rate) => ({ far: rate, frr: rate }));
    const row = { limit: percent(limit), people, sets };
    for (const name of Object.keys(DESIGNS)) {
      const tests = await checksOf(repeated(sets, name, rates, people, AS_IN_COVERAGE), require);
      const [far, frr] = [0, 1].map((place) => shareMet(tests.map((checks) => [checks[place]])));
      row.basis = tests[0][0].basis;
      row[name] = `FAR ${far}, FRR ${frr}`;
    }
    yield row;
  }
}

export async function plannedTests() {
  const sets = Number(process.env.EERLAB_BENCH_SETS ?? 400);
  const rows = [];
  for (const part of [plannedSizes(Math.ceil(sets / 2)), followUps(Math.ceil(sets / 2)), falselyMet(sets)])
    for await (const row of part) rows.push(row);
  return rows;
}
