// A figure as a group of Word's own shapes (DrawingML), which takes no canvas and no font to make.
import * as word from "docx";
import type { Spot } from "../present/charts/geometry.js";
import {
  type Drawing,
  type Label,
  type Path,
  type Shape,
  rectangle,
  TO_BASELINE,
  WHITE,
} from "../present/figure/shapes.js";

type Element = word.ImportedXmlComponent;
type Box = [left: number, top: number, width: number, height: number];

const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006/main";
const GROUP = "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup";
/** Shares are in thousandths of a percent. */
const WHOLE = 100_000;
/** A label's height, in ems. */
const LINE = 1.6;
/** Labels are set a little small, so that they stay in their legend in a face that is wider than expected. */
const SET_AT = 0.9;

/** From points to English Metric Units. */
const emu = (points: number) => Math.round(points * 12_700);

function element(name: string, attributes: object = {}, ...children: word.XmlComponent[]): Element {
  const made = new word.ImportedXmlComponent(name, attributes);
  for (const child of children) made.push(child);
  return made;
}

function placed([left, top, width, height]: Box, [offset, extent] = ["a:off", "a:ext"]): Element[] {
  return [
    element(offset, { x: emu(left), y: emu(top) }),
    element(extent, { cx: emu(width), cy: emu(height) }),
  ];
}

function paint(colour: string | undefined, opacity = 1): Element {
  if (!colour) return element("a:noFill");
  const alpha = element("a:alpha", { val: Math.round(WHOLE * opacity) });
  return element("a:solidFill", {}, element("a:srgbClr", { val: colour.slice(1).toUpperCase() }, alpha));
}

function outline({ stroke }: Path): Element {
  if (!stroke) return element("a:ln", {}, paint(undefined));
  const lengths = (stroke.dash ?? []).map((length) => Math.round((WHOLE * length) / stroke.width));
  const dashes = lengths.flatMap((d, at) => (at % 2 ? [] : element("a:ds", { d, sp: lengths[at + 1] ?? d })));
  const pattern = dashes.length > 0 ? [element("a:custDash", {}, ...dashes)] : [];
  return element(
    "a:ln",
    { w: emu(stroke.width), cap: "flat" },
    paint(stroke.colour),
    ...pattern,
    element("a:round"),
  );
}

/** Every path has the whole figure as its box, so its points keep their places. */
function pathShape(path: Path, { width, height }: Drawing): Element {
  const moves = path.lines.flatMap((line) => [
    ...line.map(({ x, y }, at) =>
      element(at === 0 ? "a:moveTo" : "a:lnTo", {}, element("a:pt", { x: emu(x), y: emu(y) })),
    ),
    ...(path.isClosed && line.length > 0 ? [element("a:close")] : []),
  ]);
  const size = { w: emu(width), h: emu(height), ...(!path.fill && { fill: "none" }) };
  const properties = [
    element("a:xfrm", {}, ...placed([0, 0, width, height])),
    element("a:custGeom", {}, element("a:pathLst", {}, element("a:path", size, ...moves))),
    paint(path.fill?.colour, path.fill?.opacity),
    outline(path),
  ];
  return element(
    "wps:wsp",
    {},
    element("wps:cNvSpPr"),
    element("wps:spPr", {}, ...properties),
    element("wps:bodyPr"),
  );
}

function labelShape({ text, x, y, size, anchor }: Label, { width }: Drawing): Element {
  // As wide as the figure allows, so that no font makes it wrap.
  const half = Math.min(x, width - x);
  const [left, right] = ({ start: [x, width], middle: [x - half, x + half], end: [0, x] } as const)[anchor];
  const depth = LINE * size;
  const box: Box = [left, y - TO_BASELINE * size - depth / 2, right - left, depth];
  const paragraph = new word.Paragraph({
    alignment: ({ start: "left", middle: "center", end: "right" } as const)[anchor],
    children: [new word.TextRun({ text, size: Math.floor(2 * SET_AT * size) })],
  });
  const properties = [
    element("a:xfrm", {}, ...placed(box)),
    element("a:prstGeom", { prst: "rect" }),
    paint(undefined),
    outline({ lines: [] }),
  ];
  const body = { lIns: 0, tIns: 0, rIns: 0, bIns: 0, anchor: "ctr" };
  return element(
    "wps:wsp",
    {},
    element("wps:cNvSpPr", { txBox: 1 }),
    element("wps:spPr", {}, ...properties),
    element("wps:txbx", {}, element("w:txbxContent", {}, paragraph)),
    element("wps:bodyPr", body),
  );
}

/** LibreOffice cannot turn text inside a group, so the upright axis gets its name on a new line above it. */
function withLevelText(drawing: Drawing): Drawing {
  const turned = drawing.shapes.flatMap((shape) => ("text" in shape && shape.isTurned ? shape : []));
  const [first] = turned;
  if (!first) return drawing;
  const room = LINE * first.size;
  const lowered = <Place extends Spot>(place: Place) => ({ ...place, y: place.y + room });
  const shapes = drawing.shapes.flatMap((shape): Shape[] => {
    if ("text" in shape) return shape.isTurned ? [] : [lowered(shape)];
    return [{ ...shape, lines: shape.lines.map((line) => line.map(lowered)) }];
  });
  const text = turned.map((line) => line.text).join(" ");
  const name: Label = {
    text,
    size: first.size,
    anchor: "start",
    x: first.x,
    y: room / 2 + TO_BASELINE * first.size,
  };
  return { ...drawing, height: drawing.height + room, shapes: [...shapes, name] };
}

class DrawingRun extends word.TextRun {
  constructor(inline: Element) {
    super({});
    this.root.push(element("w:drawing", {}, inline));
  }
}

/** A run for a paragraph. `id` must differ from every other picture's. */
export function shapesRun(figure: Drawing, id: number, description: string): word.TextRun {
  const drawing = withLevelText(figure);
  const { width, height } = drawing;
  const whole: Box = [0, 0, width, height];
  const paper = rectangle({ left: 0, top: 0, right: width, bottom: height }, { fill: { colour: WHITE } });
  const shapes = [paper, ...drawing.shapes].flatMap((shape) => {
    if ("text" in shape) return labelShape(shape, drawing);
    return shape.lines.some((line) => line.length > 0) ? pathShape(shape, drawing) : [];
  });
  const frame = element(
    "wpg:grpSpPr",
    {},
    element("a:xfrm", {}, ...placed(whole), ...placed(whole, ["a:chOff", "a:chExt"])),
  );
  const group = element("wpg:wgp", {}, element("wpg:cNvGrpSpPr"), frame, ...shapes);
  const inline = element(
    "wp:inline",
    {},
    element("wp:extent", { cx: emu(width), cy: emu(height) }),
    element("wp:docPr", { id, name: drawing.title, descr: description }),
    element("a:graphic", { "xmlns:a": DRAWING }, element("a:graphicData", { uri: GROUP }, group)),
  );
  return new DrawingRun(inline);
}
