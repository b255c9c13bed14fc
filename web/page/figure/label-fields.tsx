// The words on a figure. What the user types stays, whatever else changes, until they take it back.
import type { Language } from "../../engine/base/messages/index.js";
import { language } from "../state/preferences.js";
import { Select } from "../widgets/controls.js";
import { AXES, type FieldsProps } from "./content-fields.js";
import { optionsOf } from "./paper-fields.js";
import { changeLook, look } from "./state.js";
import { words } from "./words.js";

const LANGUAGES: Record<Language, string> = { en: "English", zh: "中文" };

interface TextProps {
  label: string;
  value: string;
  placeholder: string;
  onInput: (own: string) => void;
}

function TextField({ label, value, placeholder, onInput }: TextProps) {
  return (
    <label class="field wide whole">
      <span>{label}</span>
      <input
        value={value}
        placeholder={placeholder}
        maxLength={200}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

export function LabelFields({
  content,
  usual,
  usualNames,
  change,
}: FieldsProps & { usualNames: Map<string, string> }) {
  const t = words.value;
  const names = new Map(content.names);
  const isReworded =
    AXES.some((along) => content[along]?.label !== undefined) ||
    [...usualNames.keys()].some((key) => names.has(key));
  const restore = () =>
    change({
      x: { ...content.x, label: undefined },
      y: { ...content.y, label: undefined },
      names: [...names].filter(([key]) => !usualNames.has(key)),
    });
  return (
    <fieldset>
      <legend>{t.labels}</legend>
      <Select
        label={t.language}
        value={look.value.language ?? language.value}
        options={optionsOf(LANGUAGES)}
        onChange={(chosen) => changeLook({ language: chosen })}
      />
      <TextField
        label={t.title}
        value={content.title ?? ""}
        placeholder={t.noTitle}
        onInput={(title) => change({ title })}
      />
      {AXES.map((along) => (
        <TextField
          key={along}
          label={t.axisLabel[along]}
          value={content[along]?.label ?? usual[along].label}
          placeholder={t.notShown}
          onInput={(label) => change({ [along]: { ...content[along], label } })}
        />
      ))}
      {[...usualNames].map(([key, name]) => (
        <TextField
          key={key}
          label={name || t.curveName}
          value={names.get(key) ?? name}
          placeholder={t.notShown}
          onInput={(own) => change({ names: [...names.set(key, own)] })}
        />
      ))}
      {isReworded && (
        <button type="button" class="link" onClick={restore}>
          {t.restore}
        </button>
      )}
    </fieldset>
  );
}
