import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { openContainer } from "../../web/engine/input/containers/open.js";
import { membersOf } from "../../web/engine/input/members.js";
import { file } from "./support.js";

export const fixtureBytes = (name) =>
  readFileSync(new URL(`../fixtures/containers/${name}`, import.meta.url));
export const fixture = (name) => file(name, fixtureBytes(name));

export const zip = (entries, options) =>
  zipSync(
    Object.fromEntries(
      Object.entries(entries).map(([path, content]) => [
        path,
        typeof content === "string" ? strToU8(content) : content,
      ]),
    ),
    { mtime: new Date(2020, 0), ...options },
  );

/** A .npy array of doubles as the rows that it stands for. */
function arrayAsText(bytes) {
  const start = bytes.indexOf("\n", 12) + 1;
  const header = String(bytes.subarray(0, start));
  const headings = [...header.matchAll(/\('([^']*)', '<f8'\)/gu)].map(([, name]) => name);
  const width = headings.length || Number(/'shape': \(\d+, (\d+)/u.exec(header)?.[1] ?? 1);
  const count = (bytes.length - start) / 8;
  const placeOf = header.includes("'fortran_order': True")
    ? (index) => (index % width) * (count / width) + Math.floor(index / width)
    : (index) => index;
  const cell = (index) =>
    `${bytes.readDoubleLE(start + 8 * placeOf(index))}${(index + 1) % width ? "\t" : "\n"}`;
  const cells = Array.from({ length: count }, (_, index) => cell(index));
  return (headings.length > 0 ? `${headings.join("\t")}\n` : "") + cells.join("");
}

/** Each member's rows by its name, with commas between cells and a space between rows. */
export async function tablesIn(input, { sheets = [], encoding } = {}) {
  const tables = {};
  for (const member of await membersOf(
    [input].flat(),
    { encodingOf: () => encoding, sheets },
    { openContainer },
  )) {
    const chunks = [];
    for await (const chunk of member.read(() => {})) chunks.push(chunk);
    const bytes = Buffer.concat(chunks);
    const text = bytes[0] === 0x93 && bytes.length > 12 ? arrayAsText(bytes) : String(bytes);
    tables[member.name] = text.replace(/\n$/u, "").replaceAll("\t", ",").replaceAll("\n", " ");
  }
  return tables;
}
