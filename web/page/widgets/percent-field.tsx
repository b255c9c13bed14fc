import { fromPercent, parseTyped, plain } from "../../engine/base/format.js";

/** The rate in a field, whose percent sign is optional. NaN if it holds no number. */
export const typedRate = (typed: string) => fromPercent(parseTyped(typed.replace(/[%％]\s*$/u, "")));

export const asTyped = (rate: number | undefined) => (rate === undefined ? "" : plain(100 * rate));

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  isInvalid: boolean;
  onInput: (typed: string) => void;
}

/** Unlike a `NumberField` it keeps whatever was typed, so that its form can say what is wrong with it. */
export function PercentField({ label, value, placeholder, isInvalid, onInput }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="number"
        style={{ width: "9ch" }}
        inputMode="decimal"
        autocomplete="off"
        value={value}
        placeholder={placeholder}
        aria-invalid={isInvalid}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      %
    </label>
  );
}
