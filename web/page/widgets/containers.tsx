import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { text } from "../state/preferences.js";
import type { Text } from "../text/en.js";

interface FoldProps {
  title: string;
  hint?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** Its content exists only while it is open, so a folded section computes nothing. */
export function Fold({ title, hint, open = false, children }: FoldProps) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details class="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <h2>{title}</h2>
        {hint && <span class="hint">{hint}</span>}
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {text.value.close}
        </button>
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}

/** A term, with its one-sentence explanation on hover, focus or tap. */
export function Term({ of, children }: { of: keyof Text["explain"]; children: ComponentChildren }) {
  const id = useId();
  return (
    <span class="term">
      <span
        tabIndex={0}
        aria-describedby={id}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Escape") currentTarget.blur();
        }}
      >
        {children}
      </span>
      <span role="tooltip" id={id}>
        {text.value.explain[of]}
      </span>
    </span>
  );
}
