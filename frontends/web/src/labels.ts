import { signal } from "@preact/signals";
import type { Labels } from "./protocol";

/** The view's own words. They come with each reply, in the player's language. */
export const labels = signal<Labels | undefined>(undefined);

/** Marks, for `xgettext`, English that is shown when the program cannot start and so sends no labels. */
export const phrase = (english: string): string => english;

export function say(name: keyof Labels, blanks: Record<string, string | number> = {}): string {
  return (labels.value?.[name] ?? "").replace(/\{(\w+)\}/g, (_, blank: string) => String(blanks[blank]));
}
