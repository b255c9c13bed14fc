/** A `File` is one. Each call to `stream` starts from the beginning. */
export interface Input {
  name: string;
  size: number;
  stream(): ReadableStream<Uint8Array<ArrayBuffer>>;
}
