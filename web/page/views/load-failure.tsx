// Dialogs, exporters and the lesson are fetched when first used. If the network has gone by then, this says so.
import { signal } from "@preact/signals";
import { text } from "../state/preferences.js";
import { Dialog } from "../widgets/containers.js";

const hasFailed = signal(false);
const failedImports = new WeakSet<object>();

addEventListener("vite:preloadError", (event) =>
  failedImports.add((event as Event & { payload: Error }).payload),
);
// What is only fetched ahead handles its own failure, and so troubles nobody.
addEventListener("unhandledrejection", (event) => {
  if (!failedImports.has(event.reason as object)) return;
  event.preventDefault();
  hasFailed.value = true;
});

export function LoadFailure() {
  const t = text.value.notLoaded;
  if (!hasFailed.value) return null;
  return (
    <Dialog title={t.title} onClose={() => (hasFailed.value = false)}>
      <p role="alert">{t.why}</p>
      <div class="row">
        <button type="button" onClick={() => location.reload()}>
          {t.reload}
        </button>
      </div>
    </Dialog>
  );
}
