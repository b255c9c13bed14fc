import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import type { Input } from "./input.js";
import { choose, EerlabError } from "../problem.js";

const MOST_UNPACKED_BYTES = 400 * 2 ** 20;

function unpackedSize(zip: ArrayBuffer): number {
  let size = 0;
  unzipSync(new Uint8Array(zip), {
    filter: ({ originalSize }) => {
      size += originalSize;
      return false;
    },
  });
  return size;
}

async function sheetsOf(input: Input) {
  const tooLarge = new EerlabError({
    code: "tooLarge",
    file: input.name,
    args: [String(MOST_UNPACKED_BYTES)],
  });
  if (input.size > MOST_UNPACKED_BYTES) throw tooLarge;
  try {
    const zip = await new Response(input.stream()).arrayBuffer();
    if (unpackedSize(zip) <= MOST_UNPACKED_BYTES) return await readWorkbook(zip);
  } catch {
    throw new EerlabError({ code: "badWorkbook", file: input.name });
  }
  throw tooLarge;
}

function cellAsText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON();
  if (typeof cell === "string") return `"${cell.replaceAll('"', '""').replace(/[\r\n]+/gu, " ")}"`;
  return typeof cell === "number" || typeof cell === "boolean" ? String(cell) : "";
}

/** One sheet of an .xlsx file as tab-separated text, a row to a line. `wanted` names the sheet. */
export async function sheetAsText(input: Input, wanted: string[]): Promise<string> {
  const sheets = (await sheetsOf(input)).filter(({ data }) =>
    data.some((row) => row.some((cell) => cell !== null)),
  );
  const chosen =
    sheets.findLast(({ sheet }) => wanted.includes(sheet)) ?? (sheets.length > 1 ? undefined : sheets[0]);
  if (sheets.length > 1 && !chosen) {
    throw new EerlabError({
      code: "askSheet",
      file: input.name,
      choices: sheets.map(({ sheet }) => choose("sheet", sheet)),
    });
  }
  return (chosen?.data ?? []).map((row) => row.map(cellAsText).join("\t")).join("\n");
}
