// Files stay with the page, and workers ask for their chunks. So one core reads while the other parses, and
// WebKit, whose workers cannot read a Blob under `file://`, needs no way of its own.
import { expose, type Remote, transfer, transferHandlers, wrap } from "comlink";
import { HeldFile } from "../../engine/input/held-file.js";
import type { Input } from "../../engine/input/input.js";

type Chunk = Uint8Array<ArrayBuffer>;

const CHUNKS_AHEAD = 3;

function lenderOf(file: File) {
  const readers = new Map<number, ReadableStreamDefaultReader<Chunk>>();
  return {
    lendTo(port: MessagePort): void {
      expose(lenderOf(file), port);
    },
    open(id: number, start: number, end: number) {
      readers.set(id, file.slice(start, end).stream().getReader());
    },
    async next(id: number) {
      const chunk = (await readers.get(id)?.read())?.value;
      if (!chunk) readers.delete(id);
      return chunk && transfer(chunk, [chunk.buffer]);
    },
    async close(id: number) {
      await readers.get(id)?.cancel();
      readers.delete(id);
    },
  };
}

class LentFile implements Input {
  #streams = 0;

  constructor(
    readonly name: string,
    readonly size: number,
    readonly lender: Remote<ReturnType<typeof lenderOf>>,
  ) {}

  stream() {
    return this.slice(0, this.size).stream();
  }

  slice(start: number, end: number) {
    const stream = () => {
      const [id, { lender }] = [this.#streams++, this];
      const coming: Promise<Chunk | undefined>[] = [];
      return new ReadableStream<Chunk>(
        {
          start: () => lender.open(id, start, end),
          async pull(controller) {
            while (coming.length < CHUNKS_AHEAD) {
              const next = lender.next(id);
              // A fault is met when its chunk's turn comes.
              next.catch(() => undefined);
              coming.push(next);
            }
            const chunk = await coming.shift();
            if (chunk) controller.enqueue(chunk);
            else controller.close();
          },
          cancel: () => lender.close(id),
        },
        { highWaterMark: 0 },
      );
    };
    return { stream };
  }
}

type Loan = { name: string } & ({ size: number; port: MessagePort } | { bytes: Chunk });

const isFile = (value: unknown) => [File, LentFile, HeldFile].some((kind) => value instanceof kind);

function lend(file: File | LentFile | HeldFile): Loan {
  if (file instanceof HeldFile) return { name: file.name, bytes: file.bytes };
  const { port1, port2 } = new MessageChannel();
  // A worker that passes a file on does not carry its chunks.
  if (file instanceof LentFile) void file.lender.lendTo(transfer(port1, [port1]));
  else expose(lenderOf(file), port1);
  return { name: file.name, size: file.size, port: port2 };
}

/** Both ends of a worker call this. An argument that is a list of files then arrives as a list of `Input`s. */
export function lendFiles(): void {
  transferHandlers.set("files", {
    canHandle: (value): value is File[] => Array.isArray(value) && value.length > 0 && value.every(isFile),
    serialize(files: File[]) {
      const loans = files.map(lend);
      return [loans, loans.flatMap((loan) => ("port" in loan ? loan.port : []))];
    },
    deserialize: (loans: Loan[]) =>
      loans.map((loan) =>
        "port" in loan
          ? new LentFile(loan.name, loan.size, wrap(loan.port))
          : new HeldFile(loan.name, loan.bytes),
      ),
  });
}
