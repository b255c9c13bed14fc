import type { Facts, RateFacts } from "../facts.js";
import type { Story } from "./story.js";

const rates = (f: RateFacts) => `At ${f.threshold}, FAR is ${f.far} and FRR is ${f.frr}.`;
const falseAccepts = (f: RateFacts) =>
  `At ${f.threshold}, FAR is ${f.falseAccepts} of ${f.impostor}, or ${f.far}.`;
const crowd = (f: Facts["trials"]) =>
  `With N = ${f.people} and k = ${f.takes}, there are ${f.genuine} genuine trials and ${f.impostor} impostor trials.`;
const point = (f: Facts["roc"]) => `At ${f.threshold}, FAR is ${f.far} and TAR is ${f.tar}.`;
const area = (f: Facts["roc"]) => `Here the AUC is ${f.auc}.`;
const pointAndArea = (f: Facts["roc"]) => `${point(f)} The AUC is ${f.auc}.`;
const bothFars = (f: Facts["denominators"]) =>
  `With ${f.impostor} impostors, FAR is ${f.far} and the script’s “FAR” is ${f.wrongFar}.`;
const search = (f: Facts["grid"]) => `The script finds ${f.found}. The exact EER is ${f.exact}.`;
const cheapest = (f: Facts["choose"]) =>
  `With ${f.share} impostors, and a false accept costing ${f.cost === "1" ? "the same as" : `${f.cost} times`} a false reject, ${f.cheapest} is cheapest.`;
const copied = (f: Facts["choose"]) => `${f.system}: at ${f.threshold}, FAR is ${f.far}.`;
const scatter = (f: Facts["data"]) =>
  `With ${f.size} trials in each class, the draws run from ${f.lowest} to ${f.highest}.`;
const clean = (f: Facts["data"]) => `No errors in ${f.size} shows a rate under about ${f.bound}.`;
const wrongMatches = (f: Facts["classroom"]) =>
  `FAR is ${f.far}, and a search of ${f.others} finds a wrong person ${f.searched} of the time.`;

export const storyEn: Story = {
  trials: {
    title: "Who is compared with whom",
    beats: {
      matrix: [
        "A door opens to voices. Four people, A to D, each enrol a model, and later each speaks twice. We compare every recording with every model, and each comparison gets a *score*. These scores are simulated.",
      ],
      trial: [
        "A comparison is a *trial*. It is *genuine* if both sides are the same person, and an *impostor* trial if not. Which cells are genuine? Pick them.",
      ],
      names: [
        "The names decide that, never the score.",
        (f) =>
          `One genuine trial scored only ${f.lowestGenuine}, and one impostor as much as ${f.highestImpostor}.`,
      ],
      crowd: ["Add people, and the impostor trials grow far faster than the genuine ones.", crowd],
    },
    question: {
      ask: "A thousand people each have one model and one recording. How many impostor trials are there?",
      answers: [
        ["1,000", "That is the number of genuine trials: one for each recording."],
        [
          "499,500",
          "That counts each pair of people once. But A’s recording against B’s model is not the same trial as B’s against A’s.",
        ],
        [
          "999,000",
          "Each recording meets everyone else’s model. With classes so unequal, each needs its own error rate.",
          crowd,
        ],
        ["1,000,000", "That is the whole matrix, and one cell in each row is genuine."],
      ],
    },
  },
  threshold: {
    title: "A threshold makes two kinds of mistake",
    beats: {
      dots: [
        "The cells are now dots on a line. The door accepts any score at or above its *threshold*.",
        (f) => `At ${f.threshold}, it lets in ${f.falseAccepts} of the ${f.impostor} impostors.`,
      ],
      accepts: [
        "An accepted impostor is a *false accept*. *FAR* is their share of the impostor trials. Raise the threshold, and it falls.",
        falseAccepts,
      ],
      rejects: [
        "That has a price. A rejected genuine trial is a *false reject*. *FRR* is their share of the genuine trials.",
        (f) => `At ${f.threshold}, FRR is ${f.falseRejects} of ${f.genuine}, or ${f.frr}.`,
      ],
      both: ["Drag the threshold. Can you get both to zero? Look at where the two rows overlap.", rates],
    },
    question: {
      ask: "The threshold is 0.60, and one impostor scored exactly 0.60. What is that trial?",
      answers: [
        [
          "A false accept",
          "A score equal to the threshold is accepted. Either rule would do, but there must be one, and equal scores must move together.",
          falseAccepts,
        ],
        [
          "A true reject",
          "Our rule accepts at or above the threshold. That dot is rejected only once the threshold has passed it.",
          falseAccepts,
        ],
        [
          "Neither: it is left out",
          "The door must open or stay shut. Scripts that test > for one error and < for the other do lose such trials, and report too few errors.",
        ],
      ],
    },
  },
  sweep: {
    title: "The sweep",
    beats: {
      guess: [
        "Now *sweep* the threshold from low to high, and write down both rates as you go. Sketch what you expect before you go on.",
        rates,
      ],
      draw: [
        "FAR can only fall, and FRR can only rise. The curves are steps, because a rate changes only when the threshold passes a score.",
        rates,
      ],
      crossing: [
        "Where they cross is the *equal error rate*, or *EER*. It sums up a system in one number that needs no choice of threshold.",
        (f) => `This door’s EER is ${f.eer}.`,
      ],
    },
    question: {
      ask: "Why is the EER’s threshold seldom the one to deploy?",
      answers: [
        ["It is too slow to find", "It takes one sort of the scores. The trouble lies in what it assumes."],
        [
          "The two mistakes seldom matter equally",
          "A false reject may cost a second try, and a false accept a bank account. The EER compares systems; the use sets the threshold.",
          rates,
        ],
        [
          "It makes the most errors",
          "Near the crossing both rates are low. Far more errors come at an end, where a whole class is wrong.",
          rates,
        ],
      ],
    },
  },
  roc: {
    title: "ROC, AUC and DET",
    beats: {
      point: [
        "Each threshold gives one point: FAR across, and up the share of genuine trials accepted, *TAR*.",
        point,
      ],
      draw: ["The same sweep now draws the *ROC*, from accepting everyone to accepting no one.", point],
      area: [
        "The area under it, *AUC*, is the chance that a genuine trial outscores an impostor trial.",
        area,
      ],
      perfect: [
        "A perfect system reaches the top left corner: some threshold makes no mistake.",
        pointAndArea,
      ],
      coin: ["A coin toss follows the diagonal: it accepts impostors as readily as owners.", pointAndArea],
      det: [
        "Good systems crowd into the ROC’s corner. The *DET* plots FRR against FAR and stretches the small rates, so the field prefers it.",
        area,
      ],
    },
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
    },
  },
  denominators: {
    title: "The wrong denominators",
    beats: {
      agree: [
        "A widely copied script divides false accepts by all that were accepted, and false rejects by all that were rejected. With equal classes, at the crossing, it agrees with FAR and FRR.",
        bothFars,
      ],
      part: [
        "Now add impostors. The system and its threshold stay the same, yet one pair of curves swings.",
        bothFars,
      ],
      names: [
        "Those two are the *false discovery* and *false omission* rates. They describe the crowd as much as the system.",
        (f) => `FAR and FRR are ${f.far} and ${f.frr}. The script reports ${f.wrongFar} and ${f.wrongFrr}.`,
      ],
    },
    question: {
      ask: "Why do more impostors move the script’s “FAR”, but not FAR?",
      answers: [
        [
          "FAR’s top and bottom grow together",
          "The script’s denominator also holds the accepted genuine trials, which do not grow.",
          (f) =>
            `FAR is ${f.falseAccepts} of ${f.impostor}, or ${f.far}. The script takes ${f.falseAccepts} of ${f.accepted}, or ${f.wrongFar}.`,
        ],
        [
          "More impostors make the system worse",
          "Each impostor has the same chance of getting in as before. Only their number changed.",
          bothFars,
        ],
        [
          "FAR ignores the extra impostors",
          "FAR counts every one. Watch both halves of the fraction as you move the slider.",
          falseAccepts,
        ],
      ],
    },
  },
  grid: {
    title: "The grid trap",
    beats: {
      near: [
        "The usual script tries evenly spaced thresholds from 0.1 to 0.89, and reports the last at which FAR and FRR are close. At best, that is near the crossing.",
        (f) =>
          `With steps of ${f.step} and a tolerance of ${f.tolerance}, it finds ${f.found}. The exact EER is ${f.exact}.`,
      ],
      bunched: ["If the scores are bunched, one step can jump right over the crossing.", search],
      high: ["If the crossing lies beyond the grid, the script never gets there.", search],
    },
    question: {
      ask: "On some files the script finds no EER. What is the sound fix?",
      answers: [
        [
          "Widen the tolerance",
          "With bunched scores it then finds something, but not the crossing. With high scores it still finds nothing.",
          search,
        ],
        [
          "Use a finer step",
          "That helps with bunched scores, but not with high ones, and no step is fine enough for every file.",
          search,
        ],
        [
          "Try each distinct score as the threshold",
          "The rates change only at the scores, so these thresholds cover every case. Sort once, count, and join the points on either side of the crossing. Nothing is left to tune.",
        ],
      ],
    },
  },
  choose: {
    title: "Choose a threshold",
    beats: {
      costs: [
        "The best threshold depends on what each mistake *costs*, and on how often impostors come. Take the lock on a phone.",
        cheapest,
      ],
      bank: ["A bank fears false accepts. It takes a strict threshold, and turns more owners away.", rates],
      door: ["An office door at nine o’clock fears a queue. It takes a lenient one.", rates],
      target: [
        "Where costs are hard to name, fix the FAR that you can bear, and report the *TAR at that FAR*.",
        (f) => `At a FAR of ${f.target}, this system’s TAR is ${f.tar}.`,
      ],
    },
    question: {
      ask: "A threshold that suits a face system is copied to a voice system. What FAR will it give?",
      answers: [
        ["About the same", "The number is the same, but the scores that it meets are not.", copied],
        [
          "No one can tell without its scores",
          "A score has meaning only within its own system. Set the threshold afresh for each system, version and kind of data.",
          copied,
        ],
        [
          "The same, if their EERs are equal",
          "The EER says how far apart the classes are, but not where on the score axis they lie.",
          copied,
        ],
      ],
    },
  },
  data: {
    title: "How much data?",
    beats: {
      sample: [
        "A test is only a *sample*. This system is simulated, so for once we know the truth.",
        (f) => `Its true EER is ${f.truth}. This draw of ${f.size} trials in each class gives ${f.latest}.`,
      ],
      scatter: ["The system never changes, but each new draw of trials gives another EER.", scatter],
      more: [
        "It takes a hundred times the data for a tenth of the scatter. A rate that rests on fewer than thirty errors is *rough*.",
        scatter,
      ],
      clean: [
        "Even a perfect run proves little. By the *rule of three*, no errors in n independent trials only shows a rate under about three in n.",
        clean,
      ],
    },
    question: {
      ask: "No false accepts in 300 independent impostor trials. What can you claim with 95% confidence?",
      answers: [
        ["FAR is 0", "A system with a FAR of 0.2% would pass this test more often than not."],
        [
          "FAR is under about 1%",
          "At that rate, so clean a run happens only one time in twenty. You need more trials if the same people recur.",
          clean,
        ],
        [
          "FAR is under 0.33%",
          "That is one in 300, but at that rate a clean run of 300 still happens 37% of the time.",
        ],
      ],
    },
  },
  game: {
    title: "Be the biometric",
    beats: {
      record: [
        "Now you are the data. Each volunteer taps the same tune, or types the same word, four times. Every take is compared with every other, by its *timing* alone. Nothing leaves this device.",
        (f) =>
          f.standsIn
            ? "The EER will appear here once a second person has had a take."
            : `So far: ${f.genuine} genuine and ${f.impostor} impostor trials, and an EER of ${f.eer}.`,
      ],
      scores: [
        "Each dot is a pair of takes, and the closer their timing, the higher its score. Agree on a threshold for your door.",
        (f) => `The EER is ${f.eer}. ${rates(f)}`,
      ],
      door: [
        "Now break in. Choose whom to pass as, watch their rhythm, and copy it. Does a good mimic do better than FAR promised?",
        (f) => `The door opens at ${f.threshold} or more.`,
      ],
      rough: [
        "All this is very *rough*. The trials reuse a few takes of a few people, so they are not independent, and say little about anyone else.",
        (f) =>
          `It rests on ${f.people} people and ${f.genuine} genuine trials. Each false reject adds ${f.oneReject} to FRR.`,
      ],
    },
    question: {
      ask: "The same people try this door next week, at the same threshold. What should you expect?",
      answers: [
        ["The same rates", "Takes made seconds apart are more alike than takes made a week apart."],
        [
          "Fewer errors, with practice",
          "Practice changes a rhythm, and the door still compares it with today’s take.",
        ],
        [
          "More false rejects",
          "People drift, and the threshold was fitted to today’s takes. A fair test uses new people, on another day, with the threshold fixed beforehand.",
        ],
      ],
    },
  },
  classroom: {
    title: "The whole class",
    beats: {
      join: [
        "Now everyone plays. Scan the QR code, and give four takes on your own phone. Send the *code* that it shows to the class’s chat, and remember your *tag*.",
      ],
      scores: [
        "Every take meets every other. These are the class’s own genuine and impostor scores, and its ROC.",
        (f) => `From ${f.genuine} genuine and ${f.impostor} impostor trials, the EER is ${f.eer}.`,
      ],
      groups: [
        "Suppose that only a few had played. Each dot is the EER of one group, drawn at random. Larger groups scatter less.",
        (f) =>
          `Groups of ${f.size} give from ${f.lowest} to ${f.highest}. All ${f.people} together give ${f.eer}.`,
      ],
      people: [
        "People differ. A steady rhythm is easy to *recognise*, and lies to the right. A common one is easy to *imitate*, and lies high up.",
        (f) => `${f.recognised} is the easiest to recognise, and ${f.imitated} the easiest to imitate.`,
      ],
      tags: [
        "Find your tag. Beside it are your two ranks: first for being easy to recognise, then for being easy to imitate. The easiest has the top rank.",
      ],
      search: [
        "So far, a take met one claimed person. In a *search* it meets everyone, and each is another chance of a false match. The same threshold no longer serves.",
        wrongMatches,
      ],
    },
    question: {
      ask: "A door that searches everyone must seldom match a wrong person. What FAR does it need?",
      answers: [
        ["The same as before", "FAR is for one comparison, and a search makes many.", wrongMatches],
        ["One in a hundred", "That sounds safe for one comparison, but the chances add up.", wrongMatches],
        [
          "Less, the more people there are",
          "Ten times the people need about a tenth of the FAR. That costs false rejects, so a large search needs a better biometric.",
          (f) => `A search finds a wrong person ${f.searched} of the time, and FRR is ${f.frr}.`,
        ],
      ],
    },
  },
  playground: {
    title: "Playground",
    beats: {
      play: [
        "Shape the two classes, or drop your own file here. The same seed always gives the same simulated scores.",
      ],
    },
  },
  glossary: {
    title: "Glossary",
    beats: {
      names: [
        "Four fields name the same two rates. With one score and one decision for each trial, the names in a column are equal.",
      ],
    },
  },
};
