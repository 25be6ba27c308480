import { useRef } from "preact/hooks";
import type { Preview } from "../protocol";

const holdMilliseconds = 350;

/**
 * Gives the handlers of a button that shows its preview under the mouse, under the keyboard's focus
 * or while a finger rests on it. A finger that has rested lifts off without pressing.
 */
export function usePreviewing(show: (preview?: Preview) => void) {
  const hold = useRef({ timer: 0, isShown: false }).current;
  const hide = () => {
    clearTimeout(hold.timer);
    show(undefined);
  };
  return (preview: Preview | undefined, press: () => void) => ({
    onPointerMove: (event: PointerEvent) => {
      if (event.pointerType === "mouse") show(preview);
    },
    onPointerDown: (event: PointerEvent) => {
      hold.isShown = false;
      if (event.pointerType === "mouse" || !preview) return;
      hold.timer = window.setTimeout(() => {
        hold.isShown = true;
        show(preview);
      }, holdMilliseconds);
    },
    onFocus: (event: FocusEvent) => {
      if ((event.target as Element).matches(":focus-visible")) show(preview);
    },
    onPointerLeave: hide,
    onBlur: hide,
    onContextMenu: (event: Event) => event.preventDefault(),
    onClick: (event: MouseEvent) => {
      hide();
      if (!hold.isShown || event.detail === 0) press();
    },
  });
}
