import { many } from "./amounts.js";
import type { protocolEn } from "./protocol-en.js";

export const protocolZh: typeof protocolEn = {
  badFolds: (given, most) =>
    `折数必须是 2 到 ${most} 的整数，不能是 ${given}：每一折都用其余各折定出的阈值来评判。`,
  moreFoldsThanTrials: (folds, trials) => `${many(trials)} 次比对分不成 ${folds} 折。`,
  oneFold: (name) =>
    `所有比对都在同一折“${name}”里，而每一折都要用其余各折定出的阈值来评判。请指定至少含两折的列。`,
  verifierWithoutSpoof: () =>
    "这个验证系统没有伪造样本的行，而 t-DCF 需要它接受伪造样本的比例。请提供它在目标、非目标和伪造三类比对上的分数。",
  askVerifier: () => "这里有多个系统给伪造样本打了分。哪一个是验证系统？",
  noCountermeasure: () =>
    "t-DCF 评判的是只分真实与伪造两类的反欺骗系统，而这些分数里既有冒充也有伪造。请打开反欺骗系统的分数，再把这些作为验证系统加入。",
  nothingToFuse: () => "融合至少需要两个系统，现在只有一个。请再添加一个文件或一列分数。",
  fusingDifferentTrials: (names) =>
    `${names} 不能融合，因为它们的分数不是来自同一批比对。各文件中成对的名称和标签必须一致。如果没有名称，则每一行的标签必须一致，且同人比对与冒充比对交错排列，否则无法确认是同一批比对。`,
  tooManyErrors: (limit) => `这个阈值下的错误超过 ${many(limit)} 次，超出了可列出的上限。`,
  tooManyForLabels: () => "查找错误标签需要保留每一次比对，而这些文件的分数太多，无法全部保留。",
  marksLackColumn: (column) =>
    `没有“${column}”这一列，因此不是标记文件。请在页面上保存标记，或给错误列表加一列“mislabelled”，并在要标记的行填写“yes”。`,
  badMark: (column, cell) =>
    `标记文件的“${column}”列不能填“${cell}”。${column === "mislabelled" ? "请填写“yes”，或者留空。" : ""}`,
  unreadableMarks: () => "这一行标记无法读取，可能有引号没有闭合。",
  notCompared: () =>
    "要找出由错变对和由对变错的比对，需要一个基线系统，以及给同一批比对打分的另一个系统。如果它们在文件夹中，请直接指定这两个文件。",
  noSuchGroup: (name, groups) =>
    `没有名为“${name}”的分组${groups ? `。现有的分组是 ${groups}。` : "，因为尚未选择用于分组的列。"}`,
  tooFewToFuse: () =>
    "比对或人数太少，无法融合。权重要在一部分数据上学习、在另一部分上检验，而每一部分都必须既有同人比对，又有冒充比对。",
};
