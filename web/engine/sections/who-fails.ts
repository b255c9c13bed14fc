// The people with the largest share of the errors, and every person's mean scores. A link holds no names.
import * as v from "valibot";
import { bothRates, joined, ruleOf, table } from "./common/tables.js";
import { count } from "../base/format.js";
import * as form from "./common/forms.js";
import type { Plotted, Report } from "../base/report.js";
import type { Person, Share } from "../wasm/core.js";
import people from "./people.js";
import { defineSection } from "./section.js";

export function plottedOf({ name, meanGenuine, meanImpostor }: Person): Plotted[] {
  return meanGenuine === null || meanImpostor === null ? [] : [{ name, meanGenuine, meanImpostor }];
}

/** A report may go to anyone, so it holds people's names only if the user asks. */
export function withoutPeopleNames(report: Report): Report {
  const nameless = <Named>(list: Named[]) => list.map((person) => ({ ...person, name: "" }));
  const systems = report.systems.map(({ whoFails, ...system }) => ({
    ...system,
    whoFails: whoFails && {
      ...whoFails,
      worst: nameless(whoFails.worst),
      plotted: nameless(whoFails.plotted),
    },
  }));
  return { ...report, systems };
}

const en = {
  title: "Who fails?",
  hint: "Whether the errors come from a few people",
  tick: "Who fails, without names",
  table: (rule: string) => `The people with the largest share of the errors at the threshold ${rule}`,
  person: "Person",
  nameless: (place: string) => `Person ${place}`,
  inSample: (sample: string) => `The person in ${sample}`,
  everyone: "Everyone",
  without: (few: string) => (few === "1" ? "Without this person" : `Without these ${few} people`),
  involved: (few: string, all: string, errors: string[]) =>
    `Of the ${all} people, the ${few === "1" ? "one below is" : `${few} below are`} involved in ${errors.join(" and ")}.`,
  most: "That is most of the errors.",
  spread: "The rest of the errors are other people’s.",
  falseAccepts: (theirs: string, all: string) => `${theirs} of ${all} false accepts`,
  falseRejects: (theirs: string, all: string) => `${theirs} of ${all} false rejects`,
  note: "A false accept counts for both people in the trial. Do not report the last row as a result: leaving out the hardest users makes a system look better than it is.",
  tied: (people: string) => `The next ${people} people have equal shares, and are too many to list.`,
  allTied: (people: string, rule: string) =>
    `Nobody stands out at the threshold ${rule}: ${people} people tie for the largest share of the errors.`,
  nobody: (rule: string) => `Nobody has an error at the threshold ${rule}.`,
};

const zh: typeof en = {
  title: "错误出在谁身上？",
  hint: "错误是否集中在少数人身上",
  tick: "错误出在谁身上（不含姓名）",
  table: (rule) => `阈值 ${rule} 处错误占比最高的人`,
  person: "人员",
  nameless: (place) => `第 ${place} 人`,
  inSample: (sample) => `${sample} 中的人`,
  everyone: "所有人",
  without: (few) => `去掉这 ${few} 人后`,
  involved: (few, all, errors) => `共 ${all} 人，其中下表所列的 ${few} 人与 ${errors.join("、")}有关。`,
  most: "可见大部分错误都与表中的人有关。",
  spread: "其余的错误出在其他人身上。",
  falseAccepts: (theirs, all) => `${all} 次误接受中的 ${theirs} 次`,
  falseRejects: (theirs, all) => `${all} 次误拒绝中的 ${theirs} 次`,
  note: "一次误接受同时计入比对双方。最后一行不能当作系统的成绩：去掉最难识别的人，会使系统显得比实际更好。",
  tied: (people) => `其后的 ${people} 人错误占比相同，因人数较多，不再列出。`,
  allTied: (people, rule) => `阈值 ${rule} 处没有特别突出的人：${people} 人的错误占比并列最高。`,
  nobody: (rule) => `阈值 ${rule} 处没有人出错。`,
};

const share = v.strictTuple([form.count, form.count, form.count, form.count]);
const mean = v.nullable(v.number());

function writeShare({ genuine, impostor, falseAccepts, falseRejects }: Share): v.InferOutput<typeof share> {
  return [genuine, impostor, falseAccepts, falseRejects];
}

function readShare([genuine, impostor, falseAccepts, falseRejects]: v.InferOutput<typeof share>): Share {
  form.require(falseAccepts <= impostor && falseRejects <= genuine);
  return { genuine, impostor, falseAccepts, falseRejects };
}

export default defineSection({
  name: "whoFails",
  words: { en, zh },
  place: "failures",
  applies: ({ depths }) => depths.some(({ hasNames }) => hasNames),
  askedBy: "whoFails",
  followsThreshold: ["whoFails"],
  needs: [people],

  async compute({ scores: { trials }, systems }) {
    const thresholds = systems.map(({ atThreshold }) => atThreshold.threshold);
    const found = await trials.passes(["startWhoFails", "startWithoutWorst"], [thresholds], "whoFails");
    return {
      systems: found.map((own, index) =>
        own && systems[index]?.people
          ? { whoFails: { ...own, plotted: own.plotted.flatMap(plottedOf) } }
          : undefined,
      ),
    };
  },

  wire: {
    schema: v.object({
      worst: v.array(v.object({ share, meanGenuine: mean, meanImpostor: mean })),
      without: share,
      tied: v.optional(form.count),
      // The other people's means, in hundredths of a histogram bin from the first edge.
      genuine: v.array(v.number()),
      impostor: v.array(v.number()),
    }),
    write({
      whoFails,
      distribution: {
        edges: [first = 0, second = 1],
      },
    }) {
      if (!whoFails) return undefined;
      const steps = (value: number) => Math.round((100 * (value - first)) / (second - first)) + 0;
      return {
        worst: whoFails.worst.map((person) => ({
          share: writeShare(person),
          meanGenuine: person.meanGenuine,
          meanImpostor: person.meanImpostor,
        })),
        without: writeShare(whoFails.without),
        ...(whoFails.tied > 0 && { tied: whoFails.tied }),
        genuine: whoFails.plotted.map(({ meanGenuine }) => steps(meanGenuine)),
        impostor: whoFails.plotted.map(({ meanImpostor }) => steps(meanImpostor)),
      };
    },
    read(
      { worst, without, tied = 0, genuine, impostor },
      {
        distribution: {
          edges: [first = 0, second = 1],
        },
      },
    ) {
      form.require(genuine.length === impostor.length);
      const value = (steps = 0) => first + (steps * (second - first)) / 100;
      return {
        whoFails: {
          worst: worst.map(({ share: own, ...means }) => ({ name: "", ...readShare(own), ...means })),
          without: readShare(without),
          tied,
          namedBySample: false,
          plotted: genuine.map((steps, index) => ({
            name: "",
            meanGenuine: value(steps),
            meanImpostor: value(impostor[index]),
          })),
        },
      };
    },
  },

  blocks(system, { report, t, words }) {
    if (!system.whoFails) return [];
    const { worst, without, tied, namedBySample } = system.whoFails;
    const all = system.atThreshold;
    const rule = ruleOf(t, system, all);
    if (worst.length === 0) return [tied > 0 ? words.allTied(count(tied), rule) : words.nobody(rule)];
    const rates = (own: Share) => bothRates(t, { ...own, threshold: null }, own);
    const nameOf = ({ name }: Person, place: number) =>
      name ? (namedBySample ? words.inSample(name) : name) : words.nameless(String(place + 1));
    const rows = [
      ...worst.map((person, place) => [nameOf(person, place), ...rates(person)]),
      [words.everyone, ...bothRates(t, all, system)],
      [words.without(count(worst.length)), ...rates(without)],
    ];
    const kinds = (["falseAccepts", "falseRejects"] as const).filter((kind) => all[kind] > 0);
    const theirs = kinds.map((kind) => words[kind](count(all[kind] - without[kind]), count(all[kind])));
    const isMost = kinds.every((kind) => 2 * without[kind] < all[kind]);
    const involved = words.involved(count(worst.length), count(system.people ?? 0), theirs);
    const finding = joined([
      involved,
      isMost ? words.most : words.spread,
      ...(tied > 0 ? [words.tied(count(tied))] : []),
    ]);
    return [
      report.systems.length > 1 ? t.ofSystem(system.name, finding) : finding,
      table(t, words.table(rule), [words.person, "FAR", "FRR"], rows, [words.note]),
    ];
  },
});
