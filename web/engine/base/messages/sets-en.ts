// Terms for systems by sets, folders, and curves that came with no scores.
export const setsEn = {
  sets: {
    title: "Systems by test sets",
    titleOfOne: "Results on each test set",
    mean: "Mean",
    trialsOf: (set: string, genuine: string, impostor: string) =>
      `${set} has ${genuine} genuine and ${impostor} impostor trials`,
    trials: (sets: string[]) => `${sets.join("; ")}.`,
    otherTrials:
      "† These were not scored on the same trials as the rest of their set, so they are not ranked.",
    sideBySide: "These systems did not all score the same trials, so they are not ranked.",
    atDev: (set: string) => `FAR and FRR are at the threshold that each system has on ${set}.`,
    offerDev: (set: string) => `--dev ${set} tries each system’s threshold from ${set} on the other sets.`,
    notShared: (figures: string[]) =>
      `A dash under ${figures.join(" or ")} means that the shared result does not hold that figure.`,
    curvesLeftOut: (entries: string) =>
      `The link holds the whole table, but has no room for ${entries === "1" ? "the curve of one entry" : `the curves of ${entries} entries`}. A saved file holds them all.`,
    figuresOnly: (entries: string) =>
      `The link had no room for ${entries === "1" ? "the curve of one entry" : `the curves of ${entries} entries`}, so it holds only ${entries === "1" ? "its" : "their"} figures.`,
  },
  folder: {
    read: (files: string) => `Of the ${files} score files, those that were read alike are described once.`,
    passedOver: (files: string[]) => `These were passed over, as they hold no scores: ${files.join(", ")}.`,
    empty: (files: string[]) => `These were passed over, as they are empty: ${files.join(", ")}.`,
    several: (name: string, files: string) => `${name} (${files} files)`,
    others: (files: string) => `and ${files} more`,
    unread: (files: string[]) =>
      `No labelled scores could be read from these, so they were passed over: ${files.join(", ")}. Open one by itself to see why.`,
  },
  references: {
    title: "Curves given as rates",
    curve: "Curve",
    points: "Points",
    label: "given",
    given:
      "These rates were given, and not computed from scores. Each EER is read from the straight lines between the points, and nothing says how many trials it rests on.",
    noCrossing: "A curve that never reaches FAR = FRR has no EER.",
    eer: (name: string, eer: string) => `The curve “${name}” crosses FAR = FRR at an EER of ${eer}.`,
    noEer: (name: string) => `The curve “${name}” does not reach FAR = FRR, so it has no EER.`,
    many: (curves: string) => `The table gives the EER of each of the ${curves} curves.`,
    noCounts:
      "The rates were given with no scores, so eerlab cannot say how sure they are, or advise a threshold.",
  },
};
