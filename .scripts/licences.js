// The notices of everything that is bundled: npm packages, and what the core is linked with.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const read = (...path) => readFileSync(join(...path), "utf8").trim();

function coreNotices(prefix) {
  const emscripten = join(
    prefix,
    "lib",
    readdirSync(join(prefix, "lib")).find((name) => name.startsWith("emscripten")),
  );
  const fastFloat = JSON.parse(
    read(
      prefix,
      "conda-meta",
      readdirSync(join(prefix, "conda-meta")).find((name) => name.startsWith("fast_float")),
    ),
  );
  const mitNotice = join(fastFloat.extracted_package_dir, "info/licenses/LICENSE-MIT");
  return [
    { name: "Emscripten", text: read(emscripten, "LICENSE") },
    { name: "musl", text: read(emscripten, "system/lib/libc/musl/COPYRIGHT") },
    { name: "libc++", text: read(emscripten, "system/lib/libcxx/LICENSE.TXT") },
    // Its notice lies in conda's package cache, which may have been cleaned. The Boost licence needs none.
    {
      name: "fast_float",
      text: existsSync(mitNotice) ? read(mitNotice) : "Used under the Boost Software License 1.0.",
    },
  ];
}

/** The licence of a font's package covers its code, and the font has one of its own. */
function fontNotices() {
  return ["Arimo", "Tinos"].map((font) => ({
    name: `The font ${font}`,
    text: read(root, "node_modules/@expo-google-fonts", font.toLowerCase(), "LICENSE_FONT"),
  }));
}

/** These packages have other people's code pasted into them, such as jsPDF's JPEG encoder, each under its own notice. */
const WITH_PASTED_CODE = { jspdf: "dist/jspdf.es.js", docx: "dist/index.mjs" };

function pastedNotices() {
  return Object.entries(WITH_PASTED_CODE).map(([name, path]) => {
    const comments = read(root, "node_modules", name, path).match(/^\s*\/\*[^]*?\*\//gmu);
    const notices = comments
      .filter((comment) => /@license|Copyright \(c\)/u.test(comment))
      .map((comment) => comment.replace(/\/\*+|\*\/|@license|^ *\*(?!\/) ?/gmu, "").trim());
    return { name: `Code within ${name}`, text: [...new Set(notices)].join("\n\n- - -\n\n") };
  });
}

/** `lists` are the JSON files in which Vite names what it bundled. They are used up. */
export function licenceText(prefix, lists) {
  const packages = lists.flatMap((list) => JSON.parse(read(root, list)));
  for (const list of lists) rmSync(join(root, list));
  const notices = new Map(
    [...packages, ...pastedNotices(), ...fontNotices(), ...coreNotices(prefix)].map(
      ({ name, text, identifier }) => [name, text ?? identifier],
    ),
  );
  const sections = [...notices].map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}`);
  return `eerlab includes the following software.\n\n${sections.join("\n\n\n")}\n`;
}
