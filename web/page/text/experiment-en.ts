export const experimentEn = {
  experiment: {
    chooseFolder: "Choose a folder",
    add: "Add a system…",
    addTitle: "Add a system",
    addIntro:
      "It will stand beside the result that you have. You can add scores, a saved result, a link, or a published curve.",
    addPaste: "Or paste a link, scores, or rows of FAR and FRR",
    addButton: "Add",
    thisResult: "the shared result",
    folder: (name: string, files: string) => `${name} (${files} files)`,
    passedOver: (read: string, others: string) =>
      `${read} of its files held scores, and ${others === "1" ? "one was" : `${others} were`} passed over.`,
    readAlike:
      "Files that were read alike are shown once. A change to a file holds for all whose names differ from it only in their numbers.",
    draw: (name: string) => `Draw ${name} in the charts`,
    drawHint: "The charts show the system in view and the best few. Tick others to draw them too.",
    cellHint: "Click a figure to see that system on that set.",
    show: (system: string, set: string, figure: string, value: string) =>
      `${system} on ${set}: ${figure} ${value}`,
    devSet: "Thresholds from",
    ownThreshold: "each set itself",
    useDev: (set: string) => `Try the thresholds from ${set} on the other sets`,
    rereading: "Reading the folder again…",
    compare: (systems: string, set: string) =>
      `Compare the ${systems} systems in the charts${set && ` on ${set}`}, trial by trial`,
    compareHint:
      "This opens their files together, to test whether a lead is real or to fuse them. Undo brings the table back.",
  },
};
