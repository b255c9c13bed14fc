import { encode } from "uqr";
import { text } from "../state/preferences.js";
import { isLocalAddress, publicAddress } from "../state/route.js";
import { Dialog } from "../widgets/containers.js";
import { CopyButton } from "../widgets/controls.js";
import { linkTo, step } from "./place.js";
import { own } from "./steps/playground.js";
import { words } from "./text/words.js";

export function LinkDialog({ onClose }: { onClose: () => void }) {
  const t = words.value;
  const link = linkTo(step.value);
  const { data, size } = encode(link, { ecc: "M", border: 4 });
  const squares = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <Dialog title={t.linkTitle} onClose={onClose}>
      <svg
        class="qr"
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={t.qrCode}
        shape-rendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={squares} fill="#000" />
      </svg>
      <div class="row spread">
        <code data-testid="lesson-link">{link}</code>
        <CopyButton label={text.value.share.copyLink} value={() => link} />
      </div>
      {step.value === "playground" && own.result.value && <p class="caution">{t.fileNotInLink}</p>}
      {step.value === "game" && <p class="caution">{t.takesNotInLink}</p>}
      {isLocalAddress(publicAddress()) && <p class="caution">{t.local}</p>}
    </Dialog>
  );
}
