import { many } from "./amounts.js";
import type { resultEn } from "./result-en.js";

export const resultZh: typeof resultEn = {
  tooManyGroups: (limit) => `这一列的取值超过了分组的上限（${limit} 个）。`,
  tooManyForDetail: (limit) => `排名、分组、融合和重采样最多支持 ${many(limit)} 个分数。`,
  unknownOption: (name, meant) => `没有名为“${name}”的选项。${meant ? `是否想写“${meant}”？` : ""}`,
  wrongType: (name, type) => `“${name}”的类型必须是 ${type}。`,
  wrongArguments: () => "请先传入文件列表或 {scores, labels} 形式的数组，再以对象形式传入选项。",
  strayKey: (key) => `数组应写成 {scores, labels, name} 的形式，其中不能有“${key}”。`,
  unequalArrays: (scores, labels) =>
    `“scores”有 ${many(scores)} 项，而“labels”有 ${many(labels)} 项。每个分数都要有一个标签。`,
  askSets: () =>
    "这些文件的比对次数相同，又没有样本名称，无法判断哪些用的是同一批比对。路径中的哪一部分表示测试集？",
  askDatabases: (first, second) => `${first} 和 ${second} 中的样本名称相同。它们是不同的测试集吗？`,
  askShards: () => "这些文件的名字像同一份列表的分片。它们是一个测试集，还是多个？",
  askOneDirection: (other) =>
    `这里似乎是分数越低越像同一人，而同一系统的 ${other} 却是越高越像。两者应以哪种为准？`,
  askKeyOfFile: (first, second) => `${first} 和 ${second} 都能与它对上。它的标签在哪个文件里？`,
  askSideFile: () => "其中的数值很难区分同人比对和冒充比对，可能是时长之类的其他数据。它们是分数吗？",
  nothingToPool: () => "没有可合并的分片。分片须在同一个文件夹中，且文件名只有编号不同。",
  noScoresInFolder: () => "这个文件夹里没有分数文件。",
  tooManyEntries: (limit) => `文件夹中可能含有分数的文件超过 ${many(limit)} 个。请打开其中的一个子文件夹。`,
  noSuchSet: (name, sets) => `没有名为“${name}”的测试集。${sets ? `现有的测试集是 ${sets}。` : ""}`,
  noResultInLink: () => "这个链接里没有结果。请复制完整的链接，包括 # 之后的全部内容。",
  resultDamaged: () =>
    "这份分享的结果不完整或已损坏，因此不予显示。请重新复制完整的链接，或请对方发送结果文件。",
  resultTooNew: (version) => `这份结果使用第 ${version} 版格式，来自较新版本的 eerlab。请用新版打开。`,
  resultTooLarge: () => "它比 eerlab 生成的任何结果都大，因此没有打开。",
  tooMuchForFile: () => "内容超出了结果文件的容量。请移除一些系统或 FAR 目标，或少选一些内容。",
  tooMuchForLink: (length, limit) =>
    `这份结果太大，放不进链接：它需要 ${many(length)} 个字符，而上限是 ${many(limit)} 个。请少选一些内容，或保存为文件后发送。`,
};
