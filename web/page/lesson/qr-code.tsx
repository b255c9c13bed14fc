import { useAsync } from "../widgets/use-async.js";
import { words } from "./text/words.js";

export function QrCode({ link }: { link: string }) {
  const library = useAsync(() => import("uqr"), []);
  if (!library) return <div class="qr" />;
  const { data, size } = library.encode(link, { ecc: "M", border: 4 });
  const squares = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={words.value.qrCode}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" />
    </svg>
  );
}
