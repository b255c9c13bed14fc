import { many } from "./amounts.js";
import type { resultEn } from "./result-en.js";

export const resultZh: typeof resultEn = {
  tooManyGroups: (limit) => `这一列的取值超过了分组的上限（${limit} 个）。`,
  tooManyForDetail: (limit) => `排名、分组、融合和重采样最多支持 ${many(limit)} 个分数。`,
  noResultInLink: () => "这个链接里没有结果。请复制完整的链接，包括 # 之后的全部内容。",
  resultDamaged: () =>
    "这份分享的结果不完整或已损坏，因此不予显示。请重新复制完整的链接，或请对方发送结果文件。",
  resultTooNew: (version) => `这份结果使用第 ${version} 版格式，来自较新版本的 eerlab。请用新版打开。`,
  resultTooLarge: () => "它比 eerlab 生成的任何结果都大，因此没有打开。",
  tooMuchForFile: () => "内容超出了结果文件的容量。请减少目标或少选一些内容。",
  tooMuchForLink: (length, limit) =>
    `这些内容需要 ${many(length)} 个字符，而链接最多 ${many(limit)} 个。请少选一些，或保存为结果文件。`,
};
