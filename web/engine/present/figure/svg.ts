import type { Language } from "../../base/messages/index.js";
import { type Drawing, type Label, type Path, WHITE } from "./shapes.js";
import type { Font } from "./style.js";

const SONG = "SimSun, 'Songti SC', 'Noto Serif CJK SC', 'Source Han Serif SC', serif";
const FAMILIES: Record<Font, string> = {
  sans: "Arial, Helvetica, 'Liberation Sans', 'Microsoft YaHei', 'PingFang SC', 'Noto Sans CJK SC', sans-serif",
  times: `'Times New Roman', Times, 'Liberation Serif', ${SONG}`,
  song: SONG,
};

const short = (value: number) => String(Number(value.toFixed(2)));
const escaped = (text: string) => text.replace(/[&<>]/gu, (character) => `&#${character.charCodeAt(0)};`);

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .flatMap(([name, value]) =>
      value === undefined ? [] : ` ${name}="${typeof value === "number" ? short(value) : value}"`,
    )
    .join("");
}

function pathElement({ lines, isClosed, stroke, fill }: Path): string {
  const moves = lines.map(
    (line) => `M${line.map(({ x, y }) => `${short(x)} ${short(y)}`).join("L")}${isClosed ? "Z" : ""}`,
  );
  return `<path${attributes({
    fill: fill?.colour ?? "none",
    "fill-opacity": fill?.opacity,
    stroke: stroke?.colour,
    "stroke-width": stroke?.width,
    "stroke-dasharray": stroke?.dash?.map(short).join(" ") || undefined,
    d: moves.join(""),
  })}/>`;
}

function textElement({ text, x, y, size, anchor, isTurned }: Label): string {
  const transform = isTurned ? `rotate(-90 ${short(x)} ${short(y)})` : undefined;
  return `<text${attributes({ x, y, "font-size": size, "text-anchor": anchor, transform })}>${escaped(text)}</text>`;
}

/** It has no id, style or script, so any number of them can stand in one page, whatever its policy. */
export function svgOf({ title, width, height, font, shapes }: Drawing, language: Language): string {
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    width: `${short(width)}pt`,
    height: `${short(height)}pt`,
    viewBox: `0 0 ${short(width)} ${short(height)}`,
    role: "img",
    "xml:lang": language === "zh" ? "zh-Hans" : language,
    "font-family": FAMILIES[font],
    "stroke-linejoin": "round",
  });
  return [
    `<svg${root}>`,
    `<title>${escaped(title)}</title>`,
    `<rect${attributes({ width, height, fill: WHITE })}/>`,
    ...shapes
      .filter((shape) => "text" in shape || shape.lines.some((line) => line.length > 0))
      .map((shape) => ("text" in shape ? textElement(shape) : pathElement(shape))),
    "</svg>\n",
  ].join("\n");
}
