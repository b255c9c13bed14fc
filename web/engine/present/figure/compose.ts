// From a report and someone's wishes to the chart that a figure shows, with its words and ranges.
import { ruleOf } from "../../sections/common/tables.js";
import { decimal, percent } from "../../base/format.js";
import type { Language } from "../../base/messages/index.js";
import { TERMS } from "../../base/messages/terms.js";
import { at, type Report, type SystemReport } from "../../base/report.js";
import { CHARTS, type ChartName } from "../charts/catalogue.js";
import type { ChartContext } from "../charts/context.js";
import type { Axis, ChartSpec, Cursor, Mark, Series } from "../charts/spec.js";
import { CHART_WORDS, type ChartWords } from "../charts/words.js";
import type { Figure } from "./layout.js";
import type { Entry } from "./legend.js";
import { colourOnPaper, MARK_SHAPES } from "./pens.js";
import type { AxisStyle, Content, Paper } from "./style.js";

/** Its message is for the user, in the figure's language. */
export class FigureError extends Error {}

/** The places of the systems that a figure shows. */
export function systemsShown({ systems }: Report, chart: ChartName, content: Content): number[] {
  const { applies, isOfOneSystem } = CHARTS[chart];
  const places = (content.systems ?? systems.map((_, place) => place)).filter(
    (place) => applies?.(at(systems, place)) ?? true,
  );
  return isOfOneSystem && !content.systems ? places.slice(0, 1) : places;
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
  if (x === undefined)
    return { ...spec, marks: [...marks.map((mark) => ({ ...mark, label })), ...spec.marks] };
  const line: Series = { label, ink: "muted", points: [-Infinity, Infinity].map((y) => ({ x, y })) };
  return { ...spec, series: [...spec.series, line] };
}

export function compose(
  report: Report,
  chart: ChartName,
  language: Language,
  style: Paper & Content,
): Figure {
  const kind = CHARTS[chart];
  const words = CHART_WORDS[language];
  const places = systemsShown(report, chart, style);
  if (places.length === 0) throw new FigureError(words.nothingToDraw(kind.title(words)));
  const numbered = (number: number) => ({ system: at(report.systems, number), number });
  const selected = numbered(at(places, 0));
  const all = places.toSorted((a, b) => a - b).map(numbered);
  const context = { selected, all, words, terms: TERMS[language] };

  const plain = kind.spec(context, style);
  const cursor = style.marks ? kind.cursor?.(context) : undefined;
  const spec = cursor ? withThreshold(plain, cursor, context) : plain;

  const wanted = style.legend ?? kind.legend;
  const figuresOf = ({ eer, auc }: SystemReport) =>
    wanted.map((name) => (name === "eer" ? `EER ${percent(eer)}` : `AUC ${decimal(auc)}`)).join(words.comma);
  const names = new Map(style.names);
  const ownerOf = ({ label, ink, width }: Series) =>
    label && width !== 0 ? all.find(({ number }) => number === ink) : undefined;
  const series = spec.series.map((line) => {
    const label = names.get(line.label) ?? line.label;
    const owner = ownerOf(line);
    const remarks = [owner && figuresOf(owner.system), line.remark].filter(Boolean).join(words.comma);
    return { ...line, label: label && remarks ? words.aside(label, remarks) : label };
  });

  // A system with no line of its own in the legend gets a row for its figures, keyed by the ring at its EER.
  const needsRow =
    wanted.length > 0 && !spec.series.some((line) => ownerOf(line)?.number === selected.number);
  const ring =
    needsRow && wanted.includes("eer") ? spec.marks.find(({ shape }) => shape === "ring") : undefined;
  const row: Entry = {
    label:
      all.length > 1
        ? words.aside(selected.system.name, figuresOf(selected.system))
        : figuresOf(selected.system),
    pen: ring && { colour: colourOnPaper(ring.ink, style), marker: MARK_SHAPES.ring },
  };
  const marks = spec.marks.flatMap((mark): Mark[] => {
    if (mark.shape === "ring") return mark === ring ? [{ ...mark, label: undefined }] : [];
    return mark.shape === "diamond" && !style.marks ? [] : [mark];
  });
  return {
    spec: {
      ...spec,
      x: styledAxis(spec.x, words, style.x),
      y: styledAxis(spec.y, words, style.y),
      series,
      marks,
    },
    heading: style.title,
    moreEntries: needsRow ? [row] : [],
  };
}
