import { CHART_NAMES } from "../engine/present/charts/catalogue.js";
import { COLUMN_KINDS } from "../engine/present/columns.js";
import { TICKED } from "../engine/sections/index.js";
import { ofType } from "./flags.js";

export const OUTPUT_HELP = `Output
  --all                       print every table, and not only the conclusion and the summary
  --json | --markdown | --latex | --csv    the figures, or with --csv the whole sweep
  --scores                    as CSV, the scores that were computed from embeddings
  --out FILE                  also write a report (.html .docx), the table (.tex .md .csv) or a chart (.svg .pdf)
  --chart NAME                which chart: ${CHART_NAMES.join(", ")}
  --columns LIST              of the table: ${COLUMN_KINDS.join(", ")}
  --link BASE_URL             print only a link that holds the result
  --include LIST              add to the link: ${TICKED.map(({ name }) => name).join(", ")}
  --save FILE.json            also write a result file
  --force                     let --out and --save replace a file that eerlab did not write
  --title TEXT   --note TEXT  a title and a few lines for the reader
  --lang en|zh   --port NUMBER   --help   --version
`;

export const OUTPUT_FLAGS = {
  ...ofType(["all", "json", "markdown", "latex", "csv", "scores", "force"], { type: "boolean" }),
  ...ofType(["link", "include", "save", "title", "note", "lang", "chart", "columns"], { type: "string" }),
  ...ofType(["out"], { type: "string", multiple: true }),
};
