import { column } from "./answers-zh.js";
import type { poolingEn } from "./pooling-en.js";

const DIFFERENCES: Partial<Record<string, string>> = { class: "类别", group: "分组", fold: "折号" };

export const poolingZh: typeof poolingEn = {
  emptyCell: (name) => `这一行的${column(name)}是空的，无法知道它的归属。请补上，或跳过这类行。`,
  perConflict: (name, what, line, file) =>
    `“${name}”在${file && ` ${file} `}第 ${line} 行的${DIFFERENCES[what] ?? ""}与这里不同，这些行不能平均为一次比对。请改正错误的那一行，或再指定一列作为求平均的依据。`,
  cannotPool: (other, why) =>
    why
      ? `这个文件与 ${other} 不能作为同一张表的分片读取：它们只含标签或名称，或是必须完整读取的矩阵。请先把它们合并。`
      : `这个文件与 ${other} 的列或设置不同，不能作为同一个系统的分片。请让各分片的列保持一致。`,
  notWithSets: (option) =>
    `已按某一列划分数据集时，不能${option === "eval" ? "再添加评估集" : "融合系统"}。请改用筛选条件，只保留一个数据集的行。`,
};
