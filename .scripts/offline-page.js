import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MANUAL_STYLE } from "./manual-style.js";

const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * The page in `folder` with its script, styles, manual and licences inside it, and a policy that allows only those.
 * The manual is shown in place of the page, under this same policy.
 */
export function offlinePage(folder, licences) {
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const [scriptTag, scriptPath] = /<script[^>]+src="([^"]+)"[^>]*><\/script>/u.exec(html);
  const [styleTag, stylePath] = /<link rel="stylesheet"[^>]+href="([^"]+)"[^>]*>/u.exec(html);
  const script = readFileSync(join(folder, scriptPath), "utf8").replace(/<(?=\/script|!--)/giu, "\\x3c");
  const style = readFileSync(join(folder, stylePath), "utf8");
  const embedded = (name, text) =>
    `<template id="${name}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</template>`;
  const notices =
    embedded("licences.txt", licences) +
    embedded("manual.html", readFileSync(join(folder, "manual.html"), "utf8"));
  return html
    .replace("script-src 'self'", `script-src ${hashOf(script)}`)
    .replace("style-src 'self'", `style-src ${hashOf(style)} ${hashOf(MANUAL_STYLE)}`)
    .replace("connect-src 'self'", "connect-src data:")
    .replace("</body>", () => `${notices}</body>`)
    .replace(styleTag, () => `<style>${style}</style>`)
    .replace(scriptTag, () => `<script type="module">${script}</script>`);
}
