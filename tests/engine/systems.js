// Simulated scores of several systems on the same trials.
import { normalDraws } from "../../web/page/simulate.ts";
import { lines } from "./trials.js";

export const ELEVEN_NAMES = [
  "ArcFace-R100_glint360k_cosine_retinaface_aligned",
  "ours λ=0.5",
  "Ours (λ = 0.1, Ω & 50% dropout)",
  "VGG-Face",
  "AVeryLongNameWithNoPlaceAtAllToBreakItAnywhereWWWWMMMM",
  "Facenet512 fine-tuned on the café set",
  "GhostFaceNet",
  "[x] *starred*",
  "OpenFace",
  "SFace",
  "DeepID",
];

/** A column for each name. `gaps` says how far apart each system's classes are. */
export function systemsCsv(names, gaps = names.map((_, place) => 3.4 - 0.2 * place), trials = 3000) {
  const draw = normalDraws(3);
  const rows = Array.from({ length: trials }, (_, trial) => {
    const isGenuine = trial % 3 === 0;
    const shared = 0.7 * draw();
    return [
      isGenuine ? "genuine" : "impostor",
      ...gaps.map((gap) => Number(isGenuine) * gap + shared + 0.7 * draw()),
    ];
  });
  return lines([["label", ...names.map((name) => `"${name}"`)], ...rows]);
}
