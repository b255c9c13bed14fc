// Files in and out: the page's one file input, and downloads.

let onPicked: ((files: File[]) => void) | undefined;

/** Opens the file chooser. Its files go to `handler` in place of the usual one. */
export function pickFiles(handler?: (files: File[]) => void): void {
  onPicked = handler;
  document.querySelector<HTMLInputElement>("input[type=file]")?.click();
}

/** The handler that was waiting for the chooser, once. */
export function takePickHandler(): typeof onPicked {
  const handler = onPicked;
  onPicked = undefined;
  return handler;
}

export function download(name: string, ...parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), {
    href,
    download: name.replace(/[\\/:*?"<>|\s]+/gu, "-"),
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
