/** On one line, with nothing that a terminal would obey, that XML forbids, or that would reorder the text around it. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, " ");
}
