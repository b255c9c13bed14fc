import type { Language } from "./index.js";
import { type Terms, termsEn } from "./terms-en.js";
import { termsZh } from "./terms-zh.js";

export type { Terms };
export const TERMS: Record<Language, Terms> = { en: termsEn, zh: termsZh };
