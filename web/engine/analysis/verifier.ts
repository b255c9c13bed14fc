// The verifier behind a countermeasure: one more reading, of which only three rates are kept.
import type { Input } from "../input/input.js";
import type { Host } from "../input/members.js";
import { type Named, namesOneOf, withValues } from "../input/option-values.js";
import type { ReadOptions } from "../input/options.js";
import { type Choice, EerlabError } from "../base/problem.js";
import { type OnProgress, Reading } from "../input/reading.js";
import { at, type FilePreview } from "../base/report.js";
import { TrialSet } from "./trial-set.js";
import type { Verifier } from "../wasm/core.js";

export interface VerifierReading {
  rates: Verifier;
  previews: FilePreview[];
}

/** The options without the values that are only for a verifier's files. */
export function withoutVerifier(options: ReadOptions, own: Named): ReadOptions {
  if (!options.asv?.length) return options;
  const [isVerifiers, isOwn] = [namesOneOf(options.asv), namesOneOf([...own, ...(options.eval ?? [])])];
  return { ...options, ...withValues(options, (value) => isOwn(value) || !isVerifiers(value)) };
}

/** An answer must name the file, or it would be taken for the countermeasure's. */
function forFile(choice: Choice, file: string, files: Named): Choice {
  const settings = choice.settings.map((setting) => {
    if (setting.file || namesOneOf(files)(setting.value)) return setting;
    const [option, value] =
      setting.option === "skipBadRows" ? ["badRows", "skip"] : [setting.option, setting.value];
    return { option, value: `${file}:${value}`, file };
  });
  return { ...choice, settings };
}

/** The one system with spoof rows, or of several the one that is called ASV. */
function verifierAmong({ session }: Reading, file: string): number {
  const names = session.systemNames();
  const withSpoof = [...names.keys()].filter((system) => session.depth(system).hasSpoof);
  const called = withSpoof.filter((system) => /(?<![a-z])asv/iu.test(at(names, system)));
  const [only, rival] = called.length === 1 ? called : withSpoof;
  if (only === undefined) throw new EerlabError({ code: "verifierWithoutSpoof", file });
  if (rival === undefined) return only;
  const choices = session.previews().flatMap(({ file: own, columns }) =>
    columns
      .filter(({ role }) => role === "score")
      .map(({ name, number }) => ({
        settings: [{ option: "score", value: `${own}:${name || number}`, file: own }],
      })),
  );
  throw new EerlabError({ code: "askVerifier", file, choices });
}

async function ratesOf(reading: Reading, file: string): Promise<Verifier> {
  const system = verifierAmong(reading, file);
  await new TrialSet(reading).readSpoof();
  const verifier = reading.session.asVerifier(system);
  if (!verifier) throw new EerlabError({ code: "verifierWithoutSpoof", file });
  return verifier;
}

/** Of the options, only the values that name one of these files are used. */
export async function readVerifier(
  host: Host,
  inputs: Input[],
  options: ReadOptions,
  onProgress?: OnProgress,
): Promise<VerifierReading> {
  const { name } = at(inputs, 0);
  let reading: Reading | undefined;
  try {
    reading = await Reading.open(host, inputs, withValues(options, namesOneOf(inputs)), onProgress);
    return { rates: await ratesOf(reading, name), previews: reading.previews() };
  } catch (error) {
    if (!(error instanceof EerlabError)) throw error;
    const { problem, previews } = error;
    const choices = problem.choices
      .filter(({ settings }) => settings[0]?.option !== "set")
      .map((choice) => forFile(choice, problem.file || name, inputs));
    throw new EerlabError({ ...problem, choices }, previews);
  } finally {
    reading?.session.delete();
  }
}
