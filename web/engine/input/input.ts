/** A `File` is one. Each call to `stream` starts from the beginning. */
export interface Input {
  name: string;
  size: number;
  stream(): ReadableStream<Uint8Array<ArrayBuffer>>;
  /** Without it, a zip or Parquet file is held in memory. */
  slice?(start: number, end: number): Pick<Input, "stream">;
}
