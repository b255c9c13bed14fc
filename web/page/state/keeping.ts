// Starts `kept.ts`, which the first screen does not need.
import { effect } from "@preact/signals";
import { hash, isResultHash } from "./route.js";
import type { Workspace } from "./workspace.js";

const KEPT_KEY = "eerlab.result";

function keptText(): string | null {
  try {
    return sessionStorage.getItem(KEPT_KEY);
  } catch {
    // The browser forbids storage.
    return null;
  }
}

/** Brings back what this tab had on screen, unless its address holds a link, and keeps whatever comes next. */
export function keepAcrossReloads(workspace: Workspace): void {
  const text = isResultHash(hash.peek()) ? null : keptText();
  workspace.isRestoring.value = text !== null;
  let isKeeping = false;
  effect(() => {
    if (isKeeping || (text === null && workspace.progress.value === undefined)) return;
    isKeeping = true;
    void import("./kept.js")
      .then(({ keep, restore }) => {
        keep(workspace, KEPT_KEY);
        // A file that was dropped meanwhile comes first.
        const isIdle = workspace.progress.peek() === undefined && !workspace.result.peek();
        return text !== null && isIdle ? restore(workspace, text) : undefined;
      })
      .finally(() => (workspace.isRestoring.value = false));
  });
}
