// Which file in the user's folder a sample's name means. No file is opened here.

export type MediaKind = "picture" | "sound" | "video";

/** With kinds that no browser shows, so that such a file is found and said to be unplayable, not missing. */
const EXTENSIONS: Record<MediaKind, string> = {
  picture: "jpg jpeg jfif png apng bmp gif webp avif jxl heic tif tiff pgm ppm pbm jp2 wsq",
  sound: "wav flac mp3 m4a aac ogg oga opus aif aiff amr wma sph pcm",
  video: "mp4 m4v webm mov mkv avi",
};

const KINDS = new Map(
  Object.entries(EXTENSIONS).flatMap(([kind, list]) =>
    list.split(" ").map((end) => [end, kind as MediaKind]),
  ),
);

export function kindOf(name: string): MediaKind | undefined {
  return KINDS.get(/\.(\w+)$/u.exec(name)?.[1]?.toLowerCase() ?? "");
}

export interface MediaFile {
  /** From the chosen folder's own name on. */
  path: string;
  open(): File | Promise<File>;
}

export type Match =
  | { found: "none" }
  | { found: "several"; files: number }
  | {
      found: "one";
      file: MediaFile;
      /** If the file's path is not the whole name as written: the end of the name that it does match. */
      ending?: string;
      /** False if its path names other folders than the sample's does. */
      isNamed: boolean;
    };

/** macOS hands over decomposed accents, and Windows lists have backslashes. */
const tidy = (path: string) =>
  path
    .normalize()
    .split(/[\\/]/u)
    .filter((part) => part !== "" && part !== ".");

/** The parts that are compared: in lower case, with no extension, the file's own first. */
function keysOf(parts: string[]): string[] {
  const path = parts.join("/");
  return (kindOf(path) ? path.slice(0, path.lastIndexOf(".")) : path).toLowerCase().split("/").reverse();
}

interface Indexed {
  file: MediaFile;
  path: string;
  keys: string[];
  kind: MediaKind;
}

export class MediaFolder {
  readonly #byName = new Map<string, Indexed[]>();
  readonly #folders = new Set<string>();
  /** The pictures, sounds and videos in it. */
  size = 0;
  #sounds = 0;

  constructor(readonly name: string) {}

  get isMostlySounds(): boolean {
    return this.#sounds > this.size / 2;
  }

  add(file: MediaFile): void {
    const kind = kindOf(file.path);
    if (!kind) return;
    const parts = tidy(file.path);
    const keys = keysOf(parts);
    const [name = "", ...folders] = keys;
    const namesakes = this.#byName.get(name) ?? [];
    if (namesakes.push({ file, path: parts.join("/"), keys, kind }) === 1) this.#byName.set(name, namesakes);
    for (const folder of folders) this.#folders.add(folder);
    this.size++;
    if (kind === "sound") this.#sounds++;
  }

  /** The file whose path shares the longest ending with the name, if no other does as well. */
  match(sample: string): Match {
    const parts = tidy(sample);
    const [path, keys] = [parts.join("/"), keysOf(parts)];
    const sharedWith = ({ keys: own }: Indexed) => {
      const differs = keys.findIndex((key, place) => key !== own[place]);
      return differs < 0 ? keys.length : differs;
    };
    const isAsWritten = (one: Indexed) =>
      `/${one.path}`.endsWith(`/${parts.slice(-sharedWith(one)).join("/")}`);
    // Right inside the chosen folder, and not in a copy further down.
    const startsAtTop = (one: Indexed) =>
      sharedWith(one) === keys.length && one.keys.length <= keys.length + 1;

    // A recording may have been converted, but not into a picture.
    const wanted = kindOf(path);
    let best = (this.#byName.get(keys[0] ?? "") ?? []).filter(({ kind }) => !wanted || kind === wanted);
    for (const merit of [sharedWith, startsAtTop, isAsWritten]) {
      const merits = best.map((one) => Number(merit(one)));
      const most = merits.reduce((a, b) => Math.max(a, b), 0);
      best = best.filter((_, place) => merits[place] === most);
    }
    const [only] = best;
    if (!only) return { found: "none" };
    const shared = sharedWith(only);
    // The chosen folder itself may have any name.
    const isNamed = shared === keys.length || shared >= only.keys.length - 1;
    // The name's own folder is here and lacks the file, so a namesake in another folder is someone else's.
    if (shared < keys.length && this.#folders.has(keys[shared] ?? "")) return { found: "none" };
    if (best.length > 1) return { found: "several", files: best.length };
    const isWhole = `/${only.path}`.endsWith(`/${path}`);
    const ending = isWhole ? undefined : sample.split(/[\\/]/u).slice(-shared).join("/");
    return { found: "one", file: only.file, ending, isNamed };
  }
}
