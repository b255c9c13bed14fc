import { bytesAsText } from "../base/byte-text.js";
import type { Input } from "./input.js";
import { headOf, sourceOf } from "./source.js";

/** Whether eerlab saved this. Any other JSON holds scores. A file that cannot be read is not one. */
export async function isResultFile(input: Input): Promise<boolean> {
  const start = await headOf(sourceOf(input), 200).catch(() => new Uint8Array());
  return /^[^"]*\{\s*"format"\s*:\s*"eerlab-result"/u.test(bytesAsText(start));
}
