// Kept apart from the codec, so that the page can tell what it was given before loading that.

/** Mail and chat break a long line, and may quote each piece. An address bar then spells out the breaks. */
export const BREAKS = /(?:[\r\n]|%0[ad])(?:\s|>|%20|%3e)*|%20|[\s\u00ad\u200b]/giu;

/** Whether the text is a link to a result, or the start of one, alone or in a sentence. */
export function isResultLink(text: string): boolean {
  const start = text.slice(0, 1000).trim();
  return /^\S*#r\d+\./u.test(start) || /#r\d+\.[\w-]{40}/u.test(start.replace(BREAKS, ""));
}
