// A requirement in a link. Its verdict is in every link, and the groups' names and figures go with the groups' tick.
import * as v from "valibot";
import { type Check, LIMITED, type Requirement, VERDICTS, worstOf } from "../base/decisions.js";
import type { SystemReport } from "../base/report.js";
import * as form from "./common/forms.js";
import { defineSection, type Wire } from "./section.js";

const { count, rate } = form;
const size = v.pipe(v.number(), v.minValue(0));

/** A link keeps the verdicts that it was made with. The value is there only for an EER, which has no counts. */
const checkForm = v.strictTuple([
  v.picklist(LIMITED),
  rate,
  v.picklist(VERDICTS),
  v.picklist(["value", "trials", "fewPeople", "lopsided", "likeThese", "people"]),
  rate,
  v.strictTuple([count, count, count]),
  v.nullable(size),
  v.nullable(v.strictTuple([size, size])),
]);
type CheckForm = v.InferOutput<typeof checkForm>;

function writeCheck(check: Check): CheckForm {
  const { figure, limit, verdict, basis, bound, value, errors, trials, people, peopleNeeded, more } = check;
  const needed: CheckForm[7] = more && [more.people, more.trials];
  return [figure, limit, verdict, basis, bound ?? value, [errors, trials, people], peopleNeeded, needed];
}

function readCheck(written: CheckForm, group: string | null): Check {
  const [figure, limit, verdict, basis, boundOrValue, [errors, trials, people], peopleNeeded, more] = written;
  const [value, bound] = figure === "eer" ? [boundOrValue, null] : [errors / trials, boundOrValue];
  form.require(value <= 1 && value > limit === (verdict === "missed"));
  form.require(verdict !== "met" || boundOrValue <= limit);
  return {
    ...{ figure, group, limit, value, bound, verdict, basis, errors, trials, people, peopleNeeded },
    more: more && { people: more[0], trials: more[1] },
  };
}

export function verdictOf({
  checks,
  groups,
}: Pick<Requirement, "checks" | "groups">): Requirement["verdict"] {
  if (checks.length === 0) return "unproven";
  return worstOf([
    ...checks.map(({ verdict }) => verdict),
    ...VERDICTS.filter((verdict) => groups?.[verdict]),
  ]);
}

const schema = v.object({
  threshold: form.threshold,
  short: v.optional(form.real),
  from: v.picklist(["user", "advice", "eer"]),
  confidence: rate,
  onEval: v.boolean(),
  checks: v.array(checkForm),
  groups: v.optional(v.strictTuple([count, count, count])),
  unchecked: v.optional(count),
  rates: v.optional(v.strictTuple([rate, rate])),
  hasUnscored: v.boolean(),
});

export const requirementWire: Wire<SystemReport, v.InferOutput<typeof schema>> = {
  schema,
  write({ requirement }) {
    if (!requirement) return undefined;
    const { threshold, shortThreshold, thresholdFrom, confidence, onEval, checks, groups, rates } =
      requirement;
    return {
      threshold,
      short: shortThreshold,
      from: thresholdFrom,
      confidence,
      onEval,
      checks: checks.filter(({ group }) => group === null).map(writeCheck),
      groups: groups && [groups.met, groups.unproven, groups.missed],
      unchecked: requirement.unchecked?.groups,
      rates: rates && [rates.far, rates.frr],
      hasUnscored: requirement.hasUnscored,
    };
  },
  read({ short, from, checks, groups, unchecked, rates, ...rest }) {
    const found = {
      ...rest,
      shortThreshold: short,
      thresholdFrom: from,
      checks: checks.map((check) => readCheck(check, null)),
      groups: groups && { met: groups[0], unproven: groups[1], missed: groups[2] },
      unchecked: unchecked ? { groups: unchecked, names: [] } : undefined,
      rates: rates && { far: rates[0], frr: rates[1] },
    };
    return { requirement: { verdict: verdictOf(found), ...found } };
  },
};

/** `requirement` computes it. */
export const groupChecks = defineSection({
  name: "groupChecks",
  words: {
    en: { title: "Each group’s checks", hint: "Against the requirement" },
    zh: { title: "各组的检查", hint: "对照要求" },
  },

  shared: { with: "groups" },
  wire: {
    schema: v.array(v.strictTuple([form.text, checkForm])),
    write({ requirement }) {
      const written = requirement?.checks.flatMap((check): [string, CheckForm][] =>
        check.group === null ? [] : [[form.shortened(check.group), writeCheck(check)]],
      );
      return written?.length ? written : undefined;
    },
    read(found, { requirement }) {
      if (!requirement) return {};
      const checks = [...requirement.checks, ...found.map(([group, check]) => readCheck(check, group))];
      form.require(verdictOf({ ...requirement, checks }) === requirement.verdict);
      return { requirement: { ...requirement, checks } };
    },
  },
});
