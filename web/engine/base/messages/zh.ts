import { answersZh, questionsZh } from "./answers-zh.js";
import { containerZh } from "./container-zh.js";
import { many, mebibytes } from "./amounts.js";
import { curveZh } from "./curve-zh.js";
import { poolingZh } from "./pooling-zh.js";
import { decisionsZh } from "./decisions-zh.js";
import { protocolZh } from "./protocol-zh.js";
import { resultZh } from "./result-zh.js";
import type { Messages } from "./en.js";

const ofSystem = (name: string, set = "") =>
  (name || set) && `${name && `“${name}”`}${set && `在数据集“${set}”上`}的`;
const trialsOf = (name: string, trials: string, set = "") =>
  `${ofSystem(name, set)}${name || set ? " " : ""}${many(trials)} 次比对`;
const leftOut = (text: string) => (text === "0" ? "" : `（另有 ${many(text)} 次未计入）`);

const PARTS: Record<string, string> = {
  whole: "全名",
  last: "最后一段",
  stem: "前几段（不含末段）",
  number: "第一组数字",
  position: "位置",
  folder: "所在文件夹",
  parent: "最内层文件夹",
  outer: "上一级文件夹",
};
const part = (name = "") => PARTS[name] ?? `第 ${name} 段`;

export const zh: Messages = {
  problems: {
    ...containerZh,
    ...resultZh,
    ...protocolZh,
    ...decisionsZh,
    ...questionsZh,
    ...curveZh.problems,
    ...poolingZh,
    empty: () => "文件是空的。请确认导出已经完成。",
    notText: () => "这不是 UTF-8 文本。如果是 PowerShell 输出的 UTF-16，请选择该编码。",
    unclosedQuote: () => "这里的引号没有闭合。请补上或删除。",
    notANumber: (text) => `应是分数的位置出现了“${text}”。请改正，或跳过这类行。`,
    badCount: (text) => `次数“${text}”不是非负整数。请改正，或跳过这类行。`,
    rowWidth: (found, expected) =>
      `这一行有 ${found} 个单元格，应为 ${expected} 个。请检查是否缺了单元格、文件被截断，或小数逗号没加引号。`,
    splitDecimals: () =>
      "所有单元格都是整数，分数可能被小数逗号拆开了。请改用小数点或分号保存，或指定哪一列是分数。",
    keyConflict: (trial, line) => `比对“${trial}”在第 ${line} 行有另一个标签。请删除错误的那一行。`,
    scoreConflict: (trial) =>
      `比对“${trial}”已有另一个不同的分数。请删除错误的那一行；如果它们同属一次比对，可以取平均。`,
    noRows: () => "表里没有数据行。请确认导出已经完成。",
    noScores: () => "没有哪一列是分数。如果这是标签文件，请连同分数文件一起选择。",
    noLabels: (shape, name) =>
      shape === "vectors"
        ? "这些像是特征向量（或没有列名的分数），但看不出各行属于谁。请加上每行对应的人的列表，或各行的名称和比对列表。"
        : shape === "matrix"
          ? "这像是一个分数矩阵，但从行名和列名看不出哪些是同人比对。请指明名称的哪一部分表示人，或改成 test_7_2 和 user_7 这样的名称。"
          : shape === "values"
            ? `“${name}”的取值很多，都不是表示同人或冒充的已知词。请指明哪些取值表示同人，或加上说明这一点的文件。`
            : "只有分数，看不出哪些是同人比对。如果标签或另一类的分数在别的文件里，请把它也加进来；否则请指明哪一列是标签。",
    unknownLabel: (text) => `不认识标签“${text}”。请改正，或指明哪些标签表示同人和冒充。`,
    unusedOption: (option, value) =>
      `没有哪种读法用得上 ${option}${value && `（${value}）`}。请去掉它，或写明它针对哪个文件。`,
    twoValues: (option) => `对同一个文件，${option} 只能有一个取值。`,
    otherDirection: (first) =>
      `这些分数像是${first === "higher" ? "距离" : "相似度"}（或者两类标反了），而开发集中分数越${first === "higher" ? "高" : "低"}越像同一人。方向相反，阈值无法沿用。`,
    isConfidence: (name) =>
      `无论预测为哪一类，“${name}”都同样高，所以它是对预测结果的置信度，而不是分数。请保存某一类的概率，或指明它就是分数。`,
    noGenuine: (trials, skipped, system, set) =>
      trials === "0"
        ? `${ofSystem(system, set)}比对中没有一次同时具有分数和标签（${many(skipped)} 次未计入）。请确认导出已经完成，并检查筛选条件。`
        : `${trialsOf(system, trials, set)}中没有同人比对${leftOut(skipped)}，算不出 FRR。请补充同人比对，或检查标签。`,
    noImpostor: (trials, skipped, system, set) =>
      `${trialsOf(system, trials, set)}中没有冒充比对${leftOut(skipped)}，算不出 FAR。请补充冒充比对，或检查标签。`,
    nothingMatchesKey: (key, own, theirs) =>
      `这里的比对在 ${key} 中一个也找不到：本文件写作“${own.trim()}”，标签文件写作“${theirs.trim()}”。请统一名称。`,
    lengthsDiffer: (scores, labels, rows) =>
      `这里有 ${many(scores)} 个分数，而 ${labels} 有 ${many(rows)} 个标签。两者必须一样多。`,
    namesDiffer: (names, file, vectors) =>
      `这里有 ${many(names)} 个名称，而 ${file} 有 ${many(vectors)} 个向量，无法对应。请按相同顺序给每个向量一个名称。`,
    tooManyPairs: (vectors, pairs, limit) =>
      `${many(vectors)} 个向量共有 ${many(pairs)} 对，上限是 ${many(limit)} 对。请减少样本，或加上比对列表。`,
    tooManyToList: (limit) =>
      `分数超过了可保存的上限（${many(limit)} 个）。结果文件和阈值扫描表仍包含它们的曲线。`,
    unpairedLists: () =>
      "同人列表和冒充列表配不成对。请成对命名（如 a_genuine 和 a_impostor），并使用相同的列。",
    noSuchColumn: (name, columns) => `没有“${name}”这一列。现有的列：${columns}。`,
    badOption: (option, value) => `“${value}”不是 ${option} 的有效取值。`,
    lineTooLong: (limit) => `这一行超过了 ${mebibytes(limit)} 的上限。请每行只写一次比对。`,
    tooManyColumns: (limit) => `列数超过了这类文件的上限（${many(limit)} 列）。`,
    tooManyScores: (limit, kind) =>
      kind
        ? `要计算的平均分超过了 ${many(limit)} 个的上限。请先自行求平均。`
        : `分数超过了 ${many(limit)} 个的上限。请先减少小数位数，再汇总成 score,label,count 的形式。`,
    tooManyTrials: (limit) => `比对总次数超过了 ${many(limit)} 次的上限。`,
    tooManyKeyRows: (limit) => `标签文件超过了 ${many(limit)} 次比对的上限。请先把它与分数合并。`,
    tooManyKeyNames: (limit, bytes) =>
      `标签文件中不同的名称超过了 ${many(limit)} 个或合计 ${mebibytes(bytes)} 的上限。请先把它与分数合并为 score,label 两列。`,
    tooManySystems: (limit, kind) =>
      kind === "sets"
        ? `这一列给出的数据集超过了 ${limit} 个的上限。请改为按它分组。`
        : kind
          ? `各系统在各数据集上的结果超过了 ${limit} 个的上限。请减少系统或数据集。`
          : `系统超过了 ${limit} 个的上限。请少选几列分数或几个文件。`,
    noFiles: () => "没有给出文件。",
    outOfMemory: () => "内存不足，装不下这些分数。请关闭其他标签页，或先汇总成 score,label,count 的形式。",
    unexpected: (detail) => `eerlab 自身出了错（${detail}）。请刷新页面后重试。`,
    evalSystemsDiffer: (others, own) => `评估集的系统（${others}）比开发集的（${own}）多。`,
  },
  place: (file, line) => `${file}${line ? ` 第 ${line} 行` : ""}：`,
  and: "，",
  sentence: (clauses, trials) => clauses + (trials ? `：同人 ${trials[0]} 次，冒充 ${trials[1]} 次` : ""),
  namePart: part,
  reading: {
    matrix: (rows, columns) => `${rows} × ${columns} 矩阵`,
    pairsOnce: "每对只计一次，不含对角线",
    scoresIn: (columns) => `分数：${columns}`,
    scoreColumns: (count) => `${count} 列分数`,
    column: (number) => `第 ${number} 列`,
    countsIn: (column) => `次数：${column}`,
    truths: {
      unknown: () => "未使用",
      label: (names) => `标签：${names}`,
      classColumns: () => "每类各占一列",
      fileName: () => "单类分数列表",
      key: () => "按名称与标签文件对应",
      pairsKey: () => "按名称与标签文件对应",
      labelList: () => "分数没有名称，按行的顺序与标签对应",
    },
    lists: { genuine: "同人分数", impostor: "冒充分数", spoof: "伪造分数", other: "" },
    attacksIn: (name) => `攻击：${name}`,
    parts: (parts) => `这张表的 ${parts} 个分片已合并读取`,
    hiddenRows: (rows) => `被隐藏或筛选掉的 ${rows} 行也已读取`,
    perIn: (names) => `${names}相同的各行取平均分，算作一次比对`,
    setsIn: (name) => `数据集：${name}`,
    enrolsMean: "每人的向量取平均，作为一个模板",
    curve: curveZh.reading,
    unused: (names) => `未使用：${names}`,
    comma: "、",
    vectors: (dimensions) => `${dimensions} 维特征向量`,
    vectorNames: "样本的名称",
    isGallery: "底库",
    pairings: {
      allPairs: "两两比对，每对一次",
      lowerPairs: "两两比对，每对一次",
      orderedPairs: "两两比对，正反各一次",
      gallery: "各与整个底库比对",
      rowByRow: "逐行比对",
      listed: "只比对列表中的样本对",
      columns: "每个类别一列",
    },
    metrics: { cosine: "按余弦相似度打分", euclidean: "按欧氏距离打分" },
    personIn: (names) => `${names}表示人`,
    isKey: "标签文件",
    genuineLabel: (values) => `${values} 为同人`,
    and: "与",
  },
  choices: answersZh,
  leftOut: {
    missingScore: "缺少分数",
    badRow: "无法读取的行",
    missingLabel: "缺少标签",
    spoof: "伪造或攻击",
    otherLabel: "其他标签",
    noScoreForKey: "标签文件中有，但没有分数",
    notInKey: "不在标签文件中",
    repeat: "重复打分",
    selfComparison: "样本与自身的比对",
    summary: "合计或平均值，不是比对",
  },
};
