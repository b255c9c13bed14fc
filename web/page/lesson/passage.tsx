const STARRED = /\*(.+?)\*/u;
const FIGURE = /([A-Z]?\d(?:[\d,.]*\d)?%?)/u;

function withBold(text: string, pattern: RegExp) {
  return text.split(pattern).map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part));
}

/** An idea, with each new term between stars. */
export function Paragraph({ text }: { text: string }) {
  return <p>{withBold(text, STARRED)}</p>;
}

/** What the picture shows at this moment. */
export function Now({ text }: { text: string | undefined }) {
  return text ? <p class="now">{withBold(text, FIGURE)}</p> : null;
}
