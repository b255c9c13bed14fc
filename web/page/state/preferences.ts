import { computed, effect, signal } from "@preact/signals";
import type { Language } from "../../engine/base/messages/index.js";
import { TERMS } from "../../engine/base/messages/terms.js";
import { en } from "../text/en.js";
import { zh } from "../text/zh.js";

/** Storage throws where the browser forbids it, and then a choice lasts only for the visit. */
function stored(key: string, value?: string): string | null {
  try {
    if (value) localStorage.setItem(`eerlab.${key}`, value);
    return localStorage.getItem(`eerlab.${key}`);
  } catch {
    return null;
  }
}

const preferred = stored("language") ?? navigator.languages.find((tag) => /^(en|zh)/u.test(tag));
export const language = signal<Language>(preferred?.startsWith("zh") ? "zh" : "en");
export const text = computed(() => ({ en, zh })[language.value]);
export const terms = computed(() => TERMS[language.value]);

export function switchLanguage(): void {
  language.value = language.value === "en" ? "zh" : "en";
  stored("language", language.value);
}

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const prefersDark = signal(systemDark.matches);
systemDark.addEventListener("change", () => (prefersDark.value = systemDark.matches));
const chosenTheme = signal(stored("theme"));

export const isPrinting = signal(false);
addEventListener("beforeprint", () => (isPrinting.value = true));
addEventListener("afterprint", () => (isPrinting.value = false));

export const isDark = computed(
  () => !isPrinting.value && (chosenTheme.value ? chosenTheme.value === "dark" : prefersDark.value),
);

export function switchTheme(): void {
  chosenTheme.value = isDark.value ? "light" : "dark";
  stored("theme", chosenTheme.value);
}

effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  document.documentElement.style.colorScheme = isDark.value ? "dark" : "light";
});
