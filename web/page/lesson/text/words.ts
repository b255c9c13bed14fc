import { computed } from "@preact/signals";
import { language } from "../../state/preferences.js";
import { en } from "./en.js";
import { storyEn } from "./story-en.js";
import { storyZh } from "./story-zh.js";
import { zh } from "./zh.js";

export const story = computed(() => ({ en: storyEn, zh: storyZh })[language.value]);
/** The labels of the controls and pictures. */
export const words = computed(() => ({ en, zh })[language.value]);
