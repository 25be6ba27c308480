import type { Board, Hollow, Said } from "../protocol";
import { classes, Icon } from "./controls";
import { Face } from "./face";
import { Seeds } from "./seeds";

/**
 * The hollow's cell on a board that lies across the screen and on one that stands upright. Upright,
 * the near row runs down the screen, so that its store is at the bottom.
 */
export function placeOf({ row, column, store }: Hollow, { rows, columns, clockwise }: Board) {
  const across = store ? `1 / span ${rows}` : row + 1;
  const file = store ? across : clockwise ? row + 1 : rows - row;
  return {
    "--wide-row": across,
    "--wide-column": column + 1,
    "--tall-row": clockwise ? columns + 2 - column : column + 1,
    "--tall-column": file,
  };
}

export function lookOf(hollow: Hollow, board: Board): string {
  const isNear = hollow.row >= board.rows / 2;
  const { store, playable, closed, square, played, landed } = hollow;
  return classes({
    pit: !store,
    store,
    near: isNear,
    left: isNear !== board.clockwise,
    playable,
    closed,
    square,
    played,
    landed,
    "to-move": hollow.status,
  });
}

function Tag({ tag }: { tag?: Said }) {
  return tag ? <span class={`tag ${tag.tone}`}>{tag.text}</span> : null;
}

export function PitContents({ pit, board }: { pit: Hollow; board: Board }) {
  return (
    <span class="cell" aria-hidden="true">
      <span class="bowl">
        <Seeds count={pit.seeds} shape={board.pairs ? "pairs" : "round"} />
        {pit.flag && <Icon name="flag" />}
        <Tag tag={pit.tag} />
      </span>
      <span class="numbers">
        <b class="count">{pit.closed ? "×" : pit.seeds}</b>
        <span class="name">{pit.label}</span>
      </span>
    </span>
  );
}

export function StoreContents({ store }: { store: Hollow }) {
  return (
    <span class="cell" aria-hidden="true">
      <span class="player">
        {store.face !== undefined && <Face strength={store.face} />}
        <span>
          <b>{store.label}</b>
          <small>{store.status}</small>
        </span>
      </span>
      {store.store !== "none" && (
        <span class="bowl">
          <Seeds count={store.seeds} shape="long" />
          {store.flag && <Icon name="flag" />}
          <Tag tag={store.tag} />
        </span>
      )}
      <span class="numbers">
        <b class="count">{store.store === "none" ? store.owned : store.seeds}</b>
        {store.store === "hand" && <small>in hand</small>}
        {store.store === "none" && store.owned !== undefined && <small>seeds</small>}
        {store.clock && <span class={`clock ${store.clock.tone}`}>{store.clock.text}</span>}
      </span>
    </span>
  );
}
