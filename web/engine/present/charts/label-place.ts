// Finds room for a mark's label, so that it hides no curve and no other label.
import { type Box, overlaps, type Spot, touches } from "./geometry.js";

/** The gap to the side and the rise, in lines of text, from the nearest place outwards. */
const OFFSETS = [0.6, 1.2, 2, 3, 4, 5]
  .flatMap((gap) => [0.9, 0, -0.9, 1.8, -1.8, 2.8, 4].map((rise) => ({ gap, rise })))
  .sort((a, b) => Math.hypot(a.gap, a.rise) - Math.hypot(b.gap, b.rise));

/** Gives a label's left edge and middle. If nowhere near is clear, it covers a curve before another label. */
export type PlaceLabel = (mark: Spot, width: number) => Spot;

/** For one drawing of the chart: each label also keeps clear of those placed before it. */
export function labelPlacer(area: Box, lines: Spot[][], fontSize: number): PlaceLabel {
  const taken: Box[] = [];
  const hasRoom = (box: Box) =>
    box.left >= area.left &&
    box.right <= area.right &&
    box.top >= area.top &&
    box.bottom <= area.bottom &&
    !taken.some((other) => overlaps(box, other));
  const hidesCurve = (box: Box) => lines.some((line) => touches(line, box));

  return (mark, width) => {
    const boxAt = ({ x, y }: Spot) => ({
      left: x - 2,
      right: x + width + 2,
      top: y - 0.6 * fontSize,
      bottom: y + 0.6 * fontSize,
    });
    const places = OFFSETS.flatMap(({ gap, rise }) =>
      [mark.x + gap * fontSize, mark.x - gap * fontSize - width].map((x) => ({
        x,
        y: mark.y - rise * fontSize,
      })),
    );
    const roomy = places.filter((near) => hasRoom(boxAt(near)));
    const place = roomy.find((near) => !hidesCurve(boxAt(near))) ??
      roomy[0] ?? {
        x: mark.x + 0.6 * fontSize,
        y: mark.y - 0.9 * fontSize,
      };
    taken.push(boxAt(place));
    return place;
  };
}
