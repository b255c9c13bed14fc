import { transferHandlers } from "comlink";
import { EerlabError, type Problem } from "../../engine/base/problem.js";
import type { FilePreview } from "../../engine/base/report.js";

/** Comlink drops an error's own fields, so both ends of a worker call this to keep a problem whole. */
export function carryProblems(): void {
  const usual = transferHandlers.get("throw");
  if (!usual) return;
  transferHandlers.set("throw", {
    canHandle: (value): value is { value: unknown } => usual.canHandle(value),
    serialize(thrown: { value: unknown }) {
      const { value } = thrown;
      return value instanceof EerlabError
        ? [{ problem: value.problem, previews: value.previews }, []]
        : usual.serialize(thrown);
    },
    deserialize(sent: { problem?: Problem; previews?: FilePreview[] }) {
      if (sent.problem) throw new EerlabError(sent.problem, sent.previews);
      return usual.deserialize(sent);
    },
  });
}
