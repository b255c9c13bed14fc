import { useRef } from "preact/hooks";

/** How far a finger may wander, in pixels, and still be tapping. */
const SLOP = 8;

/**
 * Pointer handlers that call `onDrag` for a press or drag of the mouse, and for a finger's tap or sideways drag.
 * A finger that sets off up or down is scrolling the page. The element needs `touch-action: pan-y pinch-zoom`.
 */
export function useDrag(onDrag: (event: PointerEvent) => void) {
  const press = useRef<{ start: PointerEvent; isDragging: boolean } | undefined>(undefined);
  const forget = () => (press.current = undefined);
  return {
    onPointerDown: (event: PointerEvent) => {
      forget();
      // A second finger starts a pinch, and Shift starts a zoom box.
      if (!event.isPrimary || event.button !== 0 || event.shiftKey) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press.current = { start: event, isDragging: event.pointerType === "mouse" };
      if (press.current.isDragging) onDrag(event);
    },
    onPointerMove: (event: PointerEvent) => {
      if (!press.current) return;
      const { start, isDragging } = press.current;
      const across = Math.abs(event.clientX - start.clientX);
      const down = Math.abs(event.clientY - start.clientY);
      if (isDragging || (across > SLOP && across > 1.5 * down)) {
        press.current.isDragging = true;
        onDrag(event);
      } else if (down > SLOP && down >= across) forget();
    },
    onPointerUp: (event: PointerEvent) => {
      if (press.current && !press.current.isDragging) onDrag(event);
      forget();
    },
    onPointerCancel: forget,
  };
}
