// The words that several sections, or the page and the exports, share. A section's own are in its module.
import { ENOUGH_ERRORS } from "../../wasm/enough.js";
import { setsEn } from "./sets-en.js";

export const termsEn = {
  ...setsEn,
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
  roughNote: `* A rough figure, since it rests on fewer than ${ENOUGH_ERRORS} errors.`,
  notMeasurable: "not measurable",
  tarAt: (far: string) => `TAR at FAR ≤ ${far}`,
  higherIsGenuine: "a higher score means the same person",
  lowerIsGenuine: "a lower score means the same person",
  trials: (genuine: string, impostor: string) => `${genuine} genuine, ${impostor} impostor`,
  leftOut: (count: string) => `${count} left out`,
  lines: (file: string, lines: string, more: boolean) => `${file}, line ${lines}${more ? ", …" : ""}`,
  unlistedAreImpostors: "the label file lists only genuine pairs, so all others count as impostors",
  filtered: "Only the rows that pass a filter are counted.",
  filteredBy: (filter: string) => `Only the rows with ${filter} are counted.`,
  orValue: " or ",
  andColumn: ", and ",
  readAs: { eval: "The eval set", verifier: "The verifier" },
  thinned:
    "A shared result keeps only some of each curve’s points. Its figures were computed from all of them.",
  between: (threshold: string, far: string, frr: string) =>
    `The threshold ${threshold} lies between two of the points that were shared, so only ranges are known: FAR is ${far} and FRR is ${frr}.`,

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

  moreLines: (lines: string) => `… and ${lines} more lines.`,

  summary: "Summary",
  comparison: "Comparison of systems",
  trialsOfEach: (trials: string) => `Each system has ${trials} trials.`,
  costNote: (heading: string, parameters: string) =>
    `${heading} is the lowest cost of errors at any threshold, with ${parameters}.`,
  differencesFrom: (baseline: string) =>
    `Δ is the difference from ${baseline} on the same trials. For a rate, it is in percentage points.`,
  farTarget: "FAR target",
  atThreshold: (rule: string) => `At the threshold ${rule}`,
  accuracy: "Accuracy",
  precision: "Precision",
  recall: "Recall (TAR)",
  specificity: "Specificity",
  falseDiscoveryRate: "False discovery rate",
  falseOmissionRate: "False omission rate",
  ifIndependent:
    "The intervals assume that the trials are independent. If the same people recur in them, the true intervals are wider.",

  people: (people: string) => (people === "1" ? "one person" : `${people} people`),
  names: (names: string) => `${names} distinct samples`,
  cautiousRange: "Likely range",
  fewPeople: (people: string) =>
    `The ranges are only a guide, because a test of ${people} can easily miss the few who make most of the errors.`,
  lopsided: "The ranges are only a guide, because one person is in over a fifth of the impostor trials.",
  unseenPeople: (people: string, count: string) =>
    `The intervals allow for the same ${people} recurring in the trials. A test of this size can still miss a problem that affects fewer than 3 in ${count}.`,
  otherRates: (rule: string) => `Other rates at the threshold ${rule}`,
  atSharedThreshold: (rule: string) => `What follows is known only at the sender’s threshold, ${rule}.`,
  unread: (names: string) =>
    `This result is from a newer eerlab, and has sections that this one cannot show: ${names}.`,
  costParameters: (p: string, miss: string, fa: string) => `P_target ${p}, C_miss ${miss}, C_fa ${fa}`,

  rank: (rank: string) => `Rank ${rank}`,

  method:
    "Error rates were computed with eerlab at every distinct score, with tied scores kept together; FAR is false accepts over impostor trials, FRR is false rejects over genuine trials, and the EER is where the straight lines between neighbouring operating points cross FAR = FRR.",
};

export type Terms = typeof termsEn;
