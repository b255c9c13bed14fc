import { many, mebibytes } from "./amounts.js";
import type { containerEn } from "./container-en.js";
import { CONVERSIONS } from "./conversions.js";

const PICKLED = "加载它可能执行代码，所以从不加载。如果信得过它，请在 Python 里转换：";
const UNPACK = "请先解压：只能直接读取 .zip 和 .gz。";
const RUN = "请运行它，并把每次比对的分数和标签保存为 CSV。";
const USE = "请使用 CSV 等文本文件，或 .xlsx、JSON、.npy、.npz、Parquet、.mat。";

const KINDS: Partial<Record<string, string>> = {
  hdf5: " HDF5 文件，无法读取。请在 Python 里转换：",
  mat73: " 7.3 版 MAT 文件（即 HDF5），无法读取。请在 MATLAB 里转换：",
  pickle: ` Python 的 pickle 文件。${PICKLED}`,
  pickledArray: `用 pickle 保存的 Python 对象数组。${PICKLED}`,
  pickledEntry: `用 pickle 保存的 Python 对象数组。${PICKLED}`,
  torch: ` PyTorch（.pt）文件，属于 pickle。${PICKLED}`,
  arrow: " Arrow 或 Feather 文件，无法读取。请在 Python 里转换：",
  safetensors: " safetensors 文件，无法读取。如果里面是分数或特征向量，请在 Python 里转换：",
  kaldi: " Kaldi 的二进制 ark 文件，无法读取。请用 Kaldi 转换为文本：",
  octave: " Octave 的二进制文件，或含有普通矩阵以外内容的 Octave 文件。请在 Octave 里转换：",
  rData: " R 数据文件，无法读取。请在 R 里转换：",
  rds: " R 的 .rds 文件，无法读取。请在 R 里转换：",
  statistics: " Stata、SPSS 或 SAS 数据文件，无法读取。请把表导出为 CSV。",
  sqlite: " SQLite 数据库，无法读取。请把表导出为 CSV。",
  tar: ` tar 归档文件（.tar 或 .tar.gz）。${UNPACK}`,
  sevenZip: ` 7z 压缩包。${UNPACK}`,
  rar: ` RAR 压缩包。${UNPACK}`,
  packed: `用 bzip2、xz、zstd 或 LZ4 压缩的文件。${UNPACK}`,
  sheet: " OpenDocument（.ods）、Numbers 或 .xlsb 文件，无法读取。请把表格另存为 .xlsx 或 CSV。",
  office: "文档或演示文稿，不是工作簿。请把其中的表格复制到电子表格里，再保存为 .xlsx 或 CSV。",
  xls: "旧版 Excel（.xls）、旧版 Word 或加了密码的文件。请把表格另存为不带密码的 .xlsx 或 CSV。",
  rtf: "富文本（RTF）文档。请另存为纯文本；在“文本编辑”里，选择“格式”中的“制作纯文本”。",
  html: "网页（HTML），不是分数文件。请用网页上的 Raw 或下载按钮取得文件本身。如果表格就在网页上，请把它复制到电子表格里，再保存为 CSV。",
  xml: " XML 文件，无法读取。请把表格另存为 .xlsx 或 CSV。",
  lfsPointer: " Git LFS 指针，只是真正文件的占位符。请用网站上的下载按钮下载该文件，或者运行：",
  failedDownload: "服务器返回的错误信息，不是要下载的文件。请核对地址后重新下载。",
  shortcut: "快捷方式，或系统为另一个文件生成的附属文件。请选择文件本身。",
  code: `源代码，不是分数文件。${RUN}`,
  notebook: ` Jupyter 笔记本，不是分数文件。${RUN}`,
  picture: `一张图片，不是分数文件。${USE}`,
  recording: "音频或视频文件。eerlab 不比对样本：请提供你的系统由这些样本算出的分数或特征向量。",
  pdf: `一个 PDF 文件，不是分数文件。${USE}`,
  json: "普通 JSON，并非 eerlab 保存的结果。",
};

export const containerZh: typeof containerEn = {
  npyDamaged: () => "这个 .npy 文件不完整或已损坏。请用 numpy.save 重新保存。",
  npyUnsupported: (type) => `这个数组（${type}）不是由数值或字符串组成的向量、矩阵或表格。请保存为浮点数。`,
  notFound: () => "没有这个文件。",
  unreadable: () => "读不了这个文件。它可能是文件夹，或已被移动、修改；请重新选择。",
  fileChanged: () => "文件在读取过程中被改动了。请等它写完再试。",
  wrongEncoding: (encoding) =>
    `这不是有效的 ${encoding} 文本。请选择它的编码：中文版 Excel 通常存为 GBK，PowerShell 通常存为 UTF-16。`,
  notScores: (kind) => `这是${KINDS[kind] ?? `无法读取的二进制文件。${USE}`}${CONVERSIONS[kind] ?? ""}`,
  nothingInside: () => "这个文件里没有分数表或分数列表。请保存每次比对的分数，而不只是算好的指标。",
  badGzip: () => "这个 gzip 文件不完整或已损坏。请重新下载。",
  badZip: () => "这个 zip、.npz 或 .xlsx 文件不完整或已损坏。请重新下载或保存。",
  zipUnsupported: () => "这个 zip 文件加了密码，或用了 Deflate 以外的压缩方法。请先解压。",
  badWorkbook: () => "这个工作簿有一部分缺失或已损坏。请重新保存，或把工作表另存为 CSV。",
  noSuchSheet: (name, sheets) => `没有名为“${name}”的工作表。现有的工作表：${sheets}。`,
  onlyHiddenSheets: (sheets) =>
    `可见的工作表都是空的。要读取隐藏的工作表（${sheets}），请取消隐藏，或用 --sheet 指定。`,
  badMat: () => "这个 MAT 文件不完整或已损坏。请重新保存。",
  matUnsupported: (name) =>
    `${name ? `“${name}”` : "某个字段或元胞"}是 table、string、对象，或稀疏、复数、三维数组，无法读取。请保存普通数组（table2array、cellstr、full），或使用 writetable。`,
  badParquet: (detail) => `Parquet 读取中断（${detail}）。如果文件是完整的，请用 pandas 或 polars 重新保存。`,
  parquetChecksum: () => "这个 Parquet 文件已损坏：有一个数据页与它的校验和不符。请重新下载或保存。",
  partsDiffer: (first, column) =>
    `从文件名看，它和 ${first} 是同一张表的分片，但只有其中一个含有“${column}”列。如果它们是不同的表，请给其中一个改名。`,
  parquetCodec: (codec) => `这个 Parquet 文件用 ${codec} 压缩。请改用 Snappy、zstd 或 gzip 保存。`,
  badJson: (text) => `JSON 或列表的这个位置不能出现“${text}”。请改正，或重新保存文件。`,
  listUnclosed: () => "有括号或引号没有闭合，文件不完整。请复制或保存全部内容。",
  listShortened: () =>
    "这个列表在打印时被“...”省略了一部分，分数不全。请打印 values.tolist()，或使用 numpy.save。",
  nestedTooDeep: (limit) => `嵌套超过了 ${limit} 层的上限。`,
  tooLarge: (limit) =>
    `解压后超过了这类文件 ${mebibytes(limit)} 的上限。请改用可以流式读取的 CSV 或 Parquet。`,
  gzipTooLarge: (limit) => `按目前的压缩比，解压后会超过 ${mebibytes(limit)} 的上限。请先解压。`,
  jsonTooLarge: (limit) =>
    `超过了 JSON 和打印列表 ${mebibytes(limit)} 的上限。请改用可以流式读取的 JSON Lines、CSV 或 Parquet。`,
  tooManyValues: (limit) =>
    `超过了 JSON 和打印列表 ${many(limit)} 个值的上限。请改用可以流式读取的 JSON Lines、CSV 或 Parquet。`,
  rowGroupTooLarge: (limit) =>
    `有一个行组超过了 ${mebibytes(limit)} 的上限。请用更小的 row_group_size 保存。`,
  tooManyCells: (limit) => `连同空白在内，这张表超过了 ${many(limit)} 个单元格的上限。请每行放一次比对。`,
  tooManyMembers: (limit) => `里面的表、数组或文件超过了 ${many(limit)} 个的上限。请把分数存成一张表。`,
};
