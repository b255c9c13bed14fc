// A dropped or chosen folder, as files that are named by their paths.
import { isLitter } from "../../engine/input/litter.js";
import { type Dropped, droppedItems } from "./dropped.js";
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

  async enter(item: Dropped, path = item.name): Promise<void> {
    if ("open" in item) {
      if (this.admits(path)) this.add(await item.open(), path);
    } else if (this.admits(`${path}/`)) {
      for await (const child of item.children()) await this.enter(child, `${path}/${child.name}`);
    }
  }

  done(): File[] {
    noteFolder(this.files, this.#litter);
    return this.files;
  }
}

/** Call it during the event: a drop's items do not outlive that. */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  const files = [...transfer.files];
  const folders = (await droppedItems(transfer)).filter((item) => "children" in item);
  const listing = new Listing();
  for (const folder of folders) await listing.enter(folder);
  return [...listing.done(), ...files.filter(({ name }) => !folders.some((folder) => folder.name === name))];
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
