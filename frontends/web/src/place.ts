// Where a person was on each page of the browser's history, as far as the address does not say.

interface Place {
  /** How many pages of ours come before this one. */
  depth: number;
  scroll: number;
  /** Which of the folded sections are open. */
  open: boolean[];
}

let depth = -1;
let noting = 0;

const folds = () => [...document.querySelectorAll("details")];
const kept = () => history.state as Place | null;

function note(): void {
  clearTimeout(noting);
  history.replaceState({ depth, scroll: scrollY, open: folds().map((fold) => fold.open) } satisfies Place, "");
}

/** Call it when another page has been drawn. */
export function takePlace(): void {
  const place = kept() ?? { depth: depth + 1, scroll: 0, open: [] };
  depth = place.depth;
  for (const [index, fold] of folds().entries()) fold.open = place.open[index] ?? false;
  scrollTo(0, place.scroll);
  note();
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
}

export function goBack(): void {
  if (depth > 0) history.back();
  else location.hash = "#/";
}
