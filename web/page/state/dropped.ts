// What a drop holds, as a tree that is listed and opened only on demand.

export type Dropped = { name: string } & (
  { open: () => Promise<File> } | { children: () => AsyncIterable<Dropped> }
);

function fromEntry(entry: FileSystemEntry): Dropped {
  const { name } = entry;
  if (entry.isFile)
    return {
      name,
      open: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    };
  return {
    name,
    async *children() {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = () =>
        new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      for (let entries = await next(); entries.length > 0; entries = await next())
        yield* entries.map(fromEntry);
    },
  };
}

function fromHandle(handle: FileSystemHandle): Dropped {
  const { name } = handle;
  if (handle instanceof FileSystemFileHandle) return { name, open: () => handle.getFile() };
  return {
    name,
    async *children() {
      for await (const child of (handle as FileSystemDirectoryHandle).values()) yield fromHandle(child);
    },
  };
}

type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> };

/** Call it during the event: a drop's items do not outlive that. */
export async function droppedItems({ items }: DataTransfer): Promise<Dropped[]> {
  const found = [...items].map(async (item: Item) => {
    const entry = item.webkitGetAsEntry();
    // Chromium cannot read entries in a page that was opened from a file, but it can read handles.
    const handle = location.protocol === "file:" ? await item.getAsFileSystemHandle?.() : undefined;
    return handle ? [fromHandle(handle)] : entry ? [fromEntry(entry)] : [];
  });
  return (await Promise.all(found)).flat();
}
