import { many } from "./amounts.js";
import { column } from "./answers-zh.js";
import type { curveEn } from "./curve-en.js";

export const curveZh: typeof curveEn = {
  problems: {
    isCurve: (first, second) =>
      first === undefined
        ? "曲线需要一列 FAR，以及一列 FRR 或 TAR。请指明另一列。"
        : `“${first}”和“${second}”是比率，所以这个文件不含比对记录。请提供算出它们的原始分数。参考曲线需要 FAR 以及 FRR 或 TAR，并且不能用作评估集。`,
    badRate: (text, name, unit) =>
      unit === "fraction"
        ? `${column(name)}中有 ${text}，而用小数表示的比率不会超过 1。请改正，或指明这些比率是百分数。`
        : `${column(name)}中的“${text}”不是比率。比率应在 0 到 1 之间，或在 0% 到 100% 之间。请改正${unit ? "" : "，或跳过这类行"}。`,
    ratesDiffer: (first, own, second, other) =>
      `${first} 有 ${many(own)} 个比率，而 ${second} 有 ${many(other)} 个，不能组成一条曲线。两者的个数必须相同。`,
    curveTurnsBack: (line, first, second) =>
      `这一行与第 ${line} 行不可能在同一条曲线上，因为其中一行在${column(first)}和${column(second)}上都更差。请改正错误的那一行，或检查各列的含义。如果文件里有多条曲线，请指明哪一列是系统名称。`,
    askCurve: () => "这几列的数值单调变化，可能是一条曲线的错误率，而不是分数。它们是什么？",
    askPercent: (name, highest, other) =>
      `${column(other)}是百分数，而${column(name)}最大只有 ${highest}。后者是小数还是百分数？`,
    tooManyCurves: (limit, kind) =>
      kind
        ? `这个文件里曲线的点数超过了 ${many(limit)} 个的上限。请改为提供原始分数。`
        : `曲线超过了 ${limit} 条的上限。如果某一列并不区分曲线，请不要使用它。`,
  },
  reading: {
    given: (curves, points) => `${curves} 条曲线，共 ${points} 个点，只有比率，没有分数`,
    rateIn: (rate, names, isPercent) => `${rate}：${names}（${isPercent ? "百分数" : "小数"}）`,
    skipped: (rows) => `${rows} 行未计入`,
  },
};
