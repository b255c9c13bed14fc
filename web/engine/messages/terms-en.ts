// The words of the result's tables, which the page, the command and the exports share.

export const termsEn = {
  system: "System",
  genuine: "Genuine",
  impostor: "Impostor",
  threshold: "Threshold",
  rejectAll: "reject all",
  figure: "Figure",
  value: "Value",
  group: "Group",
  blank: "(empty)",
  countOf: (part: string, whole: string) => `${part} of ${whole}`,
  withCounts: (rate: string, counts: string) => `${rate} (${counts})`,
  interval: "95% interval",
  intervalOf: (figure: string) => `${figure}, 95% interval`,
  roughNote: "* Rough: it rests on fewer than 30 errors.",
  notMeasurable: "not measurable",
  tarAt: (far: string) => `TAR at FAR ≤ ${far}`,
  higherIsGenuine: "higher = same person",
  lowerIsGenuine: "lower = same person",
  trials: (genuine: string, impostor: string) => `${genuine} genuine, ${impostor} impostor`,
  leftOut: (count: string) => `${count} left out`,
  lines: (file: string, lines: string, more: boolean) => `${file}, line ${lines}${more ? ", …" : ""}`,
  unlistedAreImpostors: "the key lists only genuine pairs, so all others count as impostors",
  filtered: "Only the rows that pass a filter are counted.",
  thinned:
    "The curve is thinned to a selection of its real operating points. The figures were computed from all of them.",
  between: (threshold: string, far: string, frr: string) =>
    `The threshold ${threshold} lies between two kept points, so FAR is within ${far} and FRR within ${frr}.`,

  column: (number: string) => `column ${number}`,
  fullStop: ".",
  worstImpostors: "Impostor trials that look most genuine",
  worstGenuines: "Genuine trials that look least genuine",
  score: "Score",
  names: "Names",
  place: "Where",
  line: "Line",

  summary: "Summary",
  farTargets: "TAR at each FAR target",
  farTarget: "FAR target",
  interpolatedTar: "TAR, interpolated",
  atThreshold: (rule: string) => `At the threshold ${rule}`,
  accuracy: "Accuracy",
  precision: "Precision",
  recall: "Recall (TAR)",
  specificity: "Specificity",
  falseDiscoveryRate: "False discovery rate",
  falseOmissionRate: "False omission rate",
  frrWithMissing: (count: string) => `FRR with ${count} unscored genuine attempts counted as rejected`,
  ifIndependent: "Intervals on FAR and FRR are Clopper–Pearson, and hold only if the trials are independent.",
  ratesResampled:
    "Intervals on FAR and FRR come from resampling people, and are never narrower than Clopper–Pearson.",

  deploy: "Threshold to deploy",
  verdict: "Verdict",
  oneSided:
    "Confidence here is one-sided, so the two-sided interval on FAR may reach a little past the target.",
  verdicts: {
    people: (): string => "Shown with 95% confidence, by resampling people",
    independent: (): string => "Shown with 95% confidence, if the trials are independent",
    sampleOnly: (needed: string) =>
      `Met only on this sample; showing it takes at least ${needed} impostor trials`,
    sampleOnlyAtAnySize: (): string => "Met only on this sample",
    rejectsAll: (): string => "Only rejecting everyone meets it",
    notMeasurable: (needed: string) => `Not measurable; showing it takes at least ${needed} impostor trials`,
  },
  evalSet: "The same threshold on the eval set",
  set: "Set",
  firstSet: "Development",
  secondSet: "Eval",

  intervals: "How sure it is",
  byPeople: (resamples: string, people: string) =>
    `Bootstrap: ${resamples} resamples of ${people} people, with a fixed seed.`,
  byTrials: (resamples: string) =>
    `Bootstrap: ${resamples} resamples of trials, with a fixed seed. No people could be told from the trials; if people recur in them, the true intervals are wider.`,
  noErrorsNote:
    "No errors were seen at the EER, so each interval ends at the Clopper–Pearson bound for no errors.",
  differences: "Paired differences",
  comparison: "Comparison",
  versus: (second: string, first: string) => `${second} − ${first}`,
  eerDifference: "EER difference, points",
  aucDifference: "AUC difference",
  conclusion: "Conclusion",
  lowerEer: (name: string) => `${name} has the lower EER`,
  noClearDifference: "No clear difference",
  manyComparisons: "Each interval is for one comparison; among many, about one in twenty will mislead.",

  paper: "Figures for a paper",
  costParameters: (p: string, miss: string, fa: string) => `P_target ${p}, C_miss ${miss}, C_fa ${fa}`,
  actualDcf: "Actual DCF",
  frrAt: (far: string) => `FRR at FAR ≤ ${far}`,
  farAt: (frr: string) => `FAR at FRR ≤ ${frr}`,

  conventions: "The EER by other tools’ rules",
  rule: "Rule",
  asIn: "As in",
  none: "none found",
  tutorials: "Tutorials",
  rules: {
    eer: "Where straight lines between neighbouring operating points cross FAR = FRR",
    hull: "The crossing on the ROC’s convex hull",
    nearestMean: "The mean of FAR and FRR where they are nearest",
    nearestMax: "The larger of FAR and FRR where they are nearest",
    fvc: "The mean at the better of the two points around the crossing",
    kaldi:
      "Walk up the genuine scores and down the impostor scores by equal shares, until the genuine one is higher",
    grid: "The last of the thresholds 0.10, 0.11 … 0.89 where the rates differ by under 0.02",
  },

  groups: (rule: string) => `Groups at the threshold ${rule}`,
  ranks: "Identification",
  rank: (rank: string) => `Rank ${rank}`,
  ranksNote: (probes: string, gallery: string) =>
    `${probes} probes, each against a gallery of ${gallery}. Ties count against the probe.`,

  method:
    "Error rates were computed with eerlab at every distinct score, with tied scores kept together; FAR is false accepts over impostor trials, FRR is false rejects over genuine trials, and the EER is where the straight lines between neighbouring operating points cross FAR = FRR.",
};

export type Terms = typeof termsEn;
