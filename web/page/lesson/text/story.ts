// The shape of the lesson's story, in any language.
import type { Facts } from "../facts.js";
import type { BeatName, Step } from "../script.js";

/** A reader may move the picture at any time, so this must be true in every state, and take all its figures from it. */
type Now<Of> = (facts: Of) => string;

/** An idea, which holds whatever the picture shows, and then what the picture shows. */
export type Passage<Of> = [idea: string, now?: Now<Of>];

export interface QuestionText<Of> {
  ask: string;
  answers: [answer: string, why: string, now?: Now<Of>][];
}

export interface StepText<Of extends Step> {
  title: string;
  beats: Record<BeatName<Of>, Passage<Facts[Of]>>;
  question?: QuestionText<Facts[Of]>;
}

export type Story = { [Of in Step]: StepText<Of> };
