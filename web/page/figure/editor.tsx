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
import { drawnIn } from "../views/use-charts.js";
import { zooms } from "../widgets/chart-view.js";
import { Dialog } from "../widgets/containers.js";
import { Select } from "../widgets/controls.js";
import { AxisFields, LegendFields, ShownFields, SystemFields } from "./content-fields.js";
import "./editor.css";
import { LabelFields } from "./label-fields.js";
import { LookFields, SizeFields } from "./paper-fields.js";
import { addressOf } from "./png.js";
import { Saving } from "./saving.js";
import { look } from "./state.js";
import { words } from "./words.js";

const titleOf = (chart: ChartName) => CHARTS[chart].title(CHART_WORDS[language.value]);

/** The earlier draft, if any, brought up to what the chart on screen shows. */
function startOf(result: Result, chart: ChartName): Content {
  const { logRoc, logRates, smooth, costs, figures } = result.view.value;
  const earlier = figures?.[chart];
  const zoom = zooms.get(titleOf(chart));
  if (earlier && !zoom) return earlier;
  const [x, y] = [
    { ...earlier?.x, ...zoom?.x },
    { ...earlier?.y, ...zoom?.y },
  ];
  return { ...earlier, logRoc, logRates, smooth, costs, x, y };
}

interface Props {
  result: Result;
  chart: ChartName;
  onClose: () => void;
}

export function FigureEditor({ result, chart: first, onClose }: Props) {
  const t = words.value;
  const [chart, setChart] = useState(first);
  // A chart of the whole table has no systems to choose, so those that were removed must be gone already.
  const isOfTable = CHARTS[chart].suits !== undefined;
  const report = (isOfTable ? result.report : result.all).value;
  const [edited, setEdited] = useState<ChartName[]>([]);
  useEffect(() => {
    deeperOf(result)?.want([paper, ranks]);
  }, [result]);

  const { figures, names } = result.view.value;
  const draft = (edited.includes(chart) ? figures?.[chart] : undefined) ?? startOf(result, chart);
  const change = ({ names: renamed = names, ...changed }: Content) => {
    if (!edited.includes(chart)) setEdited([...edited, chart]);
    result.changeView({ figures: { ...figures, [chart]: { ...draft, ...changed } }, names: renamed });
  };

  const { applies, isOfOneSystem } = CHARTS[chart];
  const available = (isOfTable ? [] : result.visible.value).filter(
    (number) => applies?.(at(report.systems, number)) ?? true,
  );
  const onScreen =
    report.systems.length > 0 ? drawnIn(result).filter((number) => available.includes(number)) : [];
  const selectedFirst = (onScreen.length > 0 ? onScreen : available).toSorted(
    (a, b) => Number(b === result.selected.value) - Number(a === result.selected.value),
  );
  const chosen = draft.systems?.filter((number) => available.includes(number)) ?? [];
  const systems = chosen.length > 0 ? chosen : selectedFirst.slice(0, isOfOneSystem ? 1 : undefined);

  const content = { ...draft, systems: isOfTable ? undefined : systems, names };
  const style = { ...look.value, ...content };
  const inLanguage = look.value.language ?? language.value;
  const drawing = drawFigure(report, chart, inLanguage, style);
  const svg = svgOf(drawing, inLanguage);
  const usual = compose(report, chart, inLanguage, {
    ...style,
    x: {},
    y: {},
    shading: true,
    band: true,
  }).spec;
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
            options={chartsOf(result.report.value).map((name) => [name, titleOf(name)])}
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
          <ShownFields {...fields} />
          <LegendFields {...fields} />
          <AxisFields {...fields} />
          <LabelFields {...fields} usualNames={compose(report, chart, inLanguage, style).usualNames} />
        </div>
      </div>
    </Dialog>
  );
}
