// The words that several sections, or the page and the exports, share. A section's own are in its module.
import { ENOUGH_ERRORS } from "../../wasm/enough.js";

export const termsEn = {
  system: "System",
  genuine: "Genuine",
  impostor: "Impostor",
  threshold: "Threshold",
  rejectAll: "reject all",
  figure: "Figure",
  value: "Value",
  countOf: (part: string, whole: string) => `${part} of ${whole}`,
  withCounts: (rate: string, counts: string) => `${rate} (${counts})`,
  interval: "95% interval",
  roughNote: `* Rough: it rests on fewer than ${ENOUGH_ERRORS} errors.`,
  notMeasurable: "not measurable",
  tarAt: (far: string) => `TAR at FAR ≤ ${far}`,
  higherIsGenuine: "higher = same person",
  lowerIsGenuine: "lower = same person",
  trials: (genuine: string, impostor: string) => `${genuine} genuine, ${impostor} impostor`,
  leftOut: (count: string) => `${count} left out`,
  lines: (file: string, lines: string, more: boolean) => `${file}, line ${lines}${more ? ", …" : ""}`,
  unlistedAreImpostors: "the key lists only genuine pairs, so all others count as impostors",
  filtered: "Only the rows that pass a filter are counted.",
  filteredBy: (filter: string) => `Only the rows with ${filter} are counted.`,
  orValue: " or ",
  andColumn: ", and ",
  readAs: { eval: "The eval set", verifier: "The verifier" },
  thinned:
    "The curve is thinned to a selection of its real operating points. The figures were computed from all of them.",
  between: (threshold: string, far: string, frr: string) =>
    `The threshold ${threshold} lies between two kept points, so FAR is within ${far} and FRR within ${frr}.`,

  column: (number: string) => `column ${number}`,
  fullStop: ".",
  score: "Score",
  line: "Line",

  odds: (part: string, whole: string) => `${part} in ${whole}`,
  ofSystem: (what: string, name: string) => `${what}: ${name}`,

  reportOn: (name?: string) => (name === undefined ? "A comparison of systems" : `An evaluation of ${name}`),
  details: "In detail",
  whatWasRead: "What was read",
  methodTitle: "Method",
  more: "--all prints the rest, and --out report.html writes a report with charts.",
  moreSystems: (systems: string) => `${systems} more systems are not shown.`,
  moreLines: (lines: string) => `… and ${lines} more lines.`,

  summary: "Summary",
  comparison: "Comparison of systems",
  trialsOfEach: (trials: string) => `Trials of each: ${trials}.`,
  costNote: (heading: string, parameters: string) => `${heading} has ${parameters}.`,
  differencesFrom: (baseline: string) =>
    `Δ is the paired difference from ${baseline}, in percentage points for a rate.`,
  intervalsIfIndependent: "Intervals hold only if the trials are independent.",
  farTarget: "FAR target",
  atThreshold: (rule: string) => `At the threshold ${rule}`,
  accuracy: "Accuracy",
  precision: "Precision",
  recall: "Recall (TAR)",
  specificity: "Specificity",
  falseDiscoveryRate: "False discovery rate",
  falseOmissionRate: "False omission rate",
  ifIndependent: "Intervals on FAR and FRR are Clopper–Pearson, and hold only if the trials are independent.",

  overPeople: "The ranges on FAR and FRR allow for the same people recurring in the trials.",
  othersIndependent: "Where a set names no people, they hold only if its trials are independent.",
  cautiousRange: "Cautious range",
  fewPeople: (people: string) =>
    `No confidence is claimed, because ${people} people can easily lack the few who are much worse than the rest.`,
  unseenPeople: (people: string) =>
    `This rests on ${people} people; a kind of person rarer than 3 in ${people} may not be among them.`,
  otherRates: (rule: string) => `Other rates at the threshold ${rule}`,
  atSharedThreshold: (rule: string) =>
    `The shared result has what follows only at the sender’s threshold, ${rule}.`,
  unread: (names: string) =>
    `This result is from a newer eerlab, and has sections that this one cannot show: ${names}.`,
  costParameters: (p: string, miss: string, fa: string) => `P_target ${p}, C_miss ${miss}, C_fa ${fa}`,

  rank: (rank: string) => `Rank ${rank}`,

  method:
    "Error rates were computed with eerlab at every distinct score, with tied scores kept together; FAR is false accepts over impostor trials, FRR is false rejects over genuine trials, and the EER is where the straight lines between neighbouring operating points cross FAR = FRR.",
};

export type Terms = typeof termsEn;
