import { computed, signal } from "@preact/signals";

export const hash = signal(location.hash);
addEventListener("hashchange", () => (hash.value = location.hash));

export const isResultHash = (fragment: string) => /^#r(\d|$)/u.test(fragment);
export const isLearning = computed(() => /^#learn($|[/?])/u.test(hash.value));

/** A student's page in the class's game. */
export const playHash = (way: "tap" | "type") => (way === "tap" ? "#play" : "#play/type");
export const isPlaying = computed(() => /^#play($|[/?])/u.test(hash.value));

/** What `?embed=` says: the language that the frame is to be in. */
export const embedLanguage = new URLSearchParams(location.search).get("embed");
/** A frame that leaves its step or result is the whole page again, so that there is a way back. */
export const isEmbedded = computed(
  () => embedLanguage !== null && (isLearning.value || isResultHash(hash.value)),
);

export function embeddedLink(link: string, language: string): string {
  return link.replace("#", `?embed=${language}#`);
}

/** At once, without waiting for `hashchange`, so that fast key presses add up. */
export function openHash(next: string): void {
  location.hash = next;
  hash.value = location.hash;
}

/** Goes where pasted text points, if it is a link into the lesson of any copy of the page. */
export function openLessonLink(pasted: string): boolean {
  const fragment = /^[^\s#]*(#learn(?:[/?]\S*)?)$/u.exec(pasted.trim())?.[1];
  if (fragment) openHash(fragment);
  return fragment !== undefined;
}

/** Without a new entry in the history. */
export function replaceHash(next: string): void {
  history.replaceState(null, "", next || location.pathname + location.search);
  hash.value = next;
}

/** Where links to this page should point. */
export function publicAddress(): string {
  return PUBLIC_URL || (location.href.split(/[?#]/u)[0] ?? "");
}

/** Whether a link to this address would open only on this computer. */
export function isLocalAddress(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return (
    !protocol.startsWith("http") ||
    /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/u.test(hostname)
  );
}

/** A link from the one-file copy must not reveal the folder that it lies in. */
export function linkBase(): string {
  return publicAddress().replace(/^file:.*\//u, "");
}
