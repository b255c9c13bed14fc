// The one way in which the command writes files: all of them or none, and never over someone's work.
import { randomUUID } from "node:crypto";
import type { BigIntStats } from "node:fs";
import * as fs from "node:fs/promises";
import { basename, dirname, extname, isAbsolute, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { UsageError } from "./arguments.js";
import { type Content, isOwnFile, sealed } from "./own-files.js";

/** eerlab writes nothing so large. */
const LARGEST_OWN_FILE = 256 * 2 ** 20;

export interface Target {
  option: "out" | "save";
  path: string;
}

export interface Guard {
  /** The files that were read. No option replaces one, but for a result saved over itself. */
  inputs: string[];
  force?: boolean;
}

/** Where a target leads, and the file that is there. A pipe or a device is written to as it is. */
interface Place {
  real: string;
  old?: BigIntStats;
  isStream?: boolean;
}

const extensionOf = ({ path }: Target) => extname(path).toLowerCase();
const refusal = ({ option, path }: Target, cause: string) => new UsageError(`--${option} ${path}: ${cause}`);

/** Node's own message would name the file beside the target, or no file at all. */
async function naming<T>(target: Target, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? refusal(target, `cannot write it: ${cause}.`) : error;
  }
}

function infoOf(path: string): Promise<BigIntStats | undefined> {
  return fs.stat(path, { bigint: true }).catch((error: unknown) => {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  });
}

/** As `realpath`, for a file that is not there yet, though a link to it may be. */
async function newPlace(target: Target, path: string): Promise<Place> {
  if (!(await infoOf(dirname(path)))?.isDirectory()) throw refusal(target, "there is no such folder.");
  const folder = await fs.realpath(dirname(path));
  const link = await fs.readlink(path).catch(() => undefined);
  if (link === undefined) return { real: join(folder, basename(path)) };
  return newPlace(target, isAbsolute(link) ? link : `${folder}/${link}`);
}

async function placeOf(target: Target, { inputs, force }: Guard): Promise<Place> {
  const { option, path } = target;
  const old = await infoOf(path);
  if (!old) return newPlace(target, path);
  if (old.isFIFO() || old.isCharacterDevice()) return { real: path, isStream: true };
  if (!old.isFile()) throw refusal(target, `that is ${old.isDirectory() ? "a folder" : "not a file"}.`);

  const isOwn = async () =>
    old.size <= LARGEST_OWN_FILE && isOwnFile(extensionOf(target), await fs.readFile(path));
  // An input is known by the file itself, whatever path or link leads to it.
  const read = await Promise.all(inputs.map((input) => infoOf(input).catch(() => undefined)));
  if (
    read.some((input) => input?.dev === old.dev && input.ino === old.ino) &&
    !(option === "save" && (await isOwn()))
  )
    throw new UsageError(`${path} is an input, so --${option} will not replace it. Choose another name.`);
  if (!force && old.size > 0 && !(await isOwn()))
    throw new UsageError(
      `${path} already exists and may hold your own work, so --${option} will not replace it. Choose another name, or add --force.`,
    );
  // Renaming would get round a file's being read-only.
  await fs.access(path, fs.constants.W_OK);
  return { real: await fs.realpath(path), old };
}

/** Throws `UsageError` unless every target may be written. */
export async function placesOf<T extends Target>(targets: T[], guard: Guard): Promise<(T & Place)[]> {
  const places: (T & Place)[] = [];
  for (const target of targets) {
    const place = await naming(target, placeOf(target, guard));
    const same = places.find(
      (other) => other.real === place.real && extensionOf(other) !== extensionOf(target),
    );
    if (same) throw refusal(target, `that is the same file as ${same.path}.`);
    places.push({ ...target, ...place });
  }
  return places;
}

async function writeLike(old: BigIntStats | undefined, path: string, content: Content): Promise<void> {
  const file = await fs.open(path, "wx", old ? 0o600 : 0o666);
  try {
    if (old) {
      // Only root may give a file away, and some disks keep neither owners nor modes.
      await file.chown(-1, Number(old.gid)).catch(() => undefined);
      await file.chown(Number(old.uid), -1).catch(() => undefined);
      await file.chmod(Number(old.mode) & 0o777).catch(() => undefined);
    }
    await file.writeFile(content);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Each file is written beside its target, and only when all are whole do they take the old ones' places. */
export async function writeFiles(files: (Target & { content: Content })[], guard: Guard): Promise<void> {
  const places = (await placesOf(files, guard)).map((place) => ({
    ...place,
    content: sealed(extensionOf(place), place.content),
    draft: join(dirname(place.real), `.eerlab-${randomUUID()}.tmp`),
  }));
  const drafted = places.filter(({ isStream }) => !isStream);
  const streams = places.filter(({ isStream }) => isStream);
  try {
    for (const place of drafted) await naming(place, writeLike(place.old, place.draft, place.content));
    for (const place of streams) await naming(place, fs.writeFile(place.real, place.content));
    for (const place of drafted) await naming(place, fs.rename(place.draft, place.real));
  } finally {
    await Promise.allSettled(drafted.map(({ draft }) => fs.unlink(draft)));
  }
}
