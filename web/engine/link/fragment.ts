// The text after `#`: `r2.` + base64url(deflate(JSON)) + `.` + a checksum of all before it.
import { deflateRaw, inflateRaw } from "pako";
import { bytesAsText, textAsBytes } from "../base/byte-text.js";
import { EerlabError } from "../base/problem.js";
import { toJson } from "../base/report.js";

export const FORMAT_VERSION = 2;
const LONGEST_FRAGMENT = 32_000;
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

export function decodeFragment(link: string): { version: number; result: unknown } {
  // Mail and chat break long lines, and the sentence around a link may add its punctuation.
  const fragment = link
    .slice(link.indexOf("#") + 1)
    .replace(/\s+/gu, "")
    .replace(/[).,>"'。]{1,4}$/u, "");
  const version = /^r(\d{1,6})(\.|$)/u.exec(fragment)?.[1];
  if (version === undefined) throw new EerlabError({ code: "noResultInLink" });
  if (Number(version) > FORMAT_VERSION) throw new EerlabError({ code: "resultTooNew", args: [version] });
  if (fragment.length > LONGEST_FRAGMENT) throw new EerlabError({ code: "resultTooLarge" });

  const body = fragment.slice(0, -9);
  if (fragment !== `${body}.${checksum(body)}`) throw new EerlabError({ code: "resultDamaged" });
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
