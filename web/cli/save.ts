import { stat } from "node:fs/promises";
import { isResultFile } from "../engine/input/is-result-file.js";
import { UsageError } from "./arguments.js";
import { inputAt } from "./files.js";

/** `--save` replaces only an earlier result or an empty file. */
export async function checkSavePath(path: string): Promise<void> {
  if (!path.endsWith(".json")) throw new UsageError("--save needs a name that ends in .json.");
  const found = await stat(path).catch(() => undefined);
  if (found && !(found.isFile() && (found.size === 0 || (await isResultFile(await inputAt(path))))))
    throw new UsageError(
      `${path} exists and is not a saved result, so --save will not replace it. Choose another name.`,
    );
}
