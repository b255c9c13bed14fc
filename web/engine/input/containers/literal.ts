// JSON, and the values that Python and NumPy print. `JSON.parse` would refuse Python's bare NaN, round long
// ids, reorder numbered keys, and name no line. Nothing is ever run.
import { EerlabError, type ProblemCode } from "../../base/problem.js";
import { LIMITS } from "./limits.js";
import { Fields, sameKeys, type Value, wholeOrNumber } from "./value.js";

const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?(?![\w.+-])/y;
const WORD = /[-+]?[A-Za-z][\w.]*/y;
const WRAPPER = /^(?:\w+\.)?(?:(?:as)?array|\w*tensor|matrix|float\d*|u?int\d*|str_|bool_?)$/iu;
const WRAPPER_END = /(?:\s*,\s*\w+\s*=(?:\s*\([^()]*\)|[^,()]*))*\s*\)/y;
/** Markdown's fence comes along when JSON is copied from a chat. */
const COMMENT = /(?:\/\/|#|```).*|\/\*[^]*?\*\//y;
const STRING_STOP = /["'\\\n]/g;

const WORDS = new Map<string, Value>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["none", null],
  ["nan", NaN],
  ["-nan", NaN],
  ...["inf", "infinity"].flatMap((word): [string, Value][] => [
    [word, Infinity],
    [`-${word}`, -Infinity],
  ]),
]);

const ESCAPES: Partial<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/gsu, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
  );
}

export class LiteralParser {
  at = 0;
  #text = "";
  #firstLine = 1;
  #values = 0;
  /** By depth. Records share their keys, which halves their memory. */
  readonly #lastKeys: (readonly string[])[] = [];

  constructor(private readonly file: string) {}

  start(text: string, firstLine = 1): this {
    [this.#text, this.#firstLine, this.at, this.#values] = [text, firstLine, 0, 0];
    return this;
  }

  /** The next character after any space, or "" at the end. */
  peek(): string {
    while (this.#text.charCodeAt(this.at) <= 32) this.at++;
    return this.#text.charAt(this.at);
  }

  /** The same, past any comments too. */
  next(): string {
    for (;;) {
      const next = this.peek();
      if ((next !== "/" && next !== "#" && next !== "`") || this.take(COMMENT) === undefined) return next;
    }
  }

  /** Moves past a sticky pattern, if it matches here. */
  take(pattern: RegExp): string | undefined {
    const start = (pattern.lastIndex = this.at);
    if (!pattern.test(this.#text)) return undefined;
    this.at = pattern.lastIndex;
    return this.#text.slice(start, this.at);
  }

  unexpected(): EerlabError {
    if (this.next() === "") return this.#problem("listUnclosed");
    const found = /^.{0,20}/u.exec(this.#text.slice(this.at, this.at + 40))?.[0] ?? "";
    return /^(\.\.\.|…)/u.test(found) ? this.#problem("listShortened") : this.#problem("badJson", found);
  }

  #problem(code: ProblemCode, ...args: string[]): EerlabError {
    let line = this.#firstLine;
    const end = Math.min(this.at, this.#text.trimEnd().length);
    for (let at = this.#text.indexOf("\n"); at >= 0 && at < end; at = this.#text.indexOf("\n", at + 1))
      line++;
    return new EerlabError({ code, file: this.file, line, args });
  }

  value(depth = 0): Value {
    if (++this.#values > LIMITS.jsonValues) throw this.#problem("tooManyValues", String(LIMITS.jsonValues));
    if (depth > LIMITS.nesting) throw this.#problem("nestedTooDeep", String(LIMITS.nesting));
    const next = this.next();
    if (next === '"' || next === "'") return this.#string(next);
    if (next === "{") return this.#fields(depth);
    if (next === "[" || next === "(") return this.#list(next === "[" ? "]" : ")", depth);
    const digits = this.take(NUMBER);
    return digits === undefined ? this.#word(depth) : wholeOrNumber(digits);
  }

  #word(depth: number): Value {
    const start = this.at;
    const word = this.take(WORD) ?? "";
    if (this.#text[this.at] === "(" && WRAPPER.test(word)) {
      this.at++;
      const value = this.value(depth + 1);
      if (this.take(WRAPPER_END) === undefined) throw this.unexpected();
      return value;
    }
    const value = WORDS.get(word.toLowerCase().replace(/(?:np|numpy|math)\.|_$/gu, ""));
    if (value !== undefined) return value;
    this.at = start;
    throw this.unexpected();
  }

  #string(quote: string): string {
    let hasEscape = false;
    for (STRING_STOP.lastIndex = this.at + 1; STRING_STOP.test(this.#text);) {
      const end = STRING_STOP.lastIndex - 1;
      const stop = this.#text[end];
      if (stop === "\n") throw this.unexpected();
      if (stop === quote) {
        const text = this.#text.slice(this.at + 1, end);
        this.at = end + 1;
        return hasEscape ? unescaped(text) : text;
      }
      if (stop !== "\\") continue;
      hasEscape = true;
      STRING_STOP.lastIndex++;
    }
    throw this.#problem("listUnclosed");
  }

  /** NumPy prints no commas. A list with only some may have lost one, or have decimal commas. */
  #list(closer: string, depth: number): Value[] {
    const items: Value[] = [];
    let hasCommas: boolean | undefined;
    for (this.at++; this.next() !== closer;) {
      items.push(this.value(depth + 1));
      const next = this.next();
      if (next === closer) break;
      if ((hasCommas ??= next === ",") !== (next === ",")) throw this.unexpected();
      if (hasCommas) this.at++;
    }
    this.at++;
    // A copy has no room to grow, which is most of a short array.
    return items.slice();
  }

  #fields(depth: number): Fields {
    const keys: string[] = [];
    const values: Value[] = [];
    for (this.at++; this.next() !== "}";) {
      const next = this.next();
      keys.push(next === '"' ? this.#string(next) : this.#pythonKey(depth));
      if (this.next() !== ":") throw this.unexpected();
      this.at++;
      values.push(this.value(depth + 1));
      if (this.next() === ",") this.at++;
      else if (this.next() !== "}") throw this.unexpected();
    }
    this.at++;
    const last = this.#lastKeys[depth];
    return new Fields(last && sameKeys(last, keys) ? last : (this.#lastKeys[depth] = keys), values.slice());
  }

  /** A number or a tuple will do. */
  #pythonKey(depth: number): string {
    return [this.value(depth + 1)].flat().map(String).join(" ");
  }
}
