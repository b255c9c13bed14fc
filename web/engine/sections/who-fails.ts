// The few people behind most errors, and every person's mean scores. A link holds no names.
import * as v from "valibot";
import { bothRates, ruleOf, table } from "./common/tables.js";
import { count, percent } from "../base/format.js";
import * as form from "./common/forms.js";
import type { Plotted } from "../base/report.js";
import type { Person, Share } from "../wasm/core.js";
import people from "./people.js";
import { defineSection } from "./section.js";

export function plottedOf({ name, meanGenuine, meanImpostor }: Person): Plotted[] {
  return meanGenuine === null || meanImpostor === null ? [] : [{ name, meanGenuine, meanImpostor }];
}

const en = {
  title: "Who fails?",
  hint: "The few people behind most errors",
  tick: "Who fails, without names",
  table: (rule: string) => `The people with the most errors at the threshold ${rule}`,
  person: "Person",
  nameless: (place: string) => `Person ${place}`,
  everyone: "Everyone",
  without: (few: string) => (few === "1" ? "Without this person" : `Without these ${few}`),
  behind: (few: string, all: string, accepts: string, rejects: string) =>
    `${few} of ${all} people ${few === "1" ? "is" : "are"} in ${accepts} of the false accepts and ${rejects} of the false rejects.`,
  note: "An impostor trial counts for both of its people. Leaving out the worst tends to flatter a system, so the last row shows where the errors are, and is no figure to report.",
  nobody: (rule: string) => `Nobody has an error at the threshold ${rule}.`,
};

const zh: typeof en = {
  title: "错误出在谁身上？",
  hint: "造成大部分错误的少数人",
  tick: "错误出在谁身上（不含姓名）",
  table: (rule) => `阈值 ${rule} 处错误最多的人`,
  person: "人",
  nameless: (place) => `第 ${place} 人`,
  everyone: "所有人",
  without: (few) => `去掉这 ${few} 人后`,
  behind: (few, all, accepts, rejects) =>
    `${all} 人中的 ${few} 人涉及 ${accepts} 的错误接受和 ${rejects} 的错误拒绝。`,
  note: "一次冒充比对同时计入双方。去掉最差的人往往会让系统显得更好，所以最后一行只说明错误在哪里，不能当作成绩报告。",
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
      systems: found.map((own) =>
        own ? { whoFails: { ...own, plotted: own.plotted.flatMap(plottedOf) } } : undefined,
      ),
    };
  },

  wire: {
    schema: v.object({
      worst: v.array(v.object({ share, meanGenuine: mean, meanImpostor: mean })),
      without: share,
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
        genuine: whoFails.plotted.map(({ meanGenuine }) => steps(meanGenuine)),
        impostor: whoFails.plotted.map(({ meanImpostor }) => steps(meanImpostor)),
      };
    },
    read(
      { worst, without, genuine, impostor },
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
          plotted: genuine.map((steps, index) => ({
            name: "",
            meanGenuine: value(steps),
            meanImpostor: value(impostor[index]),
          })),
        },
      };
    },
  },

  blocks(system, { t, words }) {
    if (!system.whoFails) return [];
    const { worst, without } = system.whoFails;
    const all = system.atThreshold;
    if (worst.length === 0) return [words.nobody(ruleOf(t, system, all))];
    const rates = (own: Share) => bothRates(t, { ...own, threshold: null }, own);
    const rows = [
      ...worst.map((person, place) => [person.name || words.nameless(String(place + 1)), ...rates(person)]),
      [words.everyone, ...bothRates(t, all, system)],
      [words.without(count(worst.length)), ...rates(without)],
    ];
    const theirs = (errors: "falseAccepts" | "falseRejects") =>
      percent(all[errors] === 0 ? 0 : 1 - without[errors] / all[errors], 0);
    const behind = words.behind(
      count(worst.length),
      count(system.people ?? 0),
      theirs("falseAccepts"),
      theirs("falseRejects"),
    );
    return [
      table(t, words.table(ruleOf(t, system, all)), [words.person, "FAR", "FRR"], rows, [behind, words.note]),
    ];
  },
});
