// The figure editor, loaded on demand. Its preview is the very SVG that it saves.
import { useEffect, useState } from "preact/hooks";
import { CHARTS, type ChartName, chartsOf } from "../../engine/present/charts/catalogue.js";
import { CHART_WORDS } from "../../engine/present/charts/words.js";
import { compose } from "../../engine/present/figure/compose.js";
import { drawFigure, figureAsPdf } from "../../engine/present/figure/figure.js";
import type { Content } from "../../engine/present/figure/style.js";
import { svgOf } from "../../engine/present/figure/svg.js";
import { at } from "../../engine/base/report.js";
import paper from "../../engine/sections/paper.js";
import ranks from "../../engine/sections/ranks.js";
import { deeperOf } from "../state/deeper.js";
import { language } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { fileNameOf } from "../views/share-dialog.js";
import { zooms } from "../widgets/chart-view.js";
import { Dialog } from "../widgets/containers.js";
import { Select } from "../widgets/controls.js";
import { AxisFields, LabelFields, LegendFields, SystemFields } from "./content-fields.js";
import "./editor.css";
import { LookFields, SizeFields } from "./paper-fields.js";
import { addressOf } from "./png.js";
import { Saving } from "./saving.js";
import { type Drafts, drafts, look } from "./state.js";
import { words } from "./words.js";

const titleOf = (chart: ChartName) => CHARTS[chart].title(CHART_WORDS[language.value]);

/** The earlier draft, if any, brought up to what the chart on screen shows. */
function startOf(result: Result, chart: ChartName): Content {
  const { logRoc, smooth } = result.view.value;
  const earlier = drafts.get(result)?.[chart];
  const zoom = zooms.get(titleOf(chart));
  if (earlier && !zoom) return earlier;
  return { ...earlier, logRoc, smooth, x: { ...earlier?.x, ...zoom?.x }, y: { ...earlier?.y, ...zoom?.y } };
}

interface Props {
  result: Result;
  chart: ChartName;
  onClose: () => void;
}

export function FigureEditor({ result, chart: first, onClose }: Props) {
  const t = words.value;
  const report = result.all.value;
  const [chart, setChart] = useState(first);
  const [edited, setEdited] = useState<Drafts>({});
  useEffect(() => {
    deeperOf(result)?.want([paper, ranks]);
  }, [result]);

  const draft = edited[chart] ?? startOf(result, chart);
  const change = (changed: Content) => {
    const next = { [chart]: { ...draft, ...changed } };
    setEdited({ ...edited, ...next });
    drafts.set(result, { ...drafts.get(result), ...next });
  };

  const { applies, isOfOneSystem } = CHARTS[chart];
  const available = result.visible.value.filter((number) => applies?.(at(report.systems, number)) ?? true);
  const selectedFirst = available.toSorted(
    (a, b) => Number(b === result.selected.value) - Number(a === result.selected.value),
  );
  const chosen = draft.systems?.filter((number) => available.includes(number)) ?? [];
  const systems = chosen.length > 0 ? chosen : selectedFirst.slice(0, isOfOneSystem ? 1 : undefined);

  const content = { ...draft, systems };
  const style = { ...look.value, ...content };
  const inLanguage = look.value.language ?? language.value;
  const drawing = drawFigure(report, chart, inLanguage, style);
  const svg = svgOf(drawing, inLanguage);
  const usual = compose(report, chart, inLanguage, { ...style, x: {}, y: {}, names: [], legend: [] }).spec;
  const fields = { chart, content, usual, change };
  return (
    <Dialog title={t.editor} onClose={onClose}>
      <div class="figure-editor">
        <div class="figure-result">
          <div class="figure-paper">
            <img src={addressOf(svg)} alt={t.preview} style={{ maxWidth: `${2 * drawing.width}pt` }} />
          </div>
          <Saving
            name={`${fileNameOf(result.report.value)}-${chart}`}
            drawing={drawing}
            svg={svg}
            pdf={() => figureAsPdf(report, chart, inLanguage, style)}
          />
        </div>
        <div class="figure-fields">
          <Select
            label={t.chart}
            value={chart}
            options={chartsOf(result.report.value.systems).map((name) => [name, titleOf(name)])}
            onChange={setChart}
          />
          <SizeFields drawnHeight={drawing.height} />
          <LookFields />
          {available.length > 1 && (
            <SystemFields
              {...fields}
              choices={available.map((number) => [number, at(report.systems, number)])}
            />
          )}
          <LegendFields {...fields} />
          <AxisFields {...fields} />
          <LabelFields {...fields} />
        </div>
      </div>
    </Dialog>
  );
}
