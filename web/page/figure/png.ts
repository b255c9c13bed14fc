import { type Drawing, WHITE } from "../../engine/present/figure/shapes.js";
import { POINTS_PER } from "../../engine/present/figure/style.js";

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const INCHES_PER_METRE = 1 / 0.0254;
/** A large figure is drawn a strip at a time, since browsers limit a canvas's area. */
const MOST_PIXELS_AT_ONCE = 2 ** 23;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

const bigEndian = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function chunk(name: string, data: ArrayLike<number>): BlobPart[] {
  const named = new Uint8Array(name.length + data.length);
  named.set(new TextEncoder().encode(name));
  named.set(data, name.length);
  return [Uint8Array.from(bigEndian(data.length)), named, Uint8Array.from(bigEndian(crc32(named)))];
}

/** Red, green and blue, with a zero before each row to say that it is not filtered. */
function withoutAlpha({ data, width, height }: ImageData): Uint8Array<ArrayBuffer> {
  // A canvas that the browser could not make room for is transparent, and would come out black.
  if (data[3] === 0) throw new Error("The canvas was lost.");
  const rows = new Uint8Array(height * (1 + 3 * width));
  for (let from = 0, to = 0; from < data.length; from += 4) {
    if (from % (4 * width) === 0) to++;
    for (let colour = 0; colour < 3; colour++) rows[to++] = data[from + colour] ?? 0;
  }
  return rows;
}

function rowsOf(image: HTMLImageElement, width: number, height: number): ReadableStream<BufferSource> {
  const strip = Math.min(height, Math.floor(MOST_PIXELS_AT_ONCE / width));
  const context = new OffscreenCanvas(width, strip).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no canvas.");
  context.fillStyle = WHITE;
  let top = 0;
  return new ReadableStream({
    pull(stream) {
      context.fillRect(0, 0, width, strip);
      context.drawImage(image, 0, -top, width, height);
      stream.enqueue(withoutAlpha(context.getImageData(0, 0, width, Math.min(strip, height - top))));
      top += strip;
      if (top >= height) stream.close();
    },
  });
}

export const addressOf = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** A canvas's own PNG has an alpha channel, which some journals refuse, and no resolution, by which Word and LaTeX size it. */
export async function pngOf(svg: string, drawing: Drawing, dotsPerInch: number): Promise<Blob> {
  const dots = (points: number) => Math.round((points / POINTS_PER.in) * dotsPerInch);
  const [width, height] = [dots(drawing.width), dots(drawing.height)];
  // WebKit spaces the letters for the picture's own size, whatever size it is drawn at.
  const enlarged = svg.replace(/width="[^"]*" height="[^"]*"/u, `width="${width}" height="${height}"`);
  const image = Object.assign(new Image(), { src: addressOf(enlarged) });
  await image.decode();
  const packed = new Response(rowsOf(image, width, height).pipeThrough(new CompressionStream("deflate")));
  const dotsPerMetre = bigEndian(Math.round(dotsPerInch * INCHES_PER_METRE));
  const [bitDepth, rgb, inMetres] = [8, 2, 1];
  const chunks = [
    ...chunk("IHDR", [...bigEndian(width), ...bigEndian(height), bitDepth, rgb, 0, 0, 0]),
    ...chunk("pHYs", [...dotsPerMetre, ...dotsPerMetre, inMetres]),
    ...chunk("IDAT", new Uint8Array(await packed.arrayBuffer())),
    ...chunk("IEND", []),
  ];
  return new Blob([SIGNATURE, ...chunks], { type: "image/png" });
}
