import { useState } from "preact/hooks";
import { decisionWords } from "../text/decisions.js";
import { useAsync } from "../widgets/use-async.js";

/** Opens the planner, which needs no file. */
export function PlanLink() {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const loaded = useAsync(() => (isOpen ? import("./planner.js") : undefined), [isOpen], close);
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {decisionWords.value.plan}
      </button>
      {isOpen && loaded && <loaded.Planner onClose={close} />}
    </>
  );
}
