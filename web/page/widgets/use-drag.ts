import { useRef } from "preact/hooks";

/** How far a finger may wander, in pixels, and still be tapping. */
const SLOP = 8;

/**
 * Pointer handlers that call `onDrag` for a press or drag of the mouse, and for a finger's tap or sideways drag.
 * A finger that sets off up or down is scrolling the page, so the element needs `touch-action: pan-y pinch-zoom`.
 * With `anyWay`, and `touch-action: none`, a finger is like the mouse.
 */
export function useDrag(onDrag: (event: PointerEvent, before: PointerEvent) => void, anyWay = false) {
  const press = useRef<{ before: PointerEvent; isDragging: boolean } | undefined>(undefined);
  const forget = () => (press.current = undefined);
  return {
    onPointerDown: (event: PointerEvent) => {
      forget();
      // A second finger starts a pinch, and Shift starts a zoom box.
      if (!event.isPrimary || event.button !== 0 || event.shiftKey) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press.current = { before: event, isDragging: anyWay || event.pointerType === "mouse" };
      if (press.current.isDragging) onDrag(event, event);
    },
    onPointerMove: (event: PointerEvent) => {
      if (!press.current) return;
      const { before, isDragging } = press.current;
      const across = Math.abs(event.clientX - before.clientX);
      const down = Math.abs(event.clientY - before.clientY);
      if (isDragging || (across > SLOP && across > 1.5 * down)) {
        press.current = { before: event, isDragging: true };
        onDrag(event, before);
      } else if (down > SLOP && down >= across) forget();
    },
    onPointerUp: (event: PointerEvent) => {
      if (press.current && !press.current.isDragging) onDrag(event, event);
      forget();
    },
    onPointerCancel: forget,
  };
}
