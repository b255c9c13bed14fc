// The folder of pictures or sounds. It is held in this tab's memory alone: never stored, and in no link or report.
import { signal } from "@preact/signals";
import { kindOf, MediaFolder } from "./media-folder.js";

export const mediaFolder = signal<MediaFolder | undefined>(undefined);
/** While a dropped folder is being listed, how many files it has had so far. */
export const filesListed = signal<number | undefined>(undefined);
/** Why the last folder was not taken. The one before it stays. */
export const mediaFault = signal<"noMedia" | "unreadable" | undefined>(undefined);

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
chooser.addEventListener("change", () => {
  const files = [...(chooser.files ?? [])];
  const folder = new MediaFolder(files[0]?.webkitRelativePath.split("/")[0] ?? "");
  for (const file of files) folder.add({ path: file.webkitRelativePath || file.name, open: () => file });
  chooser.value = "";
  take(folder);
});

export function chooseMedia(): void {
  chooser.click();
}

async function list(entries: FileSystemEntry[], folder: MediaFolder, signal: AbortSignal): Promise<void> {
  for (const entry of entries) {
    if (entry.isFile) {
      const open = () =>
        new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      folder.add({ path: entry.fullPath.slice(1), open });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (let more = true; more;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      signal.throwIfAborted();
      filesListed.value = folder.size - (folder.size % 100);
      await list(batch, folder, signal);
      more = batch.length > 0;
    }
  }
}

/** Takes a drop that holds a folder, a picture or a sound, and says whether it did. */
export function dropMedia({ items }: DataTransfer): boolean {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory, name }) => isDirectory || kindOf(name))) return false;
  stopListing();
  const { signal: stopped } = (listing = new AbortController());
  const folder = new MediaFolder(
    entries.flatMap(({ isDirectory, name }) => (isDirectory ? name : [])).join(", "),
  );
  list(entries, folder, stopped).then(
    () => take(folder),
    () => {
      if (stopped.aborted) return;
      stopListing();
      mediaFault.value = "unreadable";
    },
  );
  return true;
}
