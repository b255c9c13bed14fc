import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Spot } from "../../engine/present/charts/geometry.js";
import { CHART_WORDS } from "../../engine/present/charts/words.js";
import type { Threshold } from "../../engine/base/report.js";
import type { LiveChart, Zoom } from "../charts/live-chart.js";
import { colourOf, DARK, LIGHT } from "../../engine/present/charts/palette.js";
import type { ChartSpec, Cursor, Series } from "../../engine/present/charts/spec.js";
import { isDark, isPrinting, language, text } from "../state/preferences.js";
import { useAsync } from "./use-async.js";
import "./chart-view.css";
import { useDrag } from "./use-drag.js";

export const palette = computed(() => (isDark.value ? DARK : LIGHT));
export const loadCharts = () => import("../charts/live-chart.js");

/** Each zoomed chart on screen, by its title, for the figure editor to start from. */
export const zooms = new Map<string, Zoom | undefined>();

const ZOOM_STEP = 1.6;
const PIXELS_BY_KEY: Partial<Record<string, Spot>> = {
  ArrowLeft: { x: -40, y: 0 },
  ArrowRight: { x: 40, y: 0 },
  ArrowUp: { x: 0, y: -40 },
  ArrowDown: { x: 0, y: 40 },
};

export function Swatch({ ink, dash, fill, width, scatter }: Omit<Series, "label" | "points">) {
  const colour = colourOf(ink, palette.value);
  return (
    <svg class="swatch" viewBox="0 0 22 10" aria-hidden="true">
      {scatter ? (
        <circle cx="11" cy="5" r="3.5" fill={`${colour}2b`} stroke={colour} />
      ) : fill ? (
        <rect x="1" y="1" width="20" height="8" fill={`${colour}2b`} stroke={width === 0 ? "none" : colour} />
      ) : (
        <path
          d="M0 5h22"
          stroke={colour}
          stroke-width={(width ?? 2) + 0.5}
          stroke-dasharray={dash?.join(" ")}
        />
      )}
    </svg>
  );
}

const withAside = (label: string, aside?: string) =>
  aside ? CHART_WORDS[language.value].aside(label, aside) : label;

interface Props {
  spec: ChartSpec;
  cursor?: Cursor;
  heading?: ComponentChildren;
  /** `resolution` is the score that one pixel spans, where the threshold came from the x axis. */
  onPick?: (threshold: Threshold, resolution?: number) => void;
  /** Offers to make a figure of it. */
  onFigure?: () => void;
  fontSize?: number;
  /** Switches and notes, below the chart. */
  children?: ComponentChildren;
}

export function ChartView({ spec, cursor, heading, onPick, onFigure, fontSize = 12, children }: Props) {
  const words = text.value.charts;
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<LiveChart | undefined>(undefined);
  const [zoom, setZoom] = useState<Zoom>();
  const [wantsPan, setWantsPan] = useState(false);
  const isPanning = zoom !== undefined && wantsPan;
  const charts = useAsync(loadCharts, []);
  const look = useMemo(
    () => ({ palette: palette.value, fontSize, fontFamily: getComputedStyle(document.body).fontFamily }),
    [palette.value, fontSize],
  );

  useLayoutEffect(() => {
    if (charts && canvas.current)
      chart.current ??= new charts.LiveChart(canvas.current, { spec, cursor, look }, setZoom);
    chart.current?.show({ spec, cursor, look });
  });
  useLayoutEffect(() => chart.current?.resize(), [isPrinting.value]);
  useEffect(() => () => chart.current?.destroy(), []);

  useEffect(() => {
    if (!zoom) setWantsPan(false);
    zooms.set(spec.title, zoom);
    return () => void zooms.delete(spec.title);
  }, [spec.title, zoom]);

  const drag = useDrag((event, before) => {
    if (isPanning || (zoom && !onPick)) {
      chart.current?.panBy({ x: before.clientX - event.clientX, y: before.clientY - event.clientY });
      return;
    }
    const picked = chart.current?.pick(event.offsetX, event.offsetY);
    if (picked) onPick?.(picked.threshold, picked.resolution);
  }, isPanning);
  const panOnKey = (event: KeyboardEvent) => {
    const pixels = PIXELS_BY_KEY[event.key];
    if (!zoom || !pixels) return;
    event.preventDefault();
    event.stopPropagation();
    chart.current?.panBy(pixels);
  };

  return (
    <figure class="chart">
      <figcaption>
        <h2>{heading ?? spec.title}</h2>
        <span class="zoom no-print" onKeyDown={panOnKey}>
          {zoom && (
            <span>
              <button
                type="button"
                class="small"
                title={words.panHint}
                aria-pressed={isPanning}
                onClick={() => setWantsPan(!isPanning)}
              >
                {words.pan}
              </button>
              <button type="button" class="small" onClick={() => chart.current?.resetZoom()}>
                {words.resetZoom}
              </button>
            </span>
          )}
          <span>
            {" "}
            <button
              type="button"
              class="small"
              aria-label={words.zoomOut}
              title={words.zoomHint}
              disabled={!zoom}
              onClick={() => chart.current?.zoomBy(1 / ZOOM_STEP)}
            >
              −
            </button>
            <button
              type="button"
              class="small"
              aria-label={words.zoomIn}
              title={words.zoomHint}
              onClick={() => chart.current?.zoomBy(ZOOM_STEP)}
            >
              +
            </button>
            {onFigure && (
              <button type="button" class="small" title={words.figureHint} onClick={onFigure}>
                {words.figure}
              </button>
            )}
          </span>{" "}
        </span>
      </figcaption>
      <div class={isPanning ? "plot panning" : onPick ? "plot draggable" : "plot"}>
        <canvas
          ref={canvas}
          role="img"
          aria-label={words.describe(spec.title, spec.y.label, spec.x.label)}
          {...drag}
        />
      </div>
      <div class="legend">
        {spec.series.map(
          ({ key, label, remark, meaning, ...pen }, index) =>
            label && (
              <span key={`${key}${index}`}>
                <Swatch {...pen} />
                {withAside(label, remark ?? meaning)}
              </span>
            ),
        )}
        {spec.shade && (
          <span>
            <Swatch ink="muted" fill="below" width={0} />
            {spec.shade.label}
          </span>
        )}
        {children}
      </div>
    </figure>
  );
}
