// Finds the file that holds a score file's labels, by reading the two together.
import { wordsOf } from "../analysis/arrangement.js";
import { EerlabError, isQuestion, type ProblemCode } from "../base/problem.js";
import type { LeftOut, Report } from "../base/report.js";
import type { Input } from "../input/input.js";
import { baseNameOf } from "./file-options.js";
import { asProblem, isConvincing, isWhole, type Read, type Run, type Table } from "./runs.js";

const MOST_KEYS_TRIED = 16;
/** The files are simply not a pair. */
const STRANGERS: ProblemCode[] = [
  "nothingMatchesKey",
  "lengthsDiffer",
  "noScores",
  "noLabels",
  "noImpostor",
  "noGenuine",
];
const PREDICTIONS = /(?<![a-z])(y?pred(s|ict(ed|ions?)?)?|y_?hat|decisions?)(?![a-z])|预测/iu;
const LABELS =
  /label|truth|true|issame|target|trial|protocol|(?<![a-z])(keys?|gt|y)(?![a-z])|标签|真值|标注/iu;

const isNamed = (words: RegExp, { name }: Input) => words.test(baseNameOf(name));

function closeness(file: Input, key: Input): number {
  const words = new Set(wordsOf(file.name));
  return new Set(wordsOf(key.name).filter((word) => words.has(word))).size;
}

/** Two lists of one length, as one program would write them. */
function mayBeAsLong(a: Input, b: Input): boolean {
  const endOf = ({ name }: Input) => /\.[a-z]\w*$/iu.exec(name)?.[0].toLowerCase();
  return endOf(a) === endOf(b) && Math.max(a.size, b.size) < 2 * Math.min(a.size, b.size);
}

function leftOutFor({ systems }: Report, reason: LeftOut["reason"]): number {
  return systems[0]?.leftOut.find((entry) => entry.reason === reason)?.count ?? 0;
}

interface Attempt {
  key: Input;
  /** A question about a reading with this key counts as a fit. */
  outcome: Run | EerlabError;
  /** How many trials the file and its key do not share. Infinite if the key is of another set. */
  mismatch: number;
  /** The key has all of the file's trials, but most of its own have no score. */
  isOfMore?: boolean;
}

function fitOf({ main }: Run): Pick<Attempt, "mismatch" | "isOfMore"> {
  const [system] = main.systems;
  if (!system || !main.reading?.some(({ isKey }) => isKey)) return { mismatch: Infinity };
  const [unscored, unlisted] = [leftOutFor(main, "noScoreForKey"), leftOutFor(main, "notInKey")];
  if (system.unlistedAreImpostors) return { mismatch: unscored > 0 ? Infinity : 1 };
  return unscored > system.genuine + system.impostor
    ? { mismatch: Infinity, isOfMore: unlisted === 0 }
    : { mismatch: unscored + unlisted };
}

const isByPosition = ({ outcome }: Attempt) =>
  (outcome instanceof EerlabError ? outcome.previews : (outcome.main.reading ?? [])).some(
    ({ truth }) => truth === "labelList",
  );

/** Unknown while the reading waits for an answer. */
const isBorneOut = ({ outcome }: Attempt) =>
  outcome instanceof EerlabError ? undefined : isConvincing(outcome.main);

async function tried(table: Table, key: Input, read: Read): Promise<Attempt> {
  const outcome = await read([...table, key]).catch(asProblem);
  if (!(outcome instanceof EerlabError)) return { key, outcome, ...fitOf(outcome) };
  const { problem, previews } = outcome;
  const isOffered = problem.choices.some(({ settings }) => settings.some(({ option }) => option === "key"));
  const isUsed = isOffered || previews.some(({ isKey }) => isKey);
  if (isQuestion(problem)) return { key, outcome, mismatch: isUsed ? 0 : Infinity };
  return { key, outcome, mismatch: STRANGERS.includes(problem.code) ? Infinity : Number.MAX_VALUE };
}

const figuresOf = ({ outcome }: Attempt) =>
  outcome instanceof EerlabError
    ? outcome
    : outcome.main.systems.map(({ genuine, eer, auc }) => [genuine, eer, auc]).join();

/** Gives each score file the key that fits it best, and of those the one whose path is most like its own. */
export class Keys {
  readonly all: Input[] = [];
  /** The keys that have beaten all their equals, which then need not be tried again. */
  readonly #proven = new Set<Input>();

  constructor(
    private readonly read: Read,
    private readonly isTold: (key: Input) => boolean,
  ) {}

  #isStated(key: Input): boolean {
    return this.isTold(key) || (isNamed(LABELS, key) && !isNamed(PREDICTIONS, key));
  }

  /** Whether this attempt leaves no need to try another key for the file. */
  #rulesOut(attempt: Attempt, other: Input, file: Input): boolean {
    const lead = closeness(file, attempt.key) - closeness(file, other);
    const isBetterNamed =
      this.#isStated(attempt.key) && !this.#isStated(other) && isBorneOut(attempt) === true;
    return (
      attempt.mismatch === 0 && (lead > 0 || (lead === 0 && this.#proven.has(attempt.key)) || isBetterNamed)
    );
  }

  /** Gives those that are new. */
  add(files: Input[]): Input[] {
    const fresh = files.filter((file) => !this.all.includes(file));
    this.all.push(...fresh);
    return fresh;
  }

  /** `waiting` are all the files that may need a key. With no key that fits, the file is read alone. */
  async readWith(table: Table, waiting: Input[], keys = this.all): Promise<Run> {
    const [file] = table;
    // Any two lists may be of one length, so that is no reason to take labels that are named after other files.
    const isForOthers = (attempt: Attempt) =>
      isByPosition(attempt) &&
      waiting.some(
        (other) => mayBeAsLong(other, file) && closeness(other, attempt.key) > closeness(file, attempt.key),
      );
    // A column of 0 and 1 may as well be a sex, or whether each decision was right.
    const isStray = (attempt: Attempt) =>
      isByPosition(attempt) && !this.#isStated(attempt.key) && isBorneOut(attempt) === false;
    // A system's own decisions look just like labels, and only their name tells them apart.
    const mayServe = (key: Input) =>
      this.isTold(key) || !isNamed(PREDICTIONS, key) || isNamed(PREDICTIONS, file);
    const rank = (key: Input) => 2 * closeness(file, key) + Number(this.#proven.has(key));
    const nearest = keys
      .filter(mayServe)
      .sort((a, b) => Number(this.#isStated(b)) - Number(this.#isStated(a)) || rank(b) - rank(a))
      .slice(0, MOST_KEYS_TRIED);
    const attempts: Attempt[] = [];
    let open: Attempt | undefined;
    for (const key of nearest) {
      if (attempts.some((attempt) => this.#rulesOut(attempt, key, file))) continue;
      await closed(open);
      open = await tried(table, key, this.read);
      attempts.push(isForOthers(open) || isStray(open) ? { ...open, mismatch: Infinity } : open);
    }
    const [best, ...others] = attempts
      .filter(({ mismatch }) => mismatch < Infinity)
      .sort((a, b) => a.mismatch - b.mismatch);
    const rival =
      best && others.find((other) => other.mismatch === 0 && figuresOf(other) !== figuresOf(best));
    if (best !== open || rival) await closed(open);
    if (!best) return this.#readAlone(table, attempts.find(({ isOfMore }) => isOfMore)?.key);
    if (rival) {
      const pair = [best.key.name, rival.key.name];
      const choices = pair.map((key) => ({
        settings: [{ option: "key", value: `${file.name}:${key}`, file: file.name }],
      }));
      throw new EerlabError({ code: "askKeyOfFile", file: file.name, args: pair, choices });
    }
    if (best.outcome instanceof EerlabError) throw best.outcome;
    if (best.mismatch === 0 && attempts.length > 1) this.#proven.add(best.key);
    return best === open ? best.outcome : this.read([...table, best.key]);
  }

  /** A run that stopped early takes the key of the whole set, unless it has labels of its own. */
  async #readAlone(table: Table, keyOfMore?: Input): Promise<Run> {
    if (!keyOfMore) return this.read(table);
    const alone = await this.read(table).catch(asProblem);
    if (!(alone instanceof EerlabError)) {
      if (isWhole(alone.main.reading ?? [])) return alone;
      await alone.opened.close();
    }
    return this.read([...table, keyOfMore]);
  }
}

async function closed(attempt?: Attempt): Promise<void> {
  if (attempt && !(attempt.outcome instanceof EerlabError)) await attempt.outcome.opened.close();
}
