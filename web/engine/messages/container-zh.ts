import { mebibytes } from "./amounts.js";
import type { containerEn } from "./container-en.js";

const KINDS: Record<string, string> = {
  picture: "一张图片",
  pdf: "一个 PDF 文件",
  xls: "旧版 Excel（.xls）或加了密码的文件",
  gzip: "压缩了两次的文件",
  zip: "包在 gzip 里的压缩包",
  json: "普通 JSON（并非 eerlab 保存的结果）",
};

export const containerZh: typeof containerEn = {
  npyDamaged: () => "这个 .npy 文件不完整或已损坏。请用 numpy.save 重新保存。",
  npyUnsupported: (type) => `这个数组（${type}）不是数值向量或矩阵。请保存为浮点数。`,
  notFound: () => "没有这个文件。",
  unreadable: () => "读不了这个文件。它可能是文件夹，或已被移动、修改；请重新选择。",
  wrongEncoding: (encoding) =>
    `这不是有效的 ${encoding} 文本。请选择它的编码：中文版 Excel 通常存为 GBK，PowerShell 通常存为 UTF-16。`,
  notScores: (kind) =>
    `这是${KINDS[kind] ?? kind}，不是分数文件。请使用 CSV 等文本文件，或 .xlsx、.npy、.gz。`,
  badGzip: () => "这个 gzip 文件不完整、已损坏，或由多个文件拼接而成。请重新下载，或先解压。",
  badWorkbook: () => "这是 zip 压缩包，或已损坏的 .xlsx 工作簿。请先解压，或把工作表另存为 CSV。",
  askSheet: () => "工作簿里有多个工作表。分数在哪一个？",
  tooLarge: (limit) => `解压后超过了 ${mebibytes(limit)} 的上限。`,
};
