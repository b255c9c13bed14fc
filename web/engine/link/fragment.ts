// The text after `#`: `r2.` + base64url(deflate(JSON)) + `.` + a checksum of all before it.
import { deflateRaw, inflateRaw } from "pako";
import { bytesAsText, textAsBytes } from "../base/byte-text.js";
import { EerlabError } from "../base/problem.js";
import { toJson } from "../base/report.js";
import { BREAKS } from "./detect.js";

export const FORMAT_VERSION = 2;
export const LONGEST_FRAGMENT = 32_000;
const MOST_JSON_BYTES = 2 ** 20;

/** CRC-32, which finds every change to up to four neighbouring characters. */
function checksum(text: string): string {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

export function encodeFragment(wire: unknown): string {
  const packed = deflateRaw(toJson(wire), { level: 9 });
  const base64url = btoa(bytesAsText(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const body = `r${FORMAT_VERSION}.${base64url}`;
  return `${body}.${checksum(body)}`;
}

/** It ends at the checksum, so whatever the sentence around a link adds is passed over. */
const FRAGMENT = /^(r[\d ]+\.[\w\- ]*)\.((?: *[\da-f]){8})(?![\dA-Za-z])/u;

export function decodeFragment(link: string): { version: number; result: unknown } {
  const spaced = link.replace(BREAKS, " ");
  const fragment = spaced.slice(spaced.search(/# *r *\d/u) + 1).trim();
  const joined = fragment.replaceAll(" ", "");
  const version = /^r(\d{1,6})(\.|$)/u.exec(joined)?.[1];
  if (version === undefined) throw new EerlabError({ code: "noResultInLink" });
  if (Number(version) > FORMAT_VERSION) throw new EerlabError({ code: "resultTooNew", args: [version] });
  if (joined.search(/[^\w.-]|$/u) > LONGEST_FRAGMENT) throw new EerlabError({ code: "resultTooLarge" });

  const [, body = "", sum] = FRAGMENT.exec(fragment)?.map((part) => part.replaceAll(" ", "")) ?? [];
  if (sum !== checksum(body)) throw new EerlabError({ code: "resultDamaged" });
  const packed = atob(
    body
      .slice(version.length + 2)
      .replaceAll("-", "+")
      .replaceAll("_", "/"),
  );
  // The longest fragment unpacks to 25 MB at most.
  const json = inflateRaw(textAsBytes(packed));
  if (json.length >= MOST_JSON_BYTES) throw new EerlabError({ code: "resultTooLarge" });
  return { version: Number(version), result: JSON.parse(new TextDecoder().decode(json)) };
}
