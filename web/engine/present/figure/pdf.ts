// Loaded on demand, with jsPDF. The font is embedded, as journals require.
import { GState, jsPDF } from "jspdf";
import type { ChartWords } from "../charts/words.js";
import { FigureError } from "./compose.js";
import type { Drawing, Label, Path } from "./shapes.js";

/** Arimo has the widths of Arial, and Tinos those of Times New Roman. */
const FONTS = {
  Arimo: () => import("@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf?inline"),
  Tinos: () => import("@expo-google-fonts/tinos/400Regular/Tinos_400Regular.ttf?inline"),
};

function drawPath(pdf: jsPDF, { lines, isClosed, stroke, fill }: Path): void {
  if (lines.every((line) => line.length === 0)) return;
  pdf.saveGraphicsState();
  if (fill) pdf.setFillColor(fill.colour);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Its typings give the class as its own options.
  if (fill?.opacity) pdf.setGState(new GState({ opacity: fill.opacity, "stroke-opacity": 1 }));
  if (stroke)
    pdf
      .setDrawColor(stroke.colour)
      .setLineWidth(stroke.width)
      .setLineDashPattern(stroke.dash ?? [], 0);
  for (const line of lines) {
    for (const [index, { x, y }] of line.entries()) pdf[index === 0 ? "moveTo" : "lineTo"](x, y);
    if (isClosed) pdf.close();
  }
  pdf[fill && stroke ? "fillStroke" : fill ? "fill" : "stroke"]();
  pdf.restoreGraphicsState();
}

function drawLabel(pdf: jsPDF, { text, x, y, size, anchor, isTurned }: Label): void {
  const before = { start: 0, middle: 0.5, end: 1 }[anchor] * pdf.setFontSize(size).getTextWidth(text);
  if (isTurned) pdf.text(text, x, y + before, { angle: 90 });
  else pdf.text(text, x - before, y);
}

export async function pdfOf(
  { title, width, height, font, shapes }: Drawing,
  words: ChartWords,
): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = new jsPDF({
    unit: "pt",
    format: [width, height],
    orientation: width > height ? "landscape" : "portrait",
    compress: true,
    putOnlyUsedFonts: true,
    floatPrecision: 3,
  });
  const family = font === "sans" ? "Arimo" : "Tinos";
  const { default: dataUrl } = await FONTS[family]();
  pdf.addFileToVFS(family, dataUrl.slice(dataUrl.indexOf(",") + 1));
  pdf.addFont(family, family, "normal");
  pdf.setFont(family).setLineJoin("round").setProperties({ title, creator: "eerlab" });

  const face = pdf.getFont().metadata as { characterToGlyph: (code: number) => number };
  const characters = new Set(shapes.flatMap((shape) => ("text" in shape ? Array.from(shape.text) : [])));
  const missing = [...characters].filter(
    (character) => !face.characterToGlyph(character.codePointAt(0) ?? 0),
  );
  if (missing.length > 0)
    throw new FigureError(words.notInPdf(missing.slice(0, 8).join("") + (missing.length > 8 ? "…" : "")));

  for (const shape of shapes) {
    if ("text" in shape) drawLabel(pdf, shape);
    else drawPath(pdf, shape);
  }
  return new Uint8Array(pdf.output("arraybuffer"));
}
