// The choices that hold for every figure.
import { type Font, POINTS_PER, WIDTHS } from "../../engine/present/figure/style.js";
import { NumberField, Select, Switch } from "../widgets/controls.js";
import { changeLook, look } from "./state.js";
import { words } from "./words.js";

const SIDES = { least: 4 * POINTS_PER.cm, most: 40 * POINTS_PER.cm };
const FONT_SIZES = { least: 5, most: 24 };

export const optionsOf = <Key extends string>(names: Record<Key, string>) =>
  Object.entries(names) as [Key, string][];

export const inUnit = (points: number) => String(Number((points / POINTS_PER[look.value.unit]).toFixed(2)));

export function SizeFields({ drawnHeight }: { drawnHeight: number }) {
  const t = words.value;
  const { width, height, unit } = look.value;
  const side = {
    live: true,
    accepts: (length: number) =>
      length * POINTS_PER[unit] >= SIDES.least && length * POINTS_PER[unit] <= SIDES.most,
  };
  return (
    <fieldset>
      <legend>{t.size}</legend>
      <div class="row whole">
        {optionsOf(t.presets).map(([preset, name]) => (
          <button
            key={preset}
            type="button"
            class="small"
            aria-pressed={width === WIDTHS[preset]}
            onClick={() => changeLook({ width: WIDTHS[preset], height: undefined })}
          >
            {name}
          </button>
        ))}
      </div>
      <NumberField
        {...side}
        label={t.width}
        value={inUnit(width)}
        onValue={(length) => changeLook({ width: length * POINTS_PER[unit] })}
      />
      <NumberField
        {...side}
        label={t.height}
        value={height ? inUnit(height) : ""}
        placeholder={inUnit(drawnHeight)}
        onValue={(length) => changeLook({ height: length * POINTS_PER[unit] })}
        onClear={() => changeLook({ height: undefined })}
      />
      <Select
        label={t.unit}
        hideLabel
        value={unit}
        options={optionsOf(t.units)}
        onChange={(chosen) => changeLook({ unit: chosen })}
      />
    </fieldset>
  );
}

export function LookFields() {
  const t = words.value;
  const { font, fontSize, greyscale, grid } = look.value;
  return (
    <fieldset>
      <legend>{t.look}</legend>
      <Select<Font>
        label={t.font}
        hideLabel
        value={font}
        options={optionsOf(t.fonts)}
        onChange={(chosen) => changeLook({ font: chosen })}
      />
      <NumberField
        label={t.fontSize}
        value={String(fontSize)}
        unit="pt"
        live
        accepts={(size) => size >= FONT_SIZES.least && size <= FONT_SIZES.most}
        onValue={(size) => changeLook({ fontSize: size })}
      />
      <div class="row whole">
        <Switch
          label={t.greyscale}
          checked={greyscale}
          onChange={(checked) => changeLook({ greyscale: checked })}
        />
        <Switch label={t.grid} checked={grid} onChange={(checked) => changeLook({ grid: checked })} />
      </div>
    </fieldset>
  );
}
