import { csvFile, drawScores, normalDraws } from "./simulate.js";

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

function matrix(): File[] {
  const draw = normalDraws(7);
  const people = upTo(40);
  const rows = people.flatMap((person) => {
    const ease = 0.05 * draw();
    const scoreAgainst = (model: number) =>
      (model === person ? 0.66 + ease + 0.09 * draw() : 0.35 + 0.1 * draw()).toFixed(4);
    return upTo(5).map((take) => [`test_${person}_${take}`, ...people.map(scoreAgainst)]);
  });
  return [csvFile("score.csv", [["", ...people.map((person) => `user_${person}`)], ...rows])];
}

function labelled(): File[] {
  const draw = normalDraws(11);
  const rows = upTo(12_000).map((trial) =>
    trial % 6 === 2 ? [(4.5 + 3 * draw()).toFixed(3), 1] : [(-5.5 + 2.6 * draw()).toFixed(3), 0],
  );
  return [csvFile("trials.csv", [["score", "label"], ...rows])];
}

function lists(): File[] {
  const list = (name: string, scores: number[]) =>
    csvFile(
      name,
      scores.map((score) => [score]),
    );
  return [
    list("genuine.txt", drawScores(3, { mean: 0.27, spread: 0.06 }, 800)),
    list("impostor.txt", drawScores(4, { mean: 0.46, spread: 0.035 }, 8000)),
  ];
}

function systems(): File[] {
  const draw = normalDraws(5);
  const people = upTo(120);
  const rows = people.flatMap((person) => {
    const ease = 0.04 * draw();
    return upTo(60).map((trial) => {
      const other = trial <= 10 ? person : ((person + trial * 2) % people.length) + 1;
      const isPhone = trial % 2 === 0;
      const shared =
        (other === person ? 0.62 + ease - (isPhone ? 0.06 : 0) : 0.3 + (isPhone ? 0.03 : 0)) + 0.07 * draw();
      const scores = [shared + 0.08 * draw(), shared + 0.04 * draw()].map((score) => score.toFixed(4));
      return [
        `p${person}/enrol`,
        `p${other}/${trial}`,
        isPhone ? "phone" : "headset",
        other === person ? "target" : "nontarget",
        ...scores,
      ];
    });
  });
  return [
    csvFile("two-systems.csv", [["model", "probe", "device", "label", "baseline", "improved"], ...rows]),
  ];
}

function embeddings(): File[] {
  const draw = normalDraws(13);
  const dimensions = upTo(64);
  const rows = upTo(120).flatMap((person) => {
    const centre = dimensions.map(draw);
    return upTo(5).map((take) => [
      `id${person}/${take}.wav`,
      ...centre.map((value) => (value + 1.1 * draw()).toFixed(3)),
    ]);
  });
  return [csvFile("embeddings.csv", [["file", ...dimensions.map((k) => `e${k - 1}`)], ...rows])];
}

/** Simulated files, each with a few cells that show its shape. A `*` marks a genuine score. */
export const EXAMPLES = [
  {
    key: "matrix",
    files: matrix,
    picture: [
      ["", "user_1", "user_2"],
      ["test_1_1", "*0.71", "0.32"],
      ["test_1_2", "*0.66", "0.28"],
      ["test_2_1", "0.35", "*0.62"],
    ],
  },
  {
    key: "labelled",
    files: labelled,
    picture: [
      ["score", "label"],
      ["-6.2", "0"],
      ["*4.8", "1"],
      ["-3.9", "0"],
    ],
  },
  {
    key: "lists",
    files: lists,
    picture: [
      ["genuine.txt", "impostor.txt"],
      ["*0.24", "0.47"],
      ["*0.31", "0.44"],
      ["", "0.49"],
    ],
  },
  {
    key: "systems",
    files: systems,
    picture: [
      ["label", "old", "new"],
      ["target", "*0.58", "*0.64"],
      ["nontarget", "0.41", "0.33"],
      ["nontarget", "0.27", "0.29"],
    ],
  },
  {
    key: "embeddings",
    files: embeddings,
    picture: [
      ["file", "e0", "e1"],
      ["id1/1.wav", "0.82", "-1.3"],
      ["id1/2.wav", "0.64", "-0.9"],
      ["id2/1.wav", "-1.1", "0.27"],
    ],
  },
] as const;
