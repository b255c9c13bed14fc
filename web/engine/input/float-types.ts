import { bytesAsText } from "../base/byte-text.js";
import { NARROW_FLOATS, type NarrowFloat } from "../base/floats.js";
import type { Chunks } from "./source.js";

const LONGEST_HEADER = 4096;
const NUMPY_CODES = { float16: /'[<>=]f2'/u, float32: /'[<>=]f4'/u };

/** Passes a member's chunks on. If it is a NumPy array, the narrow types that its header declares join `types`. */
export async function* notingFloatTypes(chunks: Chunks, types: Set<NarrowFloat>): Chunks {
  let head = "";
  for await (const chunk of chunks) {
    if (head.length < LONGEST_HEADER) {
      head += bytesAsText(chunk.subarray(0, LONGEST_HEADER));
      const [header = ""] = /^\x93NUMPY.{4,6}?\{[^\n]*/su.exec(head) ?? [];
      for (const type of NARROW_FLOATS) if (NUMPY_CODES[type].test(header)) types.add(type);
    }
    yield chunk;
  }
}
