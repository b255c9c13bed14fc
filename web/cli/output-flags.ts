import { CHART_NAMES } from "../engine/present/charts/catalogue.js";
import { COLUMN_KINDS } from "../engine/present/columns.js";
import { TICKED } from "../engine/sections/index.js";
import { ofType } from "./flags.js";

export const OUTPUT_HELP = `What to print
  --all                       print every table, and not only the conclusion and the summary
  --json                      print the figures as JSON, for a script
  --markdown, --latex         print the conclusion and the tables in that format
  --csv                       print FAR and FRR at every threshold
  --scores                    print the scores that were computed from embeddings, as CSV
  --columns LIST              choose the summary table's columns, from
                              ${COLUMN_KINDS.join(", ")}
  --title TEXT, --note TEXT   give the result a title, and a few lines for its reader
  --lang en|zh                write the result in English or Chinese

Saving and sharing
  --out FILE                  also write a file, whose ending says what it holds: a report
                              (.html .docx), the table (.tex .md .csv) or a chart (.svg .pdf)
  --chart NAME                choose the chart that --out draws (default: det), from
                              ${CHART_NAMES.join(", ")}
  --draw NAME|all             a system, or a set, for that chart; may be repeated (default: the best few)
  --save FILE.json            also save the result, to open later in the page or the command
  --force                     let --out and --save replace a file that eerlab did not write
  --link BASE_URL             print only a link that opens the result in the page at BASE_URL
  --include LIST              add sections to that link, from
                              ${TICKED.map(({ name }) => name).join(", ")}
`;

export const OUTPUT_FLAGS = {
  ...ofType(["all", "json", "markdown", "latex", "csv", "scores", "force"], { type: "boolean" }),
  ...ofType(["link", "include", "save", "title", "note", "lang", "chart", "columns"], { type: "string" }),
  ...ofType(["out", "draw"], { type: "string", multiple: true }),
};
