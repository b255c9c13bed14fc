// In WebKit under `file://`, a worker cannot read a Blob. So in the offline copy, files stay with the page,
// and workers ask for pieces. A hosted copy spares the page that work.
import { expose, transfer, transferHandlers, wrap } from "comlink";
import type { Input } from "../../engine/input/input.js";

type Read = (start: number, end: number) => Promise<ArrayBuffer>;

/** Pieces grow, since some readers want only the head. */
const FIRST_PIECE = 1 << 16;
const LARGEST_PIECE = 1 << 21;

class LentFile implements Input {
  constructor(
    readonly name: string,
    readonly size: number,
    readonly read: Read,
  ) {}

  stream() {
    return this.slice(0, this.size).stream();
  }

  slice(from: number, to: number) {
    const end = Math.min(to, this.size);
    const stream = () => {
      let [start, length] = [from, FIRST_PIECE];
      const pull = async (controller: ReadableStreamDefaultController<Uint8Array<ArrayBuffer>>) => {
        const bytes = new Uint8Array(await this.read(start, Math.min(end, start + length)));
        if (bytes.length > 0) controller.enqueue(bytes);
        start += length;
        length = Math.min(LARGEST_PIECE, 2 * length);
        if (start >= end) controller.close();
      };
      // The page fetches the next piece while the worker reads this one.
      return new ReadableStream({ pull }, { highWaterMark: 2 });
    };
    return { stream };
  }
}

interface Loan {
  name: string;
  size: number;
  port: MessagePort;
}

const isFile = (value: unknown) => value instanceof File || value instanceof LentFile;

function lend(file: File | LentFile): Loan {
  const { port1, port2 } = new MessageChannel();
  const read: Read = async (start, end) => {
    const bytes = await (file instanceof File ? file.slice(start, end).arrayBuffer() : file.read(start, end));
    return transfer(bytes, [bytes]);
  };
  expose(read, port1);
  return { name: file.name, size: file.size, port: port2 };
}

/** Both ends of a worker call this. An argument that is a list of files then arrives as a list of `Input`s. */
export function lendFiles(): void {
  if (!IS_OFFLINE_COPY) return;
  transferHandlers.set("files", {
    canHandle: (value): value is File[] => Array.isArray(value) && value.length > 0 && value.every(isFile),
    serialize(files: File[]) {
      const loans = files.map(lend);
      return [loans, loans.map(({ port }) => port)];
    },
    deserialize: (loans: Loan[]) =>
      loans.map(({ name, size, port }) => new LentFile(name, size, wrap<Read>(port))),
  });
}
