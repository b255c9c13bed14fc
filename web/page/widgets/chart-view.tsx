import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Threshold } from "../../engine/report.js";
import type { LiveChart } from "../charts/live-chart.js";
import { colourOf, DARK, LIGHT } from "../charts/palette.js";
import type { ChartSpec, Cursor, Series } from "../charts/spec.js";
import { isDark, isPrinting, text } from "../state/preferences.js";
import { useAsync } from "./use-async.js";
import { useDrag } from "./use-drag.js";

export const palette = computed(() => (isDark.value ? DARK : LIGHT));
export const loadCharts = () => import("../charts/live-chart.js");

export function Swatch({ ink, dash, fill, width }: Pick<Series, "ink" | "dash" | "fill" | "width">) {
  const colour = colourOf(ink, palette.value);
  return (
    <svg class="swatch" viewBox="0 0 22 10" aria-hidden="true">
      {fill ? (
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

interface Props {
  spec: ChartSpec;
  cursor?: Cursor;
  heading?: ComponentChildren;
  /** `resolution` is the score that one pixel spans, where the threshold came from the x axis. */
  onPick?: (threshold: Threshold, resolution?: number) => void;
  fontSize?: number;
  /** Switches and notes, below the chart. */
  children?: ComponentChildren;
}

export function ChartView({ spec, cursor, heading, onPick, fontSize = 12, children }: Props) {
  const words = text.value.charts;
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<LiveChart | undefined>(undefined);
  const [isZoomed, setZoomed] = useState(false);
  const charts = useAsync(loadCharts, []);
  const look = useMemo(
    () => ({ palette: palette.value, fontSize, fontFamily: getComputedStyle(document.body).fontFamily }),
    [palette.value, fontSize],
  );

  useLayoutEffect(() => {
    if (charts && canvas.current)
      chart.current ??= new charts.LiveChart(canvas.current, { spec, cursor, look }, setZoomed);
    chart.current?.show({ spec, cursor, look });
  });
  useLayoutEffect(() => chart.current?.resize(), [isPrinting.value]);
  useEffect(() => () => chart.current?.destroy(), []);

  const drag = useDrag(({ offsetX, offsetY }) => {
    const picked = chart.current?.pick(offsetX, offsetY);
    if (picked) onPick?.(picked.threshold, picked.resolution);
  });

  return (
    <figure class="chart">
      <figcaption>
        <h2>{heading ?? spec.title}</h2>
        <span class="zoom no-print">
          {isZoomed && (
            <button type="button" class="small" onClick={() => chart.current?.resetZoom()}>
              {words.resetZoom}
            </button>
          )}
          <button
            type="button"
            class="small"
            aria-label={words.zoomOut}
            title={words.zoomHint}
            disabled={!isZoomed}
            onClick={() => chart.current?.zoomBy(0.6)}
          >
            −
          </button>
          <button
            type="button"
            class="small"
            aria-label={words.zoomIn}
            title={words.zoomHint}
            onClick={() => chart.current?.zoomBy(1.4)}
          >
            +
          </button>
        </span>
      </figcaption>
      <div class={onPick ? "plot draggable" : "plot"}>
        <canvas
          ref={canvas}
          role="img"
          aria-label={words.describe(spec.title, spec.y.label, spec.x.label)}
          {...drag}
        />
      </div>
      <div class="legend">
        {spec.series.map(
          (series, index) =>
            series.label && (
              <span key={index}>
                <Swatch {...series} />
                {series.label}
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
