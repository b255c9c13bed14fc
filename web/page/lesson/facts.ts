// The figures that a step's sentences may quote, as its picture writes them. A step hands them over with the picture.
import { count, percent, score } from "../../engine/base/format.js";
import type { Result } from "../state/result.js";

type Figures<Name extends string> = Record<Name, string>;

export function ratesOf(result: Result, decimals?: number) {
  const { genuine, impostor, atThreshold } = result.system.value;
  return {
    threshold: score(result.threshold.value ?? Infinity),
    genuine: count(genuine),
    impostor: count(impostor),
    falseAccepts: count(atThreshold.falseAccepts),
    falseRejects: count(atThreshold.falseRejects),
    far: percent(atThreshold.far, decimals),
    frr: percent(atThreshold.frr, decimals),
  };
}

export type RateFacts = ReturnType<typeof ratesOf>;

export interface Facts {
  trials: Figures<"people" | "takes" | "genuine" | "impostor" | "lowestGenuine" | "highestImpostor">;
  threshold: RateFacts;
  sweep: RateFacts & Figures<"eer">;
  roc: RateFacts & Figures<"tar" | "auc">;
  denominators: RateFacts & Figures<"accepted" | "wrongFar" | "wrongFrr">;
  grid: Figures<"step" | "tolerance" | "found" | "exact">;
  choose: RateFacts & Figures<"system" | "share" | "cost" | "cheapest" | "target" | "tar">;
  data: Figures<"size" | "truth" | "latest" | "lowest" | "highest" | "bound">;
  game: RateFacts & Figures<"eer" | "people" | "oneReject"> & { standsIn: boolean };
  classroom: RateFacts &
    Figures<
      "eer" | "people" | "size" | "lowest" | "highest" | "recognised" | "imitated" | "others" | "searched"
    >;
  playground: undefined;
  glossary: undefined;
}
