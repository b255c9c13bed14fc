import type { Step } from "../place.js";

export interface QuestionText {
  ask: string;
  answers: [answer: string, why: string][];
  right: number;
}

export interface StepText {
  title: string;
  idea: string[];
  question?: QuestionText;
}

type Name = [short: string, long: string];

const steps: Record<Step, StepText> = {
  trials: {
    title: "Who is compared with whom",
    idea: [
      "A door opens to voices. Four people, A to D, each enrol a model, and later each speaks twice. We compare every recording with every model, and each comparison gets a score.",
      "A comparison is a trial. It is genuine if both sides are the same person, and an impostor trial if not. The names decide that, never the score.",
      "Pick the genuine cells. All scores in this lesson are simulated.",
    ],
    question: {
      ask: "A thousand people each have one model and one recording. How many impostor trials are there?",
      answers: [
        ["1,000", "That is the number of genuine trials: one for each recording."],
        [
          "499,500",
          "That counts each pair of people once. But A’s recording against B’s model is not the same trial as B’s recording against A’s model.",
        ],
        [
          "999,000",
          "Each of the 1,000 recordings meets 999 other people’s models. Impostor trials outnumber genuine ones 999 to 1, so each class will need its own error rate.",
        ],
        ["1,000,000", "That is the whole matrix, and 1,000 of its cells are genuine."],
      ],
      right: 2,
    },
  },
  threshold: {
    title: "A threshold makes two kinds of mistake",
    idea: [
      "The 32 cells are now dots on a line. The door accepts any score at or above its threshold. At 0 it lets everyone in. Drag the threshold to the right.",
      "An accepted impostor is a false accept. FAR is their share of the 24 impostor trials.",
      "A rejected genuine trial is a false reject. FRR is their share of the 8 genuine trials. Can you get both to zero?",
    ],
    question: {
      ask: "The threshold is 0.60, and one impostor scored exactly 0.60. What is that trial?",
      answers: [
        [
          "A false accept",
          "A score equal to the threshold is accepted, so FAR is 2 of 24 at 0.60 and 1 of 24 at 0.61. Either rule would do, but there must be one, and equal scores must move together.",
        ],
        [
          "A true reject",
          "Our rule accepts at or above the threshold. Move between 0.60 and 0.61, and watch that dot.",
        ],
        [
          "Neither: it is left out",
          "The door must open or stay shut. Scripts that test > for one error and < for the other do lose such trials, and report too few errors.",
        ],
      ],
      right: 0,
    },
  },
  sweep: {
    title: "The sweep",
    idea: [
      "Sweep the threshold from 0 to 1, and write down both rates as you go. FAR can only fall, and FRR can only rise.",
      "The curves are steps, because a rate changes only when the threshold passes a score.",
      "Where they cross is the equal error rate, or EER. It sums up a system in one number that needs no choice of threshold.",
    ],
    question: {
      ask: "Why is the EER’s threshold seldom the one to deploy?",
      answers: [
        ["It is too slow to find", "It takes one sort of the scores. The trouble lies in what it assumes."],
        [
          "The two mistakes seldom matter equally",
          "A false reject may cost a second try, and a false accept a bank account. Nor do impostors come as often as owners. The EER compares systems; the use sets the threshold.",
        ],
        [
          "It makes the most errors",
          "Near the crossing both rates are low. Far more errors come at an end, where one rate is 100%.",
        ],
      ],
      right: 1,
    },
  },
  roc: {
    title: "ROC, AUC and DET",
    idea: [
      "Each threshold gives one pair of rates. Plot TAR, which is 1 − FRR, against FAR, and the same sweep draws the ROC.",
      "The area under it, AUC, is the chance that a genuine trial outscores an impostor trial.",
      "Good systems crowd into the ROC’s corner. The DET plots FRR against FAR and stretches the small rates, so the field prefers it. Try two systems.",
    ],
    question: {
      ask: "One system’s ROC lies above another’s everywhere. What follows?",
      answers: [
        [
          "Its scores are higher",
          "The ROC depends only on the order of the scores. Double them all, and it does not move.",
        ],
        [
          "It needs a higher threshold",
          "Thresholds do not appear on the ROC, and each system has its own scale.",
        ],
        [
          "At any FAR, it rejects fewer genuine trials",
          "So it is better for every use, and its DET lies below the other’s. If two curves cross, neither AUC nor EER settles it: look at the FAR that you need.",
        ],
      ],
      right: 2,
    },
  },
  denominators: {
    title: "The wrong denominators",
    idea: [
      "A widely copied script divides false accepts by all that were accepted, and false rejects by all that were rejected. With equal classes, at the crossing, it agrees with FAR and FRR.",
      "Now add impostors. The system and its threshold stay the same, yet one pair of curves swings.",
      "Those two are the false discovery and false omission rates. They describe the crowd as much as the system.",
    ],
    question: {
      ask: "With ten times the impostors, why does FAR stay at 6.7% while the script’s “FAR” climbs to 42%?",
      answers: [
        [
          "FAR’s numerator and denominator both grow tenfold",
          "FAR is 670 of 10,000, as it was 67 of 1,000. The script’s denominator also holds the 933 accepted genuine trials, which did not grow, so it gets 670 of 1,603.",
        ],
        [
          "More impostors make the system worse",
          "Each impostor has the same chance of getting in as before. Only their number changed.",
        ],
        [
          "FAR ignores the extra impostors",
          "FAR counts every one of them. Watch both halves of the fraction as you move the slider.",
        ],
      ],
      right: 0,
    },
  },
  grid: {
    title: "The grid trap",
    idea: [
      "The usual script tries the thresholds 0.10, 0.11 … 0.89. It reports the last one at which FAR and FRR are within 0.02 of each other.",
      "That is only near the crossing. If the scores are bunched, one step jumps right over it. If they lie outside the grid, it never gets there.",
      "Change the scores, the step and the tolerance, and compare with the exact answer.",
    ],
    question: {
      ask: "The script finds no EER. What is the sound fix?",
      answers: [
        ["Widen the tolerance", "Then it finds something, but further from the crossing. Try 0.2."],
        [
          "Use a finer step",
          "That helps with bunched scores, but not with high ones, and no step is fine enough for every file.",
        ],
        [
          "Try each distinct score as the threshold",
          "The rates change only at the scores, so these thresholds cover every case. Sort once, count, and join the two points on either side of the crossing. There is nothing to tune.",
        ],
      ],
      right: 2,
    },
  },
  choose: {
    title: "Choose a threshold",
    idea: [
      "The best threshold depends on what each mistake costs, and on how often impostors come. A bank fears false accepts; an office door at nine o’clock fears a queue.",
      "Where costs are hard to name, fix the FAR that you can bear, and report the TAR there.",
      "Face and voice use the same method. Find a good threshold for the face system, then switch to voice.",
    ],
    question: {
      ask: "A threshold of 0.5 gives a face system a FAR near 0.1%. What will 0.5 give a voice system?",
      answers: [
        ["About the same FAR", "Try it: this voice system accepts half of all impostors at 0.5."],
        [
          "No one can tell without its scores",
          "A score has meaning only within its own system. Here, 0.5 lets in half of the voice impostors. Set the threshold afresh for each system, each new version, and each new kind of data.",
        ],
        [
          "The same, if their EERs are equal",
          "The EER says how far apart the classes are, but not where on the score axis they lie.",
        ],
      ],
      right: 1,
    },
  },
  data: {
    title: "How much data?",
    idea: [
      "A test is only a sample. This system never changes, but each new draw of trials gives another EER.",
      "Draw several times, then add trials. It takes a hundred times the data for a tenth of the scatter. A rate that rests on fewer than 30 errors is rough.",
      "Even a perfect run proves little: no errors in n independent trials only shows a rate under about 3/n.",
    ],
    question: {
      ask: "No false accepts in 300 independent impostor trials. What can you claim with 95% confidence?",
      answers: [
        ["FAR is 0", "A system with a FAR of 0.2% would pass this test more often than not."],
        [
          "FAR is under about 1%",
          "That is 3/300. At a true 1%, a clean run of 300 happens only one time in twenty. To show under 0.01%, you need about 30,000 clean trials, and more if the same people recur.",
        ],
        [
          "FAR is under 0.33%",
          "That is 1/300, but at that rate a clean run of 300 still happens 37% of the time.",
        ],
      ],
      right: 1,
    },
  },
  playground: {
    title: "Playground",
    idea: [
      "Shape the two classes, or drop your own file here. The same seed always gives the same simulated scores.",
    ],
  },
  glossary: {
    title: "Glossary",
    idea: [
      "Four fields name the same two rates. With one score and one decision for each trial, the names in a column are equal.",
    ],
  },
};

export const en = {
  steps,
  stepsLabel: "Steps of the lesson",
  back: "Back",
  next: "Next",
  present: "Present",
  stopPresenting: "Exit",
  linkButton: "Link and QR code",
  qrButton: "QR code",
  linkTitle: "This step, as it is now",
  qrCode: "QR code of the link",
  local: "This copy runs on your own computer, so phones cannot open this link. Use a hosted copy in class.",
  question: "Question",
  right: "Right.",
  wrong: "Not quite.",
  showAnswer: "Show the answer",
  tryAgain: "Try again",
  runSweep: "Run the sweep",
  stop: "Stop",
  dots: {
    describe: "8 genuine and 24 impostor scores on a line, with the threshold. The slider below moves it.",
    rejected: "rejected",
    accepted: "accepted",
    solid: "● a mistake",
  },
  trials: {
    model: (person: string) => `Model ${person}`,
    recording: (person: string, take: string) => `${person}, take ${take}`,
    foundSoFar: (found: string) => `${found} of 8 genuine cells found.`,
    wrongCell: "A crossed-out cell compares two different people.",
    allFound: "All 8 found. The other 24 are impostor trials.",
    showThem: "Show them",
    people: "People, N",
    probes: "Takes each, k",
  },
  roc: {
    which: "Which system",
    systems: ["Our 32 scores", "Perfect", "Coin toss", "Two systems"],
    better: "Better",
    worse: "Worse",
    against: " against ",
    wins: (wins: string, pairs: string) => `Genuine wins ${wins} of ${pairs} pairs; a tie counts half.`,
    encloses: "Close on the ROC, and far apart on the DET.",
  },
  denominators: {
    right: "Out of each class",
    wrong: "Out of each decision",
    falseAccepts: "false accepts",
    falseRejects: "false rejects",
    impostors: "impostors",
    genuines: "genuine",
    accepted: "accepted",
    rejected: "rejected",
    ratio: "Impostors per genuine trial",
  },
  grid: {
    which: "Which scores",
    scores: ["Spread-out scores", "Bunched scores", "High scores"],
    tried: "Thresholds tried",
    exact: "Exact EER",
    script: "The script finds",
    scriptAt: (threshold: string) => `The script, at ${threshold}`,
    nothing: "nothing",
    step: "Step",
    tolerance: "Tolerance",
  },
  choose: {
    use: "Use",
    uses: ["Phone", "Bank", "Office door"],
    systems: ["Face", "Voice"],
    costTitle: "Expected cost",
    cost: "1 = ignoring the scores",
    cheapest: "Cheapest",
    tarAt: (far: string, tar: string) => `FAR ${far}: TAR ${tar}`,
    impostors: "Attempts by impostors",
    falseAcceptCosts: "Cost of a false accept",
  },
  data: {
    title: "The EER of each draw",
    draw: "Draw",
    truth: (eer: string) => `True EER, ${eer}`,
    latest: "This draw’s EER",
    spread: "Lowest and highest",
    noErrors: (trials: string) => `No errors in ${trials} would show`,
    under: (rate: string) => `under ${rate}`,
    size: "Trials in each class",
    drawAgain: "Draw again",
    drawTen: "Draw ten",
  },
  playground: {
    mean: "Mean",
    spread: "SD",
    size: "Trials",
    seed: "Seed",
    download: "Download score.csv",
    ownFile: "Use my own file…",
    backToSimulated: "Back to simulated scores",
  },
  glossary: {
    columns: ["Field", "An impostor is accepted", "A genuine trial is rejected"],
    names: [
      ["Biometric systems", ["FAR", "false accept rate"], ["FRR", "false reject rate"]],
      ["Biometric matchers", ["FMR", "false match rate"], ["FNMR", "false non-match rate"]],
      ["Machine learning", ["FPR", "false positive rate"], ["FNR", "false negative rate"]],
      ["Speaker recognition", ["Pfa", "false alarm probability"], ["Pmiss", "miss probability"]],
    ] as [field: string, accepts: Name, rejects: Name][],
    cautions: [
      [
        "Per comparison, or per attempt",
        "FMR and FNMR count comparisons. Strictly, FAR and FRR count whole attempts to get in. Allow three tries, and FRR falls while FAR nearly triples. A score file gives rates per comparison.",
      ],
      [
        "Failures to acquire (FTA)",
        "A bad sample gets no score, so FMR and FNMR never see it, but the user is still refused. With one try, FRR = FTA + FNMR × (1 − FTA), and FAR = FMR × (1 − FTA).",
      ],
      [
        "Which class is positive",
        "FPR is FAR only if genuine is the positive class. In fraud and spoof detection the attack is often positive, and the two names swap.",
      ],
    ] as [title: string, body: string][],
  },
};

export type LessonText = typeof en;
