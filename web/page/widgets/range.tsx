import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { useDrag } from "./use-drag.js";

/**
 * A slider from 0 to `max`. A browser's own jumps to wherever a finger lands, even one that is about to scroll
 * the page, so on a touch screen a grip lies over it and passes on only taps and sideways drags.
 */
export function Range(props: Omit<ComponentProps<"input">, "type" | "role" | "list"> & { max: number }) {
  const slider = useRef<HTMLInputElement>(null);
  const drag = useDrag(({ clientX }) => {
    if (!slider.current) return;
    const { left, width } = slider.current.getBoundingClientRect();
    slider.current.valueAsNumber = (props.max * (clientX - left)) / width;
    slider.current.dispatchEvent(new Event("input"));
  });
  return (
    <span class="range">
      <input {...props} ref={slider} type="range" />
      <span class="grip" {...drag} />
    </span>
  );
}
