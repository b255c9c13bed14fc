import { ENOUGH_ERRORS } from "../../engine/wasm/enough.js";
import { chartsEn } from "./charts-en.js";
import { experimentEn } from "./experiment-en.js";
import { readingEn } from "./reading-en.js";

export const en = {
  ...readingEn,
  ...chartsEn,
  ...experimentEn,
  pageTitle: "eerlab: exact FAR, FRR, EER, ROC and DET",
  analyse: "Analyse",
  learn: "Learn",
  guide: "Guide",
  otherLanguage: "中文",
  switchTheme: "Switch between light and dark",
  cancel: "Cancel",
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  notCopied: "Could not copy",
  use: "Use",
  rough: "rough",
  reading: "Reading…",
  working: "Working…",
  startOver: "Start over",
  lostItsFiles:
    "The files were too large to keep through a reload, so only their result is shown. Open them again to compute anything more.",
  taster: {
    title: "Drag the threshold",
    hint: "Simulated scores",
    threshold: "Threshold of the simulated scores",
  },
  questions: {
    threshold: "Choose a threshold",
    compare: "Compare",
    failures: "Where it fails",
    paper: "For a paper",
    sweep: "Every threshold",
  },
  table: { copy: "Copy table", take: "Copy or save" },
  footer: {
    private: "Everything is computed in your browser, and nothing is uploaded.",
    offline: "Save a copy that works offline",
    licences: "Open-source licences",
  },
  headline: {
    testLead: "Test whether the lead is real",
  },
  bar: {
    acceptWhen: "Accept when score",
    senders: "Sender’s threshold",
    need: "I need FAR under",
    justMeets: (far: string) => `FAR ${far}: just meets it here`,
    withMargin: (far: string) => `FAR ${far}: with a margin`,
    jumpTo: "Go to",
    between: "This threshold lies between two of the points that were shared, so only a range is known.",
  },
  confusion: {
    fold: { title: "Counts and other rates", hint: "The confusion matrix, accuracy, precision and F1" },
    accepted: "Accepted",
    rejected: "Rejected",
    trueAccepts: "True accepts",
    falseAccepts: "False accepts",
    falseRejects: "False rejects",
    trueRejects: "True rejects",
  },
  systems: {
    columns: "Columns",
    intervals: "Intervals",
    differences: "Paired differences",
    trials: "Trials",
    addTar: "Add TAR at a FAR of",
    select: (name: string) => `Select ${name}`,
    rename: (name: string) => `Name of ${name}`,
    remove: (name: string) => `Remove ${name}`,
    restore: (count: string) => `Bring back ${count} removed`,
  },
  sections: {
    deployIntro:
      "A threshold that just meets a FAR target on your data misses it about half the time on new data. So where there are enough trials, these thresholds are stricter, to leave a margin.",
    noTargets:
      "There are too few impostor trials to measure any usual FAR target. A FAR of 10% takes at least 10.",
    stopped: "Cancelled.",
    again: "Start again",
    baseline: "Compare with",
    bandOnDet: `The DET chart above now has a band that shows the range of the FRR at each FAR. The chart is shaded where a rate rests on fewer than ${ENOUGH_ERRORS} errors.`,
    addEval: "Test on an eval set…",
    replaceEval: "Replace the eval set…",
    removeEval: "Remove it",
    evalHint:
      "An eval set is a second file of trials. It shows how your threshold does on data that did not choose it.",
    resampling: "Working out how sure the figures are…",
    groupBy: "Group by",
    nothing: "Nothing",
    onlyRows: "Use only rows with",
    allRows: "Any value",
    groupsIntro:
      "Choose a column to see each group’s errors. All the groups are tested at the one threshold above, as they would be in use.",
    paperNote:
      "minDCF is the lowest cost of errors at any threshold: 0 is perfect, and 1 is no better than ignoring the scores. P_target is the share of genuine trials that it assumes, and C_miss and C_fa are the costs of a false reject and a false accept. minCllr sums up all thresholds in one number, also from 0 (perfect) to 1. d′ is the gap between the two classes’ mean scores in standard deviations, so higher is better.",
    farAtFrr: "Add FAR at an FRR of",
    areLlrs: "The scores are natural log-likelihood ratios (shows Cllr and actual DCF)",
    whichProbe:
      "Identification rates need to know which column holds the probes, the samples to identify. Which is it?",
  },
  notLoaded: {
    title: "This could not be loaded",
    why: "eerlab fetches this part when it is first used, and could not reach the site. Nothing on the page is lost. Once you are back online, try again. If that does not help, reload the page.",
    reload: "Reload the page",
  },
  share: {
    button: "Share",
    title: "Share this result",
    holds:
      "Whoever opens the link sees this result, with its charts and tables. The result is packed into the link itself, so nothing is uploaded. Your files and the names in their rows are not in it.",
    namesFilter: (filter: string) => `The link does name your filter: ${filter}.`,
    note: "Note to the reader",
    linkTitle: "Title",
    systemName: "System name",
    systemNumber: (number: string) => `System ${number}`,
    include: "Include in the link",
    link: "Link",
    copyLink: "Copy link",
    saveFile: "Save as a file",
    length: (length: string) => `${length} characters`,
    local:
      "This page is running on your own computer, so the link will not open for others when they click it. They can paste it into their own copy of eerlab, or you can send them the saved file.",
  },
  export: {
    button: "Export",
    report: "Report",
    reportHolds:
      "One file with the conclusion, the charts, the tables and the method. The Word report is laid out as a section of a thesis, with the formulas.",
    saveWord: "Save for Word",
    saveReport: "Save as a web page",
    print: "Print this page",
    namePeople: "Show people’s names under “Who fails?”",
    table: "Table",
    tableHolds: "The main table, with the columns that you chose. You can paste a copy into Word or Excel.",
    tablesHold: "Every table of every system, with the conclusion and the method.",
    everything: "Include every table of every system",
    method: "A sentence that describes the method",
    scores: "The score of every pair (CSV)",
    saveScores: "Save the scores",
    saveSweep: "Save the rates",
    data: "Data",
    sweep: "FAR and FRR at every threshold (CSV)",
    keptSweep: "FAR and FRR at the thresholds that were shared (CSV)",
    resultFile: "This result, to open in eerlab later (JSON)",
    saveResult: "Save the result",
  },
  explain: {
    eer: "Equal error rate: the error rate at the threshold where FAR and FRR are equal. Lower is better.",
    auc: "Area under the ROC curve: the chance that a genuine trial scores better than an impostor trial. 1 is perfect, and 0.5 is a coin toss.",
    far: "False accept rate: the share of impostor trials (two different people) that are wrongly accepted.",
    frr: "False reject rate: the share of genuine trials (the same person twice) that are wrongly rejected.",
    threshold:
      "The threshold turns a score into accept or reject, and a score equal to it is accepted. Drag it on any chart, or use the arrow keys.",
    rough: `This rests on fewer than ${ENOUGH_ERRORS} errors, so new data could move it a long way.`,
    thresholdChart:
      "How the two error rates change as the threshold moves. A stricter threshold lets fewer impostors in, but turns more genuine users away. The curves cross at the EER.",
    distribution:
      "Where the scores of genuine and impostor trials fall. The less the two overlap, the fewer errors the system has to make.",
    roc: "Receiver operating characteristic. Each point is one threshold: it shows how many genuine users get in for a given share of impostors let in. Nearer the top left is better, and the dot is your threshold.",
    det: "Detection error trade-off. Each point is the FAR and FRR of one threshold, on axes that spread out the small rates. Nearer the bottom left is better, and the dot is your threshold.",
    cmc: "Cumulative match characteristic. When a sample is compared with everyone who is enrolled, this is how often the right person is among the best 1, 2, 3 or more matches.",
    accuracy:
      "The share of all trials decided rightly. It moves with the mix of genuine and impostor trials.",
    precision: "The share of accepted trials that are genuine.",
    recall: "The share of genuine trials that are accepted: 1 − FRR.",
    specificity: "The share of impostor trials that are rejected: 1 − FAR.",
    f1: "The harmonic mean of precision and recall.",
    falseDiscoveryRate:
      "The share of accepted trials that are impostors. It is often mistaken for FAR, but moves with the share of impostors.",
    falseOmissionRate:
      "The share of rejected trials that are genuine. It is often mistaken for FRR, but moves with the share of impostors.",
  },
};

export type Text = typeof en;
