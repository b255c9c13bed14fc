// Any text as LaTeX that needs no package, unless it is Chinese.
import { oneLine } from "./one-line.js";

const inMath = (characters: string, commands: string) =>
  commands.split(" ").map((command, index): [string, string] => [characters.charAt(index), `$\\${command}$`]);
const spelt = (characters: string, spellings: string) =>
  spellings.split(" ").map((spelling, index): [string, string] => [characters.charAt(index), spelling]);

const SPELLINGS = new Map([
  ...spelt("&%$#_{}", String.raw`\& \% \$ \# \_ \{ \}`),
  ...spelt("\\~^", String.raw`\textbackslash{} \textasciitilde{} \textasciicircum{}`),
  ...spelt('<>|"', String.raw`\textless{} \textgreater{} \textbar{} ''`),
  // At the start of a row, these would be read as arguments of the line break before.
  ...spelt("[*`", "{[} {*} {`}"),
  ...spelt("−′–—…‘’“”", "$-$ $'$ -- --- \\ldots{} {`} ' `` ''"),
  ...spelt("ßæÆœŒøØłŁı", String.raw`\ss{} \ae{} \AE{} \oe{} \OE{} \o{} \O{} \l{} \L{} \i{}`),
  ...inMath("≥≤·×±≈≠→←∞†", "geq leq cdot times pm approx neq rightarrow leftarrow infty dagger"),
  ...inMath("αβγδεζηθικλμ", "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu"),
  ...inMath("νξπρςστυφχψω", "nu xi pi rho varsigma sigma tau upsilon phi chi psi omega"),
  ...inMath("ΓΔΘΛΞΠΣΥΦΨΩ", "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"),
  ...spelt("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "A B E Z H I K M N O P T X o"),
  ...spelt("°¹²³", "$^\\circ$ $^1$ $^2$ $^3$"),
]);

const ACCENTS = new Map(
  spelt(
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
    "` ' ^ ~ = u . \" r H v c",
  ),
);

export const NEEDS_CTEX = /[\p{Script=Han}\u3000-\u30ff\uff01-\uff60]/u;

function spell(character: string): string {
  const known = SPELLINGS.get(character);
  if (known !== undefined) return known;
  if (/\p{ASCII}/u.test(character) || NEEDS_CTEX.test(character)) return character;
  const [first = "", ...rest] = character.normalize("NFKD");
  if (rest.length > 0 && rest.every((mark) => ACCENTS.has(mark)) && /[a-z]/iu.test(first))
    return rest.reduce((letter, mark) => `\\${ACCENTS.get(mark) ?? ""}{${letter}}`, first);
  if (first !== character) return [first, ...rest].map(spell).join("");
  // No standard font has it, and a document that compiles is of more use than one that does not.
  return `{[}U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}]\\allowbreak{}`;
}

const spellAll = (text: string) => Array.from(text, spell).join("");

/** A long name may break after its punctuation, and failing that every few letters. */
function breakable(word: string): string {
  const pieces = word.match(/[A-Z]?[a-z\d]{1,12}(?:[_/.\\=+-]|$)|[^_/.\\=+-]{1,8}[_/.\\=+-]?|./gu) ?? [];
  return pieces
    .map((piece) => spellAll(piece) + (/[_/.\\=+-]$/u.test(piece) ? "\\allowbreak{}" : "\\penalty5000{}"))
    .join("")
    .replace(/\\\w+\{\}$/u, "");
}

export function escape(text: string): string {
  return oneLine(text)
    .normalize("NFC")
    .replace(/\S+/gu, (word) => {
      const cost = /^(\(?)([PC])_(target|miss|fa)$/u.exec(word);
      if (cost) return `${cost[1]}$${cost[2]}_\\mathrm{${cost[3]}}$`;
      return /[^\p{Script=Han}]{15}/u.test(word) && /\p{L}/u.test(word) ? breakable(word) : spellAll(word);
    });
}
