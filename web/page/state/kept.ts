// The result on screen outlives a reload. It is kept in the tab's session storage, which ends with the tab.
import { deflateRaw, inflateRaw } from "pako";
import { bytesAsText, textAsBytes } from "../../engine/base/byte-text.js";
import { makeResultFile } from "../../engine/link/link.js";
import { toJson } from "../../engine/base/report.js";
import type { Choices } from "./choices.js";
import type { Request } from "./loaded.js";
import type { Result } from "./result.js";
import type { Workspace } from "./workspace.js";

/** Packed, such files fit in the five million characters that browsers allow. */
const MOST_FILE_BYTES = 8 * 2 ** 20;

interface PackedFile {
  packed: string;
  name: string;
  lastModified: number;
}

/** The files and what was chosen in them or, if they are too large, only the result. */
type Kept = { request: Request; choices: Choices } | { resultFile: File; isOwn: boolean };

const packedFiles = new WeakMap<File, PackedFile>();

function packed({ name, lastModified }: Omit<PackedFile, "packed">, deflated: Uint8Array): PackedFile {
  return { name, lastModified, packed: btoa(bytesAsText(deflated)) };
}

function revive(key: string, value: unknown): unknown {
  if (key === "threshold" && typeof value === "string") return value === "inf" ? Infinity : -Infinity;
  if (typeof value !== "object" || value === null || !("packed" in value)) return value;
  const file = value as PackedFile;
  return new File([inflateRaw(textAsBytes(atob(file.packed)))], file.name, {
    lastModified: file.lastModified,
  });
}

const filesIn = (request: Request) =>
  Object.values(request)
    .flat()
    .filter((item) => item instanceof File);

function withFiles(result: Result): string | undefined {
  const { request } = result;
  if (!request || !filesIn(request).every((file) => packedFiles.has(file))) return undefined;
  const lists = Object.entries(request).map(([key, value]: [string, unknown]) => [
    key,
    Array.isArray(value) ? value.map((file: File) => packedFiles.get(file)) : value,
  ]);
  return toJson({ request: Object.fromEntries(lists) as unknown, choices: result.choices() });
}

function withoutFiles(result: Result): string {
  const deflated = deflateRaw(makeResultFile(result.report.peek()));
  const isOwn = result.loaded.report.reading !== undefined || result.loaded.lostItsFiles;
  return toJson({ resultFile: packed({ name: "result.json", lastModified: 0 }, deflated), isOwn });
}

function store(key: string, result: Result | undefined): void {
  for (const write of [withFiles, withoutFiles]) {
    try {
      sessionStorage.removeItem(key);
      const text = result && write(result);
      if (text === undefined) continue;
      sessionStorage.setItem(key, text);
      return;
    } catch {
      // Storage is full or forbidden. The smaller form may still fit.
    }
  }
}

/** A page that is going away cannot wait for a file, so the files are read ahead. */
async function packFiles(request: Request): Promise<void> {
  const files = filesIn(request);
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_FILE_BYTES) return;
  for (const file of files.filter((other) => !packedFiles.has(other))) {
    const deflated = await new Response(
      file.stream().pipeThrough(new CompressionStream("deflate-raw")),
    ).arrayBuffer();
    packedFiles.set(file, packed(file, new Uint8Array(deflated)));
  }
}

/** From now on, whatever is on screen is stored under this key when the page is hidden or left. */
export function keep(workspace: Workspace, key: string): void {
  workspace.result.subscribe((result) => {
    // A file that has changed on disk can no longer be read, and then the result alone is kept.
    if (result?.request) packFiles(result.request).catch(() => undefined);
  });
  const storeShown = () => {
    if (!workspace.isRestoring.peek()) store(key, workspace.result.peek());
  };
  addEventListener("pagehide", storeShown);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) storeShown();
  });
}

export function restore(workspace: Workspace, text: string): Promise<void> {
  const kept = JSON.parse(text, revive) as Kept;
  return "request" in kept
    ? workspace.reopen(kept.request, kept.choices)
    : workspace.openShared(kept.resultFile, kept.isOwn);
}
