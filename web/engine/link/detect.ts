// Kept apart from the codec, so that the page can tell what it was given before loading that.

/** Whether the text is a link to a result, or the start of one. */
export function isResultLink(text: string): boolean {
  return /^\S*#r\d+\./u.test(text.trim());
}
