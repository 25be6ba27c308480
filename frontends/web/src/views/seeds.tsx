import { useMemo } from "preact/hooks";

/** More seeds than this would only hide each other. The count beside them is always exact. */
const mostDrawn = 36;
const goldenAngle = Math.PI * (3 - Math.sqrt(5));

/** What a seed can look like. The style sheet shows one of the three. */
export function SeedShapes() {
  return (
    <svg class="unseen" aria-hidden="true">
      <g id="seed">
        <g class="bean">
          <ellipse cy="1.5" rx="10" ry="8.5" fill="#0006" />
          <ellipse rx="10" ry="8.3" fill="currentColor" />
          <ellipse cx="-3" cy="-3" rx="3.8" ry="2.2" fill="#fff7" />
        </g>
        <g class="shell">
          <ellipse cy="1.5" rx="11" ry="7.6" fill="#0006" />
          <ellipse rx="11" ry="7.4" fill="#f6ecd8" stroke="#c9ad7f" stroke-width="0.8" />
          <path d="M-8 0Q0-2.5 8 0" fill="none" stroke="#6b4a28" stroke-width="1.5" stroke-linecap="round" />
          <path d="M-6.5-.4Q0-2.2 7-.2" fill="none" stroke="#6b4a28" stroke-width="4.5" stroke-dasharray=".7 1.7" />
        </g>
        <g class="fish">
          <path d="M11 0C7-8-2-8-6-1.5L-12-6V6L-6 1.5C-2 8 7 8 11 0" fill="currentColor" stroke="#0005" />
          <circle cx="5.5" cy="-1.5" r="1.4" fill="#10222e" />
        </g>
      </g>
    </svg>
  );
}

type Point = [x: number, y: number, turn: number];

/** Like a sunflower's, so that a seed stays where it is when more arrive. */
function inHeap(index: number, stretch: number): Point {
  const distance = 12.5 * Math.sqrt(index + 0.4);
  const angle = index * goldenAngle;
  return [distance * Math.cos(angle) * stretch, (distance * Math.sin(angle)) / stretch, (index * 67) % 180];
}

function inPairs(index: number, count: number): Point {
  const pairs = Math.ceil(count / 2);
  const ranks = Math.ceil(pairs / 9);
  const length = Math.ceil(pairs / ranks);
  const pair = Math.floor(index / 2);
  const y = (Math.floor(pair / length) - (ranks - 1) / 2) * 46 + (index % 2) * 20 - 10;
  return [((pair % length) - (length - 1) / 2) * 18, y, 90];
}

/** A long heap and pairs lie along the bowl, whichever way that is. */
export function Seeds({ count, shape }: { count: number; shape: "round" | "long" | "pairs" }) {
  return useMemo(() => {
    const drawn = count <= mostDrawn ? count : mostDrawn - (count % 2);
    const points = Array.from({ length: drawn }, (_, index) =>
      shape === "pairs" ? inPairs(index, drawn) : inHeap(index, shape === "long" ? 1.45 : 1),
    );
    const reach = (axis: 0 | 1) =>
      Math.max(shape === "pairs" ? 32 : 40, ...points.map((at) => Math.abs(at[axis]) + 17));
    return (
      <svg
        class={`seeds lie-${shape}`}
        viewBox={[-reach(0), -reach(1), 2 * reach(0), 2 * reach(1)].join(" ")}
        aria-hidden="true"
      >
        {points.map(([x, y, turn]) => (
          <use href="#seed" transform={`translate(${x} ${y}) rotate(${turn})`} />
        ))}
      </svg>
    );
  }, [count, shape]);
}
