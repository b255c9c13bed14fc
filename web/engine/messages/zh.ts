import { containerZh } from "./container-zh.js";
import { many, mebibytes } from "./amounts.js";
import { resultZh } from "./result-zh.js";
import type { Messages } from "./en.js";

const ofSystem = (name: string) => (name ? `“${name}”的` : "");
const trialsOf = (name: string, trials: string) =>
  `${ofSystem(name)}${name ? " " : ""}${many(trials)} 次比对`;
const leftOut = (text: string) => (text === "0" ? "" : `（另有 ${many(text)} 次未计入）`);

const PARTS: Record<string, string> = {
  whole: "全名",
  last: "最后一段",
  stem: "前几段（不含末段）",
  number: "第一组数字",
  position: "位置",
};
const part = (name = "") => PARTS[name] ?? `第 ${name} 段`;

function nameRule(rule: string): string {
  if (rule === "diagonal") return "对角线为同人比对";
  if (rule === "whole=whole") return "行名与列名相同即为同人";
  if (rule.startsWith("pairs:")) return `样本两两比对，名称的${part(rule.slice(6))}表示人`;
  const [row, column] = rule.split("=");
  return `行名的${part(row)}等于列名的${part(column)}即为同人`;
}

export const zh: Messages = {
  problems: {
    ...containerZh,
    ...resultZh,
    empty: () => "文件是空的。请确认导出已经完成。",
    notText: () => "这不是 UTF-8 文本。如果是 PowerShell 输出的 UTF-16，请选择该编码。",
    unclosedQuote: () => "这里的引号没有闭合。请补上或删除。",
    notANumber: (text) => `应是分数的位置出现了“${text}”。请改正，或跳过这类行。`,
    badCount: (text) => `次数“${text}”不是非负整数。请改正，或跳过这类行。`,
    rowWidth: (found, expected) =>
      `这一行有 ${found} 个单元格，应为 ${expected} 个。请检查是否缺了单元格、文件被截断，或小数逗号没加引号。`,
    splitDecimals: () =>
      "有好几列都是整数，分数可能被小数逗号拆开了。请改用小数点或分号保存，或指定哪一列是分数。",
    keyConflict: (trial, line) => `比对“${trial}”在第 ${line} 行有另一个标签。请删除错误的那一行。`,
    scoreConflict: (trial) => `比对“${trial}”已有另一个不同的分数。请删除错误的那一行。`,
    noRows: () => "表里没有数据行。请确认导出已经完成。",
    noScores: () => "没有哪一列是分数。如果这是标签文件，请连同分数文件一起选择。",
    noLabels: () =>
      "只有分数，没有标签，无法知道哪些是同人比对。请加一列标签，或连同标签文件（或另一类的分数列表）一起选择。",
    isCurve: (first, second) =>
      `“${first}”和“${second}”是比率，所以这是一条曲线，不含比对记录。请提供算出它的原始分数。`,
    noGenuine: (trials, skipped, system) =>
      trials === "0"
        ? `${ofSystem(system)}比对中没有一次同时具有分数和标签（${many(skipped)} 次未计入）。请确认导出已经完成，并检查筛选条件。`
        : `${trialsOf(system, trials)}中没有同人比对${leftOut(skipped)}，算不出 FRR。请补充同人比对，或检查标签。`,
    noImpostor: (trials, skipped, system) =>
      `${trialsOf(system, trials)}中没有冒充比对${leftOut(skipped)}，算不出 FAR。请补充冒充比对，或检查标签。`,
    severalKeys: (other) => `它和 ${other} 看起来都是标签文件。请一次只给一个。`,
    keyWithoutNames: (key) =>
      `无法与 ${key} 对应，因为至少有一个文件没写比对的名称。行的顺序不可靠，请补上名称。`,
    nothingMatchesKey: (key, own, theirs) =>
      `这里的比对在 ${key} 中一个也找不到：本文件写作“${own.trim()}”，标签文件写作“${theirs.trim()}”。请统一名称。`,
    lengthsDiffer: (scores, labels, rows) =>
      `这里有 ${many(scores)} 个分数，而 ${labels} 有 ${many(rows)} 个标签。两者必须一样多。`,
    unpairedLists: () =>
      "同人列表和冒充列表配不成对。请成对命名（如 a_genuine 和 a_impostor），并使用相同的列。",
    noSuchColumn: (name, columns) => `没有“${name}”这一列。现有的列：${columns}。`,
    badOption: (option, value) => `“${value}”不是 ${option} 的有效取值。`,
    askDecimal: (text) => `“${text}”中的符号可能是小数点，也可能是千位分隔符。小数用哪个符号？`,
    askHeader: (text) => `“${text}”是表头还是一次比对？`,
    askScore: () => "有好几列都可能是分数。是哪一列？",
    askLabel: () => "看不出哪一列表示是否同人。是哪一列？",
    askLabelValues: (column, values) => `“${column}”列的标签有 ${values}。哪个表示同人，哪个表示冒充？`,
    askCount: (column) => `“${column}”列是否表示每一行代表多少次比对？`,
    askGenuineFile: (first, second) =>
      `它和 ${second} 都没有标签。如果是两个分数列表，同人分数在 ${first} 还是 ${second}？`,
    askGenuineColumn: () => "有两列分数，但没有标签。如果每类各占一列，哪一列是同人分数？",
    askHistogram: () =>
      "同人列和冒充列可能是每个分数上的比对次数（直方图）。如果是，请另存为 score,label,count 三列。还是说它们就是分数？",
    askIdsOrLabel: (label, first, second) =>
      `“${label}”列与“${first}”“${second}”两列的编号不一致，它可能是系统的判决或别的属性。哪个才是真实标签？`,
    askDecision: (column) =>
      `第 ${column} 列恰好把分数分成高低两组，它可能是系统自己的判决，而不是真实标签。请加上标签文件，或确认它就是真实标签。`,
    askSelfComparisons: (first, second) =>
      `${first} 列与 ${second} 列相同时分数始终不变，这些可能是样本与自身的比对。请补充标签，或确认它们就是同人比对。`,
    askNoNames: () =>
      "这像是没有行列名的矩阵，或是没有标签的分数。对角线是同人比对吗？如果不是，请补上名称或标签。",
    askNamesUnpaired: (row, column) =>
      `行名（如“${row}”）与列名（如“${column}”）没有哪一段对得上。请选择规则，或改成能看出是谁的名称，如 test_7_2 和 user_7。`,
    askNamePart: (row, column) =>
      `“${row}”和“${column}”这样的名称中，不止一段可能表示人，而从分数看，第一种理解未必对。哪条规则是对的？`,
    askAllPairs: () => "行名和列名相同。名称相同的格子是同人比对，还是样本与自身的比对？请选择规则。",
    askDirection: () => "标为同人的比对分数反而更低。这些分数是距离，还是标签标反了？",
    askDistanceName: (name) => `“${name}”从名称看是距离，但同人比对的分数更高。是名称不对，还是标签标反了？`,
    askSimilarityName: (name) =>
      `“${name}”从名称看是相似度，但同人比对的分数更低。这些分数是距离，还是标签标反了？`,
    lineTooLong: (limit) => `这一行超过了 ${mebibytes(limit)} 的上限。请每行只写一次比对。`,
    tooManyColumns: (limit) => `列数超过了这类文件的上限（${many(limit)} 列）。`,
    tooManyScores: (limit) => `分数超过了 ${many(limit)} 个的上限。请先汇总成 score,label,count 的形式。`,
    tooManyTrials: (limit) => `比对总次数超过了 ${many(limit)} 次的上限。`,
    tooManyKeyRows: (limit) => `标签文件超过了 ${many(limit)} 次比对的上限。请先把它与分数合并。`,
    tooManySystems: (limit) => `系统超过了 ${limit} 个的上限。请少选几列分数或几个文件。`,
    noFiles: () => "没有给出文件。",
    outOfMemory: () => "内存不足，装不下这些分数。请关闭其他标签页，或先汇总成 score,label,count 的形式。",
    unexpected: (detail) => `eerlab 自身出了错（${detail}）。请刷新页面后重试。`,
    evalSystemsDiffer: (systems) => `评估集必须按相同顺序包含相同的系统：${systems}。`,
  },
  place: (file, line) => `${file}${line ? ` 第 ${line} 行` : ""}：`,
  and: "，",
  nameRule,
  namePart: part,
  reading: {
    matrix: (rows, columns) => `${rows} × ${columns} 矩阵`,
    pairsOnce: "每对只计一次，不含对角线",
    scoresIn: (columns) => `分数：${columns}`,
    scoreColumns: (count) => `${count} 列分数`,
    column: (number) => `第 ${number} 列`,
    countsIn: (column) => `次数：${column}`,
    truths: {
      unknown: () => "没有标签",
      label: (column) => `标签：${column}`,
      ids: (columns) => `${columns}相同即为同人`,
      classColumns: () => "每类各占一列",
      fileName: () => "单类分数列表",
      key: () => "按名称与标签文件对应",
      pairsKey: () => "按名称与标签文件对应",
      labelList: () => "按顺序与标签对应",
    },
    isKey: "标签文件",
    genuineLabel: (values) => `${values} 为同人`,
    and: "与",
  },
  choices: {
    direction: (value) => (value.includes("lower") ? "是距离：越小越像同一人" : "分数越高越像同一人"),
    positive: (value) => `“${value}”是同人`,
    negative: (value) => `“${value}”是冒充`,
    genuine: (column) => `“${column}”列是同人`,
    impostor: (column) => `“${column}”列是冒充`,
    score: (column) => `“${column}”列是分数`,
    label: (column) => `“${column}”列是真实标签`,
    ids: (columns) => `${columns} 两列相同即为同人`,
    idParts: (columns) => `${columns} 两列名称的第一段相同即为同人`,
    count: () => "是，表示次数",
    ignore: () => "不是，忽略它",
    header: (value) => (value === "yes" ? "是表头" : "是比对"),
    decimal: (value) => (value === "comma" ? "逗号" : "点"),
    encoding: (name) => `按 ${name.toUpperCase().replace(/LE$/u, "")} 读取`,
    sheet: (name) => `工作表“${name}”`,
    skipBadRows: () => "跳过这类行",
    nameRule,
  },
  leftOut: {
    missingScore: "缺少分数",
    badRow: "无法读取的行",
    missingLabel: "缺少标签",
    spoof: "伪造或攻击",
    otherLabel: "其他标签",
    noScoreForKey: "标签文件中有，但没有分数",
    notInKey: "不在标签文件中",
    repeat: "重复打分",
    summary: "合计或平均值，不是比对",
  },
};
