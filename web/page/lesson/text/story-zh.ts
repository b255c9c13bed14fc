import type { Facts, RateFacts } from "../facts.js";
import type { Story } from "./story.js";

const rates = (f: RateFacts) => `阈值为 ${f.threshold} 时，FAR 是 ${f.far}，FRR 是 ${f.frr}。`;
const falseAccepts = (f: RateFacts) =>
  `阈值为 ${f.threshold} 时，FAR 是 ${f.falseAccepts}/${f.impostor}，即 ${f.far}。`;
const crowd = (f: Facts["trials"]) =>
  `N = ${f.people}、k = ${f.takes} 时，同人比对有 ${f.genuine} 次，冒充比对有 ${f.impostor} 次。`;
const point = (f: Facts["roc"]) => `阈值为 ${f.threshold} 时，FAR 是 ${f.far}，TAR 是 ${f.tar}。`;
const area = (f: Facts["roc"]) => `图中的 AUC 是 ${f.auc}。`;
const pointAndArea = (f: Facts["roc"]) => point(f) + area(f);
const bothFars = (f: Facts["denominators"]) =>
  `冒充比对有 ${f.impostor} 次时，FAR 是 ${f.far}，脚本的“FAR”是 ${f.wrongFar}。`;
const search = (f: Facts["grid"]) => `脚本的结果：${f.found}。精确的 EER 是 ${f.exact}。`;
const cheapest = (f: Facts["choose"]) =>
  `冒充者占 ${f.share}、误接受的代价是误拒绝的 ${f.cost} 倍时，阈值取 ${f.cheapest} 代价最小。`;
const copied = (f: Facts["choose"]) => `${f.system}系统在阈值为 ${f.threshold} 时，FAR 是 ${f.far}。`;
const scatter = (f: Facts["data"]) => `每类 ${f.size} 次比对时，抽到的 EER 从 ${f.lowest} 到 ${f.highest}。`;
const clean = (f: Facts["data"]) => `${f.size} 次零错误，表明错误率大约低于 ${f.bound}。`;
const wrongMatches = (f: Facts["classroom"]) =>
  `FAR 是 ${f.far}；在 ${f.others} 人中检索，认错人的比例是 ${f.searched}。`;

export const storyZh: Story = {
  trials: {
    title: "谁和谁比",
    beats: {
      matrix: [
        "设想一道声纹门禁。A 到 D 四个人先各注册一个模板，之后每人再录两段音。把每段录音与每个模板都比一遍，每次比对得到一个*分数*。这些分数是模拟的。",
      ],
      trial: ["两边是同一个人，叫*同人比对*；不是同一个人，叫*冒充比对*。哪些格子是同人比对？请点出来。"],
      names: [
        "属于哪一类只看名字，不看分数。",
        (f) => `有一次同人比对只得了 ${f.lowestGenuine} 分，却有一次冒充比对高达 ${f.highestImpostor} 分。`,
      ],
      crowd: ["人数一多，冒充比对增长得比同人比对快得多。", crowd],
    },
    question: {
      ask: "一千个人，每人一个模板、一段录音。一共有多少次冒充比对？",
      answers: [
        ["1,000", "这是同人比对的次数：每段录音一次。"],
        [
          "499,500",
          "这样每两个人只算了一次。可是“A 的录音对 B 的模板”和“B 的录音对 A 的模板”是两次不同的比对。",
        ],
        ["999,000", "每段录音都要与其他所有人的模板比对。两类如此悬殊，必须各算各的错误率。", crowd],
        ["1,000,000", "这是整个矩阵，其中每行都有一格是同人比对。"],
      ],
    },
  },
  threshold: {
    title: "一个阈值，两种错误",
    beats: {
      dots: [
        "格子变成了数轴上的点。分数达到*阈值*，门就打开。",
        (f) => `阈值为 ${f.threshold} 时，${f.impostor} 次冒充里有 ${f.falseAccepts} 次能进门。`,
      ],
      accepts: [
        "冒充者被放进来，叫*误接受*。它在冒充比对中所占的比例就是 *FAR*。提高阈值，FAR 就下降。",
        falseAccepts,
      ],
      rejects: [
        "但这有代价。本人被挡在门外，叫*误拒绝*。它在同人比对中所占的比例就是 *FRR*。",
        (f) => `阈值为 ${f.threshold} 时，FRR 是 ${f.falseRejects}/${f.genuine}，即 ${f.frr}。`,
      ],
      both: ["拖动阈值试试：能让两者同时为零吗？留意两排点重叠的地方。", rates],
    },
    question: {
      ask: "阈值是 0.60，有一次冒充比对恰好得了 0.60 分。这次比对算什么？",
      answers: [
        [
          "误接受",
          "分数等于阈值时接受。规定成拒绝也可以，但必须有个规定，而且相同的分数要同进同退。",
          falseAccepts,
        ],
        ["正确拒绝", "我们的规则是达到阈值就接受。要等阈值越过那个点，它才被拒绝。", falseAccepts],
        [
          "都不算，不计入",
          "门要么开，要么不开。有的脚本一种错误用 > 判断、另一种用 < 判断，就会漏掉这类比对，把错误算少。",
        ],
      ],
    },
  },
  sweep: {
    title: "扫描阈值",
    beats: {
      guess: ["现在让阈值从低到高*扫描*一遍，边走边记下两个错误率。先画一画你猜的曲线，再往下看。", rates],
      draw: ["FAR 只降不升，FRR 只升不降。曲线呈阶梯状，因为只有阈值越过某个分数时，错误率才会变。", rates],
      crossing: [
        "两条曲线相交处的错误率叫*等错误率*（*EER*）。它用一个数概括系统性能，不必先选定阈值。",
        (f) => `这道门的 EER 是 ${f.eer}。`,
      ],
    },
    question: {
      ask: "为什么实际部署时很少用 EER 处的阈值？",
      answers: [
        ["找到它太费时间", "把分数排一次序就够了。问题出在它隐含的假设上。"],
        [
          "两种错误的后果很少一样重",
          "误拒绝也许只是再试一次，误接受却可能让银行账户被盗。EER 用来比较系统，阈值要由用途来定。",
          rates,
        ],
        ["那里的错误最多", "交点附近两个错误率都低。错误最多的是两端，那里有一整类全部判错。", rates],
      ],
    },
  },
  roc: {
    title: "ROC、AUC 和 DET",
    beats: {
      point: ["每个阈值对应一个点：横轴是 FAR，纵轴是同人比对被接受的比例 *TAR*。", point],
      draw: ["同样的扫描，从全部接受走到全部拒绝，就画出了 *ROC*。", point],
      area: ["曲线下的面积 *AUC*，等于一次同人比对的分数高于一次冒充比对的概率。", area],
      perfect: ["完美的系统能到达左上角：存在一个阈值，一次也不出错。", pointAndArea],
      coin: ["抛硬币沿着对角线走：冒充者和本人一样容易被接受。", pointAndArea],
      det: ["好的系统都挤在 ROC 的角落里。*DET* 把纵轴换成 FRR，并放大低错误率区域，所以业内更常用。", area],
    },
    question: {
      ask: "一个系统的 ROC 处处在另一个的上方。这说明什么？",
      answers: [
        ["它的分数更高", "ROC 只取决于分数的高低次序。把分数全部翻倍，曲线也不会动。"],
        ["它需要更高的阈值", "ROC 上看不到阈值，而且每个系统的分数各有各的尺度。"],
        [
          "在任何 FAR 下，它的误拒绝都更少",
          "所以不论什么用途它都更好，它的 DET 也在另一条的下方。如果两条曲线相交，AUC 和 EER 都难定优劣，要看你需要的那个 FAR。",
        ],
      ],
    },
  },
  denominators: {
    title: "分母用错了",
    beats: {
      agree: [
        "有一个流传很广的脚本，用误接受次数除以“所有被接受的”，用误拒绝次数除以“所有被拒绝的”。两类一样多时，在交点处它与 FAR、FRR 恰好一致。",
        bothFars,
      ],
      part: ["现在增加冒充者。系统没变，阈值也没变，却有一对曲线大幅摆动。", bothFars],
      names: [
        "那两个量其实是*错误发现率*和*错误遗漏率*。它们既反映系统，也反映来的都是些什么人。",
        (f) => `FAR 和 FRR 分别是 ${f.far} 和 ${f.frr}，脚本给出的是 ${f.wrongFar} 和 ${f.wrongFrr}。`,
      ],
    },
    question: {
      ask: "冒充者变多时，为什么脚本的“FAR”会变，真正的 FAR 却不变？",
      answers: [
        [
          "FAR 的分子和分母同步增长",
          "脚本的分母里还有被接受的同人比对，这部分没有变多。",
          (f) =>
            `FAR 是 ${f.falseAccepts}/${f.impostor}，即 ${f.far}；脚本算的是 ${f.falseAccepts}/${f.accepted}，即 ${f.wrongFar}。`,
        ],
        ["冒充者多了，系统就变差了", "每个冒充者混进来的概率和原来一样，变的只是人数。", bothFars],
        ["FAR 没有计入新增的冒充者", "每一个都计入了。拖动滑块时，请同时留意它的分子和分母。", falseAccepts],
      ],
    },
  },
  grid: {
    title: "固定步长的陷阱",
    beats: {
      near: [
        "常见的脚本从 0.1 到 0.89 等间隔地尝试阈值，取 FAR 与 FRR 足够接近的最后一个。这样最多只能落在交点附近。",
        (f) => `步长 ${f.step}、容差 ${f.tolerance} 时，${search(f)}`,
      ],
      bunched: ["分数很集中时，一步就可能跨过交点。", search],
      high: ["交点在搜索范围之外时，脚本根本走不到那里。", search],
    },
    question: {
      ask: "脚本在有些文件上找不到 EER。怎样改才是根本的办法？",
      answers: [
        ["放宽容差", "对集中的分数，这样能找到一个数，但那不是交点；对偏高的分数，仍然找不到。", search],
        ["缩小步长", "对集中的分数有用，对偏高的分数没用；而且没有哪个步长对所有文件都够细。", search],
        [
          "把每个不同的分数都当作阈值试一遍",
          "错误率只在分数处变化，所以这些阈值已经涵盖了所有情况。排一次序，数一遍，再把交点两侧的点连起来即可，没有任何参数要调。",
        ],
      ],
    },
  },
  choose: {
    title: "选择阈值",
    beats: {
      costs: ["最佳阈值取决于两种错误各有多大*代价*，以及冒充者来得有多频繁。先看手机解锁。", cheapest],
      bank: ["银行怕误接受，所以把阈值定得严，宁可多挡住一些本人。", rates],
      door: ["早上九点的办公楼门禁更怕排长队，所以把阈值定得宽。", rates],
      target: [
        "代价不好估计时，就先定下能容忍的 FAR，再报告*该 FAR 下的 TAR*。",
        (f) => `FAR 为 ${f.target} 时，这个系统的 TAR 是 ${f.tar}。`,
      ],
    },
    question: {
      ask: "把适合人脸系统的阈值照搬到声纹系统上，FAR 会是多少？",
      answers: [
        ["差不多", "阈值是同一个数，它面对的分数却不同了。", copied],
        [
          "不看它的分数就无从知道",
          "分数只在自己的系统里有意义。换系统、换版本、换数据，都要重新定阈值。",
          copied,
        ],
        ["只要 EER 相同，FAR 就相同", "EER 只说明两类分得有多开，不说明它们落在分数轴的什么位置。", copied],
      ],
    },
  },
  data: {
    title: "需要多少数据？",
    beats: {
      sample: [
        "测试只是一次*抽样*。这个系统是模拟的，所以我们难得地知道真值。",
        (f) => `真实的 EER 是 ${f.truth}。这次每类抽 ${f.size} 次比对，得到 ${f.latest}。`,
      ],
      scatter: ["系统始终没变，可每重新抽一批比对，EER 就不一样。", scatter],
      more: ["数据增至一百倍，波动才缩小到十分之一。错误不足三十次时，错误率只是*粗略值*。", scatter],
      clean: [
        "一次错误都没有，也说明不了太多。按*三法则*，n 次独立比对零错误，只能表明错误率大约低于 n 分之三。",
        clean,
      ],
    },
    question: {
      ask: "300 次独立的冒充比对中没有一次误接受。有 95% 的把握可以说什么？",
      answers: [
        ["FAR 为 0", "FAR 为 0.2% 的系统，多半也能通过这个测试。"],
        [
          "FAR 大约低于 1%",
          "在这个错误率下，全对的概率只有二十分之一。同一批人反复出现时，还需要更多的比对。",
          clean,
        ],
        ["FAR 低于 0.33%", "这是三百分之一，但在这个错误率下，300 次全对的概率仍有 37%。"],
      ],
    },
  },
  game: {
    title: "你就是生物特征",
    beats: {
      record: [
        "现在，数据就是你们自己。每位志愿者把同一段节奏敲四遍，或把同一个单词打四遍。每个样本都与其余样本比对，只看*时间间隔*。数据不会离开这台设备。",
        (f) =>
          f.standsIn
            ? "第二个人录完一遍后，这里就会显示 EER。"
            : `目前有同人比对 ${f.genuine} 次、冒充比对 ${f.impostor} 次，EER 是 ${f.eer}。`,
      ],
      scores: [
        "每个点是两遍之间的一次比对，节奏越接近，分数越高。请大家给这道门商定一个阈值。",
        (f) => `EER 是 ${f.eer}。${rates(f)}`,
      ],
      door: [
        "现在来闯门。选一个要冒充的人，看看对方的节奏，再照着模仿。存心模仿的人，成功率会不会高于 FAR？",
        (f) => `分数达到 ${f.threshold}，门就打开。`,
      ],
      rough: [
        "这些结果都非常*粗略*。比对反复使用少数几个人的少数几遍，彼此并不独立，也很难说明其他人的情况。",
        (f) =>
          `总共只有 ${f.people} 个人、${f.genuine} 次同人比对。每多一次误拒绝，FRR 就增加 ${f.oneReject}。`,
      ],
    },
    question: {
      ask: "下周还是这几个人来开这道门，阈值不变。预计会怎样？",
      answers: [
        ["错误率不变", "相隔几秒的两遍，比相隔一周的两遍要像得多。"],
        ["练熟了，错误更少", "练习会改变节奏，而门仍然拿今天的那一遍来比。"],
        [
          "误拒绝变多",
          "人的习惯会漂移，而阈值是照着今天的数据定的。公平的测试要换一批人、换一天，并且事先定好阈值。",
        ],
      ],
    },
  },
  classroom: {
    title: "全班都是数据",
    beats: {
      join: [
        "现在人人都来参加。请扫描二维码，在自己的手机上录四遍。把手机给出的*提交码*发到班级群里，并记住自己的*编号*。",
      ],
      scores: [
        "每个样本都与其余样本比对。这就是全班的同人分数、冒充分数和 ROC。",
        (f) => `同人比对有 ${f.genuine} 次，冒充比对有 ${f.impostor} 次，EER 是 ${f.eer}。`,
      ],
      groups: [
        "假如只有几个人参加呢？每个点是随机抽出的一个小组的 EER。每组人数越多，波动越小。",
        (f) =>
          `每组 ${f.size} 人时，EER 从 ${f.lowest} 到 ${f.highest}；全班 ${f.people} 人的 EER 是 ${f.eer}。`,
      ],
      people: [
        "人与人不同。节奏稳定的人容易被*认出*，位置靠右；节奏与大家相近的人容易被*冒充*，位置靠上。",
        (f) => `最容易被认出的是 ${f.recognised}，最容易被冒充的是 ${f.imitated}。`,
      ],
      tags: ["找一找你的编号。编号旁的两个数，依次是“容易被认出”和“容易被冒充”的排名，第 1 名最容易。"],
      search: [
        "此前，每个样本只与其声称的身份比对。*检索*则要与所有人比对，每多一个人，就多一次认错的机会。原来的阈值就不够用了。",
        wrongMatches,
      ],
    },
    question: {
      ask: "一道门既要在所有人中检索，又要尽量不认错人。它需要多低的 FAR？",
      answers: [
        ["和原来一样", "FAR 是按一次比对算的，而一次检索包含许多次比对。", wrongMatches],
        ["百分之一就够了", "对一次比对来说，这听起来很安全，但出错的机会是会累积的。", wrongMatches],
        [
          "人越多，就要越低",
          "人数增至十倍，FAR 大约要降到十分之一。代价是误拒绝增多，所以大规模检索需要更好的生物特征。",
          (f) => `检索时认错人的比例是 ${f.searched}，FRR 是 ${f.frr}。`,
        ],
      ],
    },
  },
  playground: {
    title: "自由实验",
    beats: {
      play: ["调整两类分数的分布，或把你自己的文件拖到这里。随机种子相同，模拟出的分数就相同。"],
    },
  },
  glossary: {
    title: "术语表",
    beats: {
      names: ["同样的两个错误率，在四个领域各有叫法。若每次比对只有一个分数、一次判决，同一列的各项就相等。"],
    },
  },
};
