// A dropped or chosen folder, as files that are named by their paths.
import { isLitter } from "../../engine/input/litter.js";
import { noteFolder } from "./file-set.js";

/** More than a folder may hold, so that listing a whole disk soon ends in that refusal. */
const MOST_LISTED = 10_000;

class Listing {
  readonly files: File[] = [];
  readonly #litter: string[] = [];

  /** The folder's own name may be a hidden one. */
  admits(path: string): boolean {
    const isWanted = !isLitter(path.slice(path.indexOf("/") + 1));
    if (!isWanted) this.#litter.push(path);
    return isWanted && this.files.length < MOST_LISTED;
  }

  add(file: File, path: string): void {
    this.files.push(new File([file], path, { lastModified: file.lastModified }));
  }

  async enter(folder: FileSystemDirectoryEntry): Promise<void> {
    const reader = folder.createReader();
    const next = () =>
      new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries = await next(); entries.length > 0; entries = await next())
      for (const entry of entries) {
        const path = entry.fullPath.slice(1);
        if (!this.admits(entry.isDirectory ? `${path}/` : path)) continue;
        if (entry.isDirectory) await this.enter(entry as FileSystemDirectoryEntry);
        else
          this.add(
            await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
            path,
          );
      }
  }

  done(): File[] {
    noteFolder(this.files, this.#litter);
    return this.files;
  }
}

/** Call it during the event: a drop's items do not outlive that. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const dropped = [...items].filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry());
  const loose = [...files].filter((_, place) => !dropped[place]?.isDirectory);
  const listing = new Listing();
  for (const entry of dropped) if (entry?.isDirectory) await listing.enter(entry as FileSystemDirectoryEntry);
  return [...listing.done(), ...loose];
}

export function pickFolder(onPicked: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  input.addEventListener("change", () => {
    const listing = new Listing();
    for (const file of input.files ?? [])
      if (listing.admits(file.webkitRelativePath)) listing.add(file, file.webkitRelativePath);
    onPicked(listing.done());
  });
  input.click();
}
