import { computed } from "@preact/signals";
import { language } from "../../state/preferences.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export const words = computed(() => ({ en, zh })[language.value]);
