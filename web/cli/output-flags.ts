import { TICKED } from "../engine/sections/index.js";
import { ofType } from "./flags.js";

export const OUTPUT_HELP = `Output
  --json | --markdown | --latex | --csv    the figures, or with --csv the whole sweep
  --link BASE_URL             print only a link that holds the result
  --include LIST              add to the link: ${TICKED.map(({ name }) => name).join(", ")}
  --save FILE.json            also write a result file
  --title TEXT   --note TEXT  a title and a few lines for the reader
  --lang en|zh   --port NUMBER   --help   --version
`;

/** None of them needs the scores, so they all apply to a shared result too. */
export const OUTPUT_FLAGS = {
  ...ofType(["json", "markdown", "latex", "csv"], { type: "boolean" }),
  ...ofType(["link", "include", "save", "title", "note", "lang"], { type: "string" }),
};
