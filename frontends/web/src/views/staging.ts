import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";

/** A frame that takes longer has too much to lay out. A phone that saves power takes 33 ms even when idle. */
const lateMilliseconds = 40;
const queue: (() => void)[] = [];

export const isStaging = signal(false);

/** Each frame shows one part more than the last, or half as many if that came late. */
function showSome(count: number, last: number): void {
  const parts = queue.splice(0, count);
  for (const show of parts) show();
  isStaging.value = parts.length > 0;
  if (isStaging.value)
    requestAnimationFrame((now) => showSome(now - last > lateMilliseconds ? Math.ceil(count / 2) : count + 1, now));
}

/** Whether a costly part of a new screen may be drawn yet. They come a few at a time, so a tap is never kept waiting. */
export function useTurn(): boolean {
  const [hasTurn, setHasTurn] = useState(false);
  useLayoutEffect(() => {
    const show = () => setHasTurn(true);
    queue.push(show);
    if (!isStaging.peek()) requestAnimationFrame((now) => showSome(1, now));
    isStaging.value = true;
    return () => {
      if (queue.includes(show)) queue.splice(queue.indexOf(show), 1);
    };
  }, []);
  return hasTurn;
}
