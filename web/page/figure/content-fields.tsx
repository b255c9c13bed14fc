// The choices that belong to one figure.
import { fromPercent } from "../../engine/base/format.js";
import { CHARTS, type ChartName } from "../../engine/present/charts/catalogue.js";
import type { ChartSpec } from "../../engine/present/charts/spec.js";
import { canHold, isOfBand } from "../../engine/present/figure/compose.js";
import type { Content } from "../../engine/present/figure/style.js";
import type { SystemReport } from "../../engine/base/report.js";
import { text } from "../state/preferences.js";
import { NumberField, Select, Switch } from "../widgets/controls.js";
import { optionsOf } from "./paper-fields.js";
import { changeLook, look } from "./state.js";
import { words } from "./words.js";

export interface FieldsProps {
  chart: ChartName;
  content: Content;
  /** The chart with its usual words and ranges. */
  usual: ChartSpec;
  change: (change: Content) => void;
}

export const AXES = ["x", "y"] as const;
const LOG_AXES: Partial<Record<ChartName, { along: "x" | "y"; option: keyof Content }>> = {
  roc: { along: "x", option: "logRoc" },
  rates: { along: "y", option: "logRates" },
};

export function SystemFields({
  content,
  change,
  choices,
}: FieldsProps & { choices: [number: number, system: SystemReport][] }) {
  const t = words.value;
  const chosen = content.systems ?? [];
  const unchosen = choices.map(([number]) => number).filter((number) => !chosen.includes(number));
  const toggle = (number: number, checked: boolean) => {
    const systems = checked ? [...chosen, number] : chosen.filter((other) => other !== number);
    change({ systems: systems.length > 0 ? systems : chosen });
  };
  return (
    <fieldset>
      <legend>{t.systems}</legend>
      {choices.map(([number, { name }]) => (
        <Switch
          key={number}
          label={name}
          checked={chosen.includes(number)}
          onChange={(checked) => toggle(number, checked)}
        />
      ))}
      {unchosen.length > 1 && (
        <button type="button" class="link" onClick={() => change({ systems: [...chosen, ...unchosen] })}>
          {t.all}
        </button>
      )}
    </fieldset>
  );
}

/** What can be drawn besides the curves, where this chart has it. */
export function ShownFields({ chart, content, usual, change }: FieldsProps) {
  const t = words.value;
  const offered = [
    { name: "marks", applies: CHARTS[chart].cursor, isOn: content.marks },
    { name: "costs", applies: chart === "det", isOn: content.costs },
    { name: "smooth", applies: chart === "rates", isOn: content.smooth },
    { name: "band", applies: usual.series.some(isOfBand), isOn: content.band ?? true },
    {
      name: "shading",
      applies: usual.shade ?? usual.series.some(({ fill }) => fill === "below"),
      isOn: content.shading ?? true,
    },
  ] as const;
  const switches = offered
    .filter(({ applies }) => applies)
    .map(({ name, isOn = false }) => (
      <Switch key={name} label={t.shown[name]} checked={isOn} onChange={(on) => change({ [name]: on })} />
    ));
  return switches.length === 0 ? null : (
    <fieldset>
      <legend>{t.show}</legend>
      {switches}
    </fieldset>
  );
}

export function LegendFields({ chart, content, change }: FieldsProps) {
  const t = words.value;
  const shown = content.legend ?? CHARTS[chart].legend;
  const figures = ["eer", "auc"] as const;
  return (
    <fieldset>
      <legend>{t.legend}</legend>
      <Select
        label={t.place}
        hideLabel
        value={look.value.legendPlace}
        options={optionsOf(t.places)}
        onChange={(legendPlace) => changeLook({ legendPlace })}
      />
      {figures.map((figure) => (
        <Switch
          key={figure}
          label={t.withFigure(figure.toUpperCase())}
          checked={shown.includes(figure)}
          onChange={(checked) =>
            change({
              legend: figures.filter((other) => (other === figure ? checked : shown.includes(other))),
            })
          }
        />
      ))}
    </fieldset>
  );
}

function RangeFields({ content, usual, change, along }: FieldsProps & { along: "x" | "y" }) {
  const t = words.value;
  const axis = usual[along];
  const { min = axis.min, max = axis.max } = content[along] ?? {};
  const valueOf = (typed: number) => (axis.isRate ? fromPercent(typed) : typed);
  const show = (value: number, digits: number) =>
    (axis.isRate ? 100 * value : value).toLocaleString("en-US", {
      maximumSignificantDigits: digits,
      useGrouping: false,
    });
  const field = (end: "min" | "max", label: string) => {
    const own = content[along]?.[end];
    const set = (value?: number) => change({ [along]: { ...content[along], [end]: value } });
    return (
      <NumberField
        label={label}
        value={own === undefined ? "" : show(own, 12)}
        placeholder={show(axis[end], 3)}
        unit={axis.isRate ? "%" : undefined}
        live
        accepts={(typed) =>
          canHold(axis, valueOf(typed)) && (end === "min" ? valueOf(typed) < max : valueOf(typed) > min)
        }
        onValue={(typed) => set(valueOf(typed))}
        onClear={set}
      />
    );
  };
  return (
    <div class="range whole">
      {field("min", t.from[along])}
      {field("max", t.to[along])}
    </div>
  );
}

export function AxisFields(props: FieldsProps) {
  const { chart, content, usual, change } = props;
  const fitted = { x: { label: content.x?.label }, y: { label: content.y?.label } };
  const log = LOG_AXES[chart];
  const hasRange = AXES.some((along) => (content[along]?.min ?? content[along]?.max) !== undefined);
  return (
    <fieldset>
      <legend>{words.value.axes}</legend>
      {AXES.map((along) => (
        <RangeFields key={along} {...props} along={along} />
      ))}
      {log && (
        <Switch
          label={text.value.charts.logAxis}
          checked={usual[log.along].scale === "log"}
          onChange={(isLog) => change({ [log.option]: isLog, ...fitted })}
        />
      )}
      {hasRange && (
        <button type="button" class="link" onClick={() => change(fitted)}>
          {words.value.fit}
        </button>
      )}
    </fieldset>
  );
}
