import type { Drawing } from "../../engine/present/figure/shapes.js";
import { POINTS_PER } from "../../engine/present/figure/style.js";

const SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const FRAME_BYTES = 12;
const INCHES_PER_METRE = 1 / 0.0254;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** Word and LaTeX size a picture by its `pHYs` chunk, which a canvas does not set. */
function withResolution(png: ArrayBuffer, dotsPerInch: number): Blob {
  const tag = new Uint8Array(FRAME_BYTES + 9);
  const fields = new DataView(tag.buffer);
  fields.setUint32(0, 9);
  tag.set(new TextEncoder().encode("pHYs"), 4);
  for (const offset of [8, 12]) fields.setUint32(offset, Math.round(dotsPerInch * INCHES_PER_METRE));
  fields.setUint8(16, 1);
  fields.setInt32(17, crc32(tag.subarray(4, 17)));

  const parts: BlobPart[] = [png.slice(0, SIGNATURE_BYTES)];
  for (let start = SIGNATURE_BYTES; start < png.byteLength;) {
    const chunk = png.slice(start, start + FRAME_BYTES + new DataView(png).getUint32(start));
    const name = new TextDecoder().decode(chunk.slice(4, 8));
    if (name !== "pHYs") parts.push(chunk);
    if (name === "IHDR") parts.push(tag);
    start += chunk.byteLength;
  }
  return new Blob(parts, { type: "image/png" });
}

export const addressOf = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function pngOf(svg: string, { width, height }: Drawing, dotsPerInch: number): Promise<Blob> {
  const dots = (points: number) => Math.round((points / POINTS_PER.in) * dotsPerInch);
  const canvas = new OffscreenCanvas(dots(width), dots(height));
  // WebKit spaces the letters for the picture's own size, whatever size it is drawn at.
  const enlarged = svg.replace(
    /width="[^"]*" height="[^"]*"/u,
    `width="${canvas.width}" height="${canvas.height}"`,
  );
  const image = Object.assign(new Image(), { src: addressOf(enlarged) });
  await image.decode();
  // Some journals refuse a picture that has transparency.
  canvas.getContext("2d", { alpha: false })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return withResolution(await (await canvas.convertToBlob()).arrayBuffer(), dotsPerInch);
}
