import type { experimentEn } from "./experiment-en.js";

export const experimentZh: typeof experimentEn = {
  experiment: {
    chooseFolder: "选择文件夹",
    add: "添加系统…",
    addTitle: "添加系统",
    addIntro: "添加的内容会与当前结果并列显示。可以添加分数文件、保存的结果、链接，或论文中的曲线。",
    addPaste: "也可以粘贴链接、分数，或 FAR 和 FRR 的数据",
    addButton: "添加",
    thisResult: "分享的结果",
    folder: (name, files) => `${name}（${files} 个文件）`,
    passedOver: (read, others) => `分数文件 ${read} 个，跳过 ${others} 个。`,
    readAlike: "读法相同的文件只显示一个。对某个文件的修改，也适用于文件名与它只有数字不同的所有文件。",
    draw: (name) => `在图中画出 ${name}`,
    drawHint: "图中画出的是当前系统和最好的几个系统。勾选其他系统即可一并画出。",
    cellHint: "点击表中的数字，可查看该系统在该测试集上的结果。",
    show: (system, set, figure, value) => `${system} 在 ${set} 上：${figure} ${value}`,
    devSet: "阈值取自",
    ownThreshold: "各测试集自身",
    useDev: (set) => `把 ${set} 上的阈值用于其他测试集`,
    rereading: "正在重新读取文件夹…",
    compare: (systems, set) => `${set && `在 ${set} 上`}对图中的 ${systems} 个系统做配对比较`,
    compareHint: "这会同时打开它们的文件，以便检验领先是否显著或进行融合。点“撤销”可回到表格。",
  },
};
