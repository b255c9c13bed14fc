import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { parseTyped } from "../../engine/base/format.js";
import { text } from "../state/preferences.js";

export function Switch({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  hideLabel?: boolean;
  value: string;
  options: readonly (readonly [value: Value, name: string])[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  label,
  hideLabel,
  value,
  options,
  onChange,
}: SelectProps<Value>) {
  return (
    <label class="field">
      <span class={hideLabel ? "unseen" : undefined}>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberProps {
  label: ComponentChildren;
  value: string;
  onValue: (value: number) => void;
  /** Where an empty field has a meaning. */
  onClear?: () => void;
  accepts?: (value: number) => boolean;
  /** Reports each keystroke that gives a number, and not only the last. */
  live?: boolean;
  placeholder?: string;
  unit?: string;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** What is being typed stays as it is typed, until the value changes from elsewhere. */
export function NumberField({
  label,
  value,
  onValue,
  onClear,
  accepts = Number.isFinite,
  live,
  placeholder,
  unit,
  onKeyDown,
}: NumberProps) {
  const [draft, setDraft] = useState<string>();
  const isValid = (typed: string) => accepts(parseTyped(typed));
  const shown = draft ?? value;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="number"
        style={{ width: `${Math.max(6, (shown || (placeholder ?? "")).length) + 3}ch` }}
        value={shown}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={draft !== undefined && draft !== "" && !isValid(draft)}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
          if (currentTarget.value === "") onClear?.();
          if (live && isValid(currentTarget.value)) onValue(parseTyped(currentTarget.value));
        }}
        onChange={({ currentTarget }) => {
          if (!isValid(currentTarget.value)) return;
          // A live field has reported this already, and the click that ends the typing may have set another value.
          if (!live) onValue(parseTyped(currentTarget.value));
          setDraft(undefined);
        }}
        onBlur={() => setDraft(undefined)}
        onKeyDown={(event) => {
          onKeyDown?.(event);
          if (event.defaultPrevented) setDraft(undefined);
        }}
      />
      {unit}
    </label>
  );
}

export function CopyButton({
  value,
  label,
  primary,
}: {
  value: () => string | Promise<string> | ClipboardItem;
  label?: string;
  primary?: boolean;
}) {
  const [outcome, setOutcome] = useState<"copied" | "notCopied">();
  useEffect(() => {
    const timer = setTimeout(setOutcome, 2500, undefined);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    const content = value();
    // Safari takes an item only during the click itself, so the item holds the promise.
    await (typeof content === "string" || content instanceof Promise
      ? navigator.clipboard.writeText(await content)
      : navigator.clipboard.write([content]));
  };
  return (
    <button
      type="button"
      class={primary ? "primary" : "small"}
      aria-live="polite"
      onClick={() =>
        void copy().then(
          () => setOutcome("copied"),
          () => setOutcome("notCopied"),
        )
      }
    >
      {outcome ? text.value[outcome] : (label ?? text.value.copy)}
    </button>
  );
}

export function Progress({ label, share, onCancel }: { label: string; share: number; onCancel: () => void }) {
  return (
    <div class="progress no-print" role="status">
      <label>
        {label}
        <progress value={share > 0 && share < 0.999 ? share : undefined} />
      </label>
      <button type="button" onClick={onCancel}>
        {text.value.cancel}
      </button>
    </div>
  );
}
