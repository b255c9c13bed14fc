// From a report and someone's wishes to the chart that a figure shows, with its words and ranges.
import { ruleOf } from "../../sections/common/tables.js";
import { decimal, percent } from "../../base/format.js";
import type { Language } from "../../base/messages/index.js";
import { TERMS } from "../../base/messages/terms.js";
import { at, type Report, type SystemReport } from "../../base/report.js";
import { entriesOf } from "../../base/entries.js";
import { CHARTS, type ChartName, chartsOf } from "../charts/catalogue.js";
import { type ChartContext, type Numbered, systemKey } from "../charts/context.js";
import { numbered, usuallyDrawn } from "../charts/drawn.js";
import type { Axis, ChartSpec, Cursor, Mark, Series } from "../charts/spec.js";
import { CHART_WORDS, type ChartWords } from "../charts/words.js";
import type { Figure } from "./layout.js";
import type { Entry } from "./legend.js";
import { colourOnPaper, MARK_SHAPES } from "./pens.js";
import type { AxisStyle, Content, Paper } from "./style.js";

/** Its message is for the user, in the figure's language. */
export class FigureError extends Error {}

/** The places of the systems that a figure shows. */
function systemsShown(report: Report, chart: ChartName, content: Content): number[] {
  const { systems, selected } = report;
  const { applies, isOfOneSystem } = CHARTS[chart];
  const able = [...systems.keys()].filter((place) => applies?.(at(systems, place)) ?? true);
  if (content.systems) return content.systems.filter((place) => able.includes(place));
  const first = able.includes(selected) ? selected : able[0];
  if (first === undefined) return [];
  const usual = usuallyDrawn(report, first, able);
  const places = usual.length < able.length ? [...new Set([first, ...usual])] : usual;
  return isOfOneSystem ? places.slice(0, 1) : places;
}

export function canHold({ scale }: Axis, value: number): boolean {
  return Number.isFinite(value) && (scale === "linear" || value > 0) && (scale !== "probit" || value < 1);
}

/** Ends that the axis cannot hold, or that are out of order, are passed over. */
function styledAxis(axis: Axis, words: ChartWords, style: AxisStyle = {}): Axis {
  const usable = (end: "min" | "max") =>
    (canHold(axis, style[end] ?? NaN) ? style[end] : undefined) ?? axis[end];
  const [min, max] = [usable("min"), usable("max")];
  const name = axis.fullLabel ?? axis.label;
  const label = style.label ?? (axis.isRate ? words.aside(name, "%") : name);
  return { ...axis, label, ...(min < max && { min, max }) };
}

/** The threshold as a line with a key in the legend, or else as a labelled dot. */
function withThreshold(
  spec: ChartSpec,
  { x, marks }: Cursor,
  { selected: { system }, terms }: ChartContext,
): ChartSpec {
  const label = `${terms.threshold} ${ruleOf(terms, system, system.atThreshold)}`;
  const key = "threshold";
  if (x === undefined)
    return { ...spec, marks: [...spec.marks, ...marks.map((mark) => ({ ...mark, key, label }))] };
  const line: Series = { key, label, ink: "muted", points: [-Infinity, Infinity].map((y) => ({ x, y })) };
  return { ...spec, series: [...spec.series, line] };
}

function withoutShading(spec: ChartSpec): ChartSpec {
  const series = spec.series.map((line) => (line.fill === "below" ? { ...line, fill: undefined } : line));
  return { ...spec, series, shade: undefined };
}

/** A band is drawn as two edges with no width. */
export const isOfBand = ({ width }: Series) => width === 0;

export interface Composed extends Figure {
  /** All that can be renamed, by key, with its usual words. A lone curve has none. */
  usualNames: Map<string, string>;
}

export function compose(
  report: Report,
  chart: ChartName,
  language: Language,
  style: Paper & Content,
): Composed {
  const kind = CHARTS[chart];
  const words = CHART_WORDS[language];
  const places = systemsShown(report, chart, style);
  const inOrder = places.toSorted((a, b) => a - b);
  const all = numbered(report, inOrder);
  const selected = all[inOrder.indexOf(places[0] ?? -1)];
  const around = {
    all,
    references: report.references,
    entries: entriesOf(report),
    words,
    terms: TERMS[language],
  };
  const context = selected && { ...around, selected };

  let spec =
    chartsOf(report).includes(chart) &&
    (context ? kind.spec(context, style) : kind.ofReferences?.(around, style));
  if (!spec) throw new FigureError(words.nothingToDraw(kind.title(words)));
  const cursor = context && style.marks ? kind.cursor?.(context) : undefined;
  if (context && cursor) spec = withThreshold(spec, cursor, context);
  if (style.shading === false) spec = withoutShading(spec);
  if (style.band === false) spec = { ...spec, series: spec.series.filter((line) => !isOfBand(line)) };

  const [ownNames, usualNames] = [new Map(style.names), new Map<string, string>()];
  const nameOf = (key: string | undefined, usual: string) => {
    if (key === undefined) return usual;
    usualNames.set(key, usual);
    return ownNames.get(key) ?? usual;
  };
  const wanted = style.legend ?? kind.legend;
  const figuresOf = ({ eer, auc }: SystemReport) =>
    wanted.map((name) => (name === "eer" ? `EER ${percent(eer)}` : `AUC ${decimal(auc)}`)).join(words.comma);
  const joined = (name: string, remarks: string) =>
    name && remarks ? words.aside(name, remarks) : name || remarks;
  const series = spec.series.map((line) => {
    const owner = all.find(({ system, number }) => number === line.ink && systemKey(system) === line.key);
    const remarks = [owner && figuresOf(owner.system), line.remark].filter(Boolean).join(words.comma);
    return { ...line, label: joined(nameOf(line.key, line.label), remarks) };
  });

  // The ring at the EER stays where only one is drawn, and the legend says its value.
  const rings = spec.marks.filter(({ shape }) => shape === "ring");
  const ring = rings.length === 1 && wanted.includes("eer") ? rings[0] : undefined;
  const marks = spec.marks.flatMap((mark): Mark[] => {
    if (mark.shape === "ring") return mark === ring ? [{ ...mark, label: undefined }] : [];
    return [{ ...mark, label: mark.label && nameOf(mark.key, mark.label) }];
  });

  // A system that is drawn as its two classes, and not as one line, gets a row for its figures.
  const rowOf = ({ system }: Numbered): Entry => ({
    label: nameOf(`figures:${system.name}`, joined(all.length > 1 ? system.name : "", figuresOf(system))),
    pen: ring && { colour: colourOnPaper(ring.ink, style), marker: MARK_SHAPES.ring },
  });
  const moreEntries = selected && kind.isOfOneSystem && wanted.length > 0 ? [rowOf(selected)] : [];
  return {
    spec: {
      ...spec,
      x: styledAxis(spec.x, words, style.x),
      y: styledAxis(spec.y, words, style.y),
      series,
      marks,
      shade: spec.shade && { ...spec.shade, label: nameOf("shade", spec.shade.label) },
    },
    heading: style.title,
    moreEntries,
    usualNames,
  };
}
