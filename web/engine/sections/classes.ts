// What the files call their two classes, where that is a known pair of words other than genuine and impostor.
import { text } from "./common/forms.js";
import type { Language } from "../base/messages/index.js";
import type { FilePreview, Report } from "../base/report.js";
import { always, defineSection } from "./section.js";

type Pair = [genuine: string, impostor: string];

const USUAL: Record<Language, Pair> = { en: ["genuine", "impostor"], zh: ["同人", "冒充"] };

/** Only these travel in a link, since a label of one's own could be a person's name. */
const PAIRS: Record<string, { labels: [RegExp, RegExp] } & Record<Language, Pair>> = {
  spoof: { labels: [/^bonafide$/u, /^spoof/u], en: ["bona fide", "spoof"], zh: ["真实", "伪造"] },
  attack: { labels: [/^bonafide$/u, /./u], en: ["bona fide", "attack"], zh: ["真实", "攻击"] },
  live: { labels: [/^(live|活体)$/u, /./u], en: ["live", "spoof"], zh: ["活体", "假体"] },
  fake: { labels: [/^(real|真实|真人)$/u, /fake|spoof|伪造/u], en: ["real", "fake"], zh: ["真实", "伪造"] },
  genuineSpoof: { labels: [/^genuine$/u, /^spoof/u], en: ["genuine", "spoof"], zh: ["真实", "伪造"] },
  positive: {
    labels: [/^(pos(itives?)?|正(样本|例|类)?)$/u, /^(neg|负)/u],
    en: ["positive", "negative"],
    zh: ["正类", "负类"],
  },
  target: {
    labels: [/^(tar(gets?)?|目标)$/u, /^(non|非)/u],
    en: ["target", "non-target"],
    zh: ["目标", "非目标"],
  },
  mated: { labels: [/^mated$/u, /^nonmated$/u], en: ["mated", "non-mated"], zh: USUAL.zh },
  match: {
    labels: [/^(match(ed|ing)?|匹配)$/u, /^((non?|mis|un)match|不匹配)/u],
    en: ["matching", "non-matching"],
    zh: ["匹配", "不匹配"],
  },
};

/** The labels, headings and file names that stand for a class, as bare letters. */
function wordsFor(side: "genuine" | "impostor" | "spoof", files: FilePreview[]): string[] {
  const words = files.flatMap(({ file, listClass, columns }) => [
    ...(listClass === side ? [file.replace(/^.*[/\\]|\..*$/gsu, "")] : []),
    ...columns.flatMap(({ role, name, values }) =>
      role === side ? name : values.filter(({ meaning }) => meaning === side).map((value) => value.text),
    ),
  ]);
  return words.map((word) => word.toLowerCase().replace(/\P{L}|scores?/gu, ""));
}

function pairIn(files: FilePreview[]): string | undefined {
  const impostor = wordsFor("impostor", files);
  const sides = [wordsFor("genuine", files), impostor.length > 0 ? impostor : wordsFor("spoof", files)];
  return Object.entries(PAIRS).find(([, { labels }]) =>
    sides.every((words, side) => words.length > 0 && words.every((word) => labels[side]?.test(word))),
  )?.[0];
}

export function classWords({ classes }: Report, language: Language): Pair {
  return (Object.entries(PAIRS).find(([name]) => name === classes)?.[1] ?? USUAL)[language];
}

export default defineSection({
  name: "classes",
  words: {
    en: { title: "Classes", hint: "As the labels name them" },
    zh: { title: "类别", hint: "标签里的叫法" },
  },
  eager: always,
  async compute({ scores: { trials } }) {
    const classes = pairIn(await trials.ask("previews"));
    return classes ? { classes } : {};
  },

  shared: "always",
  wireAcross: { schema: text, write: (report) => report.classes, read: (classes) => ({ classes }) },
});
