import { many } from "./amounts.js";
import type { answersEn, questionsEn } from "./answers-en.js";

const quoted = (values: string[]) => values.map((value) => `“${value}”`).join("");
export const column = (name = "") => (/^\d+$/u.test(name) ? `第 ${name} 列` : `“${name}”`);
const columns = (names: string[]) => names.map(column).join("、");

function nameRule([rule = ""]: string[]): string {
  if (rule === "diagonal") return "对角线上是同人比对";
  if (rule.startsWith("runs:")) return `每连续 ${rule.slice(5)} 个样本属于同一人`;
  if (rule === "whole=whole") return "名称相同即为同一人";
  if (rule === "pairs:whole") return "样本两两比对";
  return "名称中标出的部分相同即为同一人";
}

function ids(names: string[], rule = "whole=whole"): string {
  const parts = /^(whole=whole|pairs:whole)$/u.test(rule) ? "" : "中标出的部分";
  const pairs = names.flatMap((name, index) =>
    index % 2 === 0 ? `${column(name)}与${column(names[index + 1])}${index === 0 ? parts : ""}相同` : [],
  );
  return `${pairs.join("且")}即为同一人`;
}

const READINGS: Partial<Record<string, string>> = {
  one: "文件没有明确说明哪些是同人比对。下面的读法对吗？如果标签在另一个文件里，请把它也加进来。",
  weak: "文件没有明确说明哪些是分数和标签，而按下面的读法，系统的表现很差。这种读法对吗？如果标签在另一个文件里，请把它也加进来。",
  values: "无法判断某些标签的含义。哪些表示同人，哪些表示冒充？",
  decision:
    "一个阈值就能把两种标签完全分开，所以它们可能是系统自己的判决。如果真实标签在另一个文件里，请把它也加进来；否则请指明哪一列是真实标签。",
  self: "这样读，所有同人比对的分数都相同，它们可能是样本与自身的比对。如果标签在另一个文件里，请把它也加进来；否则请指明哪些是同人比对。",
};

const MIXED: Partial<Record<string, string>> = {
  systems: "这些行可能来自多个系统",
  splits: "这些行可能来自多个数据集，例如训练集和测试集",
  scales: "各取值下分数的范围不同，这些行可能来自多个系统",
  attacks: "其中只有一部分比对是攻击，而攻击通常与普通冒充分开统计",
};

export const questionsZh: typeof questionsEn = {
  askDecimal: (text) => `“${text}”中的符号可能是小数点，也可能是千位分隔符。小数用哪个符号？`,
  askHeader: (text) => `“${text}”是表头还是一次比对？`,
  askReading: (why, names) =>
    why === "systems"
      ? `${columns(names.split(", "))}的数值在同人比对和冒充比对之间有差别，但列名没有说它是分数。它是另一个系统的分数吗？`
      : (READINGS[why] ?? "这个文件不止一种读法。哪一种是对的？"),
  askMixed: (name, why, values) =>
    `${column(name)}的取值有 ${values}，${MIXED[why] ?? ""}。哪些行应当一起评估？`,
  askSelf: (name) => `“${name}”与自身作了比对。这类比对总能匹配，会使系统显得比实际更好。要去掉它们吗？`,
  askReversed: (first, second, key) =>
    `${key} 中没有“${first} ${second}”，但有“${second} ${first}”。两个名称的先后顺序要紧吗？`,
  askBestFew: (most) =>
    `这些行似乎只是每个查询得分最高的 ${many(most)} 个结果。若是这样，其余的冒充比对都缺失了，算出的 FAR 会明显偏高。请尽量保存全部比对。这些就是全部比对吗？`,
  askSummary: (otherLine) =>
    otherLine
      ? `从这一行起（另一列从第 ${otherLine} 行起）是上面各行的平均值或总和。如果它们不是比对，请删除。它们是比对吗？`
      : "从这一行起是上面各行的平均值或总和。它们是比对吗？",
  askDirection: (why, name) =>
    why === "distance"
      ? `从名称“${name}”看，同人比对的分数应当更低，实际却更高。是标签标反了，还是确实分数越高越像同一人？`
      : `${why === "labels" ? "标为同人的比对分数反而更低" : `“${name}”从名称看是相似度，但同人比对的分数更低`}。这些分数是距离，还是标签标反了？`,
  askFailureValue: (value, why) =>
    why
      ? "有一列以一串 0 结尾。它们只是为了补齐长度吗？"
      : `分数 ${value} 反复出现，超出了其他分数的范围，却会被当作最佳匹配。它是比对失败的标记吗？`,
  askEvalSystem: (name) => `评估集中的“${name}”与各系统的名称都对不上。它属于哪个系统？`,
};

const SHAPES: Partial<Record<string, string>> = {
  cells: "每个单元格是一次比对",
  classes: "每列是一个类别的分数，真实类别那一列是同人比对",
  pairs: "特征向量逐行比对",
  person: "每个文件是一个人的特征向量",
};

export const answersZh: typeof answersEn = {
  direction: ([value = ""]) => (value.includes("lower") ? "是距离，越小越像同一人" : "分数越高越像同一人"),
  positive: (values) => `${quoted(values)}是同人`,
  negative: (values) => `${quoted(values)}是冒充`,
  spoof: (values) => `${quoted(values)}是伪造`,
  genuine: (names) => `同人比对在${columns(names)}`,
  impostor: (names) => `冒充比对在${columns(names)}`,
  attack: (names) => `${columns(names)}中的攻击单独统计`,
  histogram: (names) => `每行是${columns(names)}中某个分数的比对次数`,
  score: (names) => `${columns(names)}是分数`,
  label: (names) => `${columns(names)}是真实标签`,
  labelPart: () => "名称中标出的部分是类别",
  count: (names) => `${columns(names)}表示比对次数`,
  ignore: (names) => `不使用${columns(names)}`,
  where: ([filter = ""]) => `只用“${filter.replace(/^[^=]*=/u, "")}”的行`,
  key: (files) => `标签来自 ${files.join("、")}`,
  gallery: (files) => `其他样本各与 ${files.join("、")} 中的样本比对`,
  unused: (files) => `不使用 ${files.join("、")}`,
  missing: ([value]) => (value === "none" ? "不是，它就是分数" : "是，不计入这些比对"),
  self: ([value]) => (value === "skip" ? "去掉它们" : "保留它们"),
  order: ([value]) => (value === "either" ? "不要紧，两种顺序是同一对" : "要紧，只认列出的顺序"),
  bestFew: () => "是，就用这些比对",
  summaryFrom: ([line]) => (line === "none" ? "是，保留它们" : "不是，不计入它们"),
  evalSystem: (pairs) => pairs.map((pair) => `“${pair.replace("=", "”属于“")}”`).join("，"),
  header: ([value]) => (value === "yes" ? "是表头" : "是比对"),
  decimal: ([value]) => (value === "comma" ? "逗号" : "点"),
  encoding: ([name = ""], file) =>
    `${file ? `只把 ${file} ` : ""}按 ${name.toUpperCase().replace(/LE$/u, "")} 读取`,
  metric: ([name]) => `各行是特征向量，按${name === "euclidean" ? "欧氏距离" : "余弦相似度"}比对`,
  shape: ([shape = ""]) => SHAPES[shape] ?? "各行已经是分数",
  system: (names) => `${columns(names)}的每个取值是一个系统`,
  set: (names) => `${columns(names)}的每个取值是一个数据集，分别报告`,
  per: (names) => `${columns(names)}相同的各行取平均分，算作一次比对`,
  poolEach: () => "它们是分片，把每个系统自己的分片合并读取",
  pool: () => "这些文件是同一个系统的分片，合并读取",
  enrol: () => "其中每人的向量取平均，作为一个模板",
  farColumn: (names) => `这是一条曲线，${columns(names)}是 FAR`,
  frrColumn: (names) => `${columns(names)}是 FRR`,
  tarColumn: (names) => `${columns(names)}是 TAR`,
  rates: ([unit]) => (unit === "percent" ? "百分数，0.5 即 0.5%" : "小数，0.5 即 50%"),
  setLike: ([set]) => (set === "none" ? "所有文件用的是同一批比对" : `“${set}”这类名称表示测试集`),
  skipBadRows: () => "跳过这类行",
  example: (names) => `（如 ${names.join(" 与 ")}）`,
  ids,
  nameRule,
};
