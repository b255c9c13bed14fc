import { useState } from "preact/hooks";
import { systemOf } from "../../engine/base/entries.js";
import { at, LONGEST_NAME } from "../../engine/base/report.js";
import type { Result } from "../state/result.js";

interface Props {
  result: Result;
  index: number;
  class?: string;
  size?: number;
  "aria-label"?: string;
}

/** The field may be empty while it is typed in, but the system's name never is. */
export function NameField({ result, index, ...rest }: Props) {
  const [draft, setDraft] = useState<string>();
  const name = systemOf(at(result.steady.value.systems, index));
  return (
    <input
      {...rest}
      value={draft ?? name}
      placeholder={name}
      maxLength={LONGEST_NAME}
      onInput={({ currentTarget }) => {
        setDraft(currentTarget.value);
        result.rename(index, currentTarget.value);
      }}
      onBlur={() => setDraft(undefined)}
    />
  );
}
