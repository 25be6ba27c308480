// Where a person was on each page of the browser's history, as far as the address does not say.

interface Place {
  /** How many pages of ours come before this one. */
  depth: number;
  scroll: number;
  /** The headings of the folded sections that are open. */
  open: string[];
}

let depth = -1;
let noting = 0;

const kept = () => history.state as Place | null;

function note(): void {
  clearTimeout(noting);
  const open = [...document.querySelectorAll<HTMLElement>("details[open]")].map(({ dataset }) => dataset.heading ?? "");
  history.replaceState({ depth, scroll: scrollY, open } satisfies Place, "");
}

export const wasOpen = (heading: string) => kept()?.open.includes(heading) ?? false;

/** Call it when another page has been drawn. */
export function takePlace(): void {
  const place = kept() ?? { depth: depth + 1, scroll: 0, open: [] };
  depth = place.depth;
  clearTimeout(noting);
  history.replaceState(place, "");
  // Scrolling lays the page out, which is the frame's own work.
  requestAnimationFrame(() => scrollTo(0, place.scroll));
}

/** A new page of the history starts at the top, and so does one that takes another's place. */
export function setAddress(address: string, how: "same page" | "replaces" | "follows"): void {
  const fresh: Place = { depth: kept()?.depth ?? depth + 1, scroll: 0, open: [] };
  if (how === "follows") history.pushState(null, "", address);
  else history.replaceState(how === "replaces" ? fresh : kept(), "", address);
}

export function keepPlaces(): void {
  history.scrollRestoration = "manual";
  // Browsers limit how often the history may be changed.
  const soon = () => {
    clearTimeout(noting);
    noting = window.setTimeout(note, 200);
  };
  addEventListener("scroll", soon);
  addEventListener("toggle", note, true);
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a, .card") && note(), true);
  addEventListener("popstate", () => clearTimeout(noting));
  // Back closes a sheet, or ends a look at earlier moves, and leaves the page where it is.
  (window as { navigation?: Navigation }).navigation?.addEventListener("navigate", (event) => {
    const sheet = document.querySelector<HTMLDialogElement>("dialog[open]");
    const wayBack = document.querySelector<HTMLElement>(".panel [data-returns]");
    if (!(sheet ?? wayBack) || event.navigationType !== "traverse" || !event.cancelable) return;
    event.preventDefault();
    if (sheet) sheet.close();
    else wayBack?.click();
  });
}

export function goBack(): void {
  if (depth > 0) history.back();
  else location.hash = "#/";
}
