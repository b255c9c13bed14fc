// The folder of pictures or sounds. It is held in this tab's memory alone: never stored, and in no link or report.
import { signal } from "@preact/signals";
import { type Dropped, droppedItems } from "../state/dropped.js";
import { kindOf, MediaFolder } from "./media-folder.js";

export const mediaFolder = signal<MediaFolder | undefined>(undefined);
/** While a dropped folder is being listed, how many files it has had so far. */
export const filesListed = signal<number | undefined>(undefined);
/** Why the last folder was not taken. The one before it stays. */
export const mediaFault = signal<"noMedia" | "unreadable" | undefined>(undefined);

/** The browser lists a chosen folder before it hands it over, and says nothing meanwhile. */
export const isChoosing = signal(false);

let listing: AbortController | undefined;

export function stopListing(): void {
  listing?.abort();
  filesListed.value = mediaFault.value = undefined;
}

function take(folder: MediaFolder): void {
  stopListing();
  if (folder.size > 0) mediaFolder.value = folder;
  else mediaFault.value = "noMedia";
}

/** Not the page's own chooser, whose files are read as scores. */
const chooser = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
chooser.addEventListener("cancel", () => (isChoosing.value = false));
chooser.addEventListener("change", () => {
  isChoosing.value = false;
  const files = [...(chooser.files ?? [])];
  const folder = new MediaFolder(files[0]?.webkitRelativePath.split("/")[0] ?? "");
  for (const file of files) folder.add({ path: file.webkitRelativePath || file.name, open: () => file });
  chooser.value = "";
  take(folder);
});

export function chooseMedia(): void {
  stopListing();
  isChoosing.value = true;
  chooser.click();
}

async function list(item: Dropped, path: string, folder: MediaFolder, stopped: AbortSignal): Promise<void> {
  if ("open" in item) {
    folder.add({ path, open: item.open });
    filesListed.value = folder.size - (folder.size % 1000);
    return;
  }
  for await (const child of item.children()) {
    stopped.throwIfAborted();
    await list(child, `${path}/${child.name}`, folder, stopped);
  }
}

async function takeDropped(dropping: Promise<Dropped[]>, stopped: AbortSignal): Promise<void> {
  filesListed.value = 0;
  try {
    const items = await dropping;
    const folder = new MediaFolder(items.flatMap((item) => ("open" in item ? [] : item.name)).join(", "));
    for (const item of items) await list(item, item.name, folder, stopped);
    if (!stopped.aborted) take(folder);
  } catch {
    if (stopped.aborted) return;
    stopListing();
    mediaFault.value = "unreadable";
  }
}

/** Takes a drop that holds a folder, a picture or a sound, and says whether it did. */
export function dropMedia(drop: DataTransfer): boolean {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory, name }) => isDirectory || kindOf(name))) return false;
  stopListing();
  listing = new AbortController();
  void takeDropped(droppedItems(drop), listing.signal);
  return true;
}
